import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ROOT } from '../../scripts/run.ts'
import { NO_WEBGL } from '../support/panel-player.ts'
import { guestGetsHint, installersEnv, runs, test } from './installer.ts'

test.use(NO_WEBGL)

/** A repository of the checkout as it now stands, committed or not. */
async function repositoryIn(dir) {
  const names = (await runs('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])).split('\0')
  for (const name of names) if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(dir, name))
  const git = (...args) =>
    runs('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], { cwd: dir })
  await git('init')
  await git('add', '--all')
  await git('commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message', 'Lockstep')
  return `git+${pathToFileURL(dir)}`
}

test('it is installed globally from a git URL, and a guest gets a hint', async ({ scratch, serves, player }) => {
  const url = await repositoryIn(join(scratch, 'repository'))
  const prefix = join(scratch, 'global')
  await runs('npm', ['install', '--global', '--prefix', prefix, url], { cwd: scratch })
  const env = { ...installersEnv(), LOCKSTEP_MODELS: join(scratch, 'models') }
  await guestGetsHint(player, await serves(join(prefix, 'bin/lockstep'), ['serve', '--no-download'], { env }))
})
