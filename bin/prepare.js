// npm runs this before it packs, and when it installs from git. pnpm runs it too, in the install that this starts.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ROOT } from './pinned-node.js'

/**
 * In a global install from git, the npm that readies the clone is global too. It links the clone, which is about to be
 * deleted, in the very place where the package is to be unpacked. Once that npm has ended, the place is given back.
 */
function undoLinkToClone() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isStillReadying } = process.env
  if (!prefix || isStillReadying || !basename(ROOT).startsWith('git-clone')) return
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'lockstep')
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== realpathSync(ROOT)) return
  unlinkSync(place)
  mkdirSync(place)
}

if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) {
  undoLinkToClone()
  process.argv.splice(2, Infinity, 'build')
  await import('./task.js')
}
