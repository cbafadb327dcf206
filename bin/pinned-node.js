// The files in bin/ are JavaScript because they have to start on Node 20, which cannot run TypeScript.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isCheckout } from './bundle.js'

const OLDEST_NODE = 24
const IS_WINDOWS = process.platform === 'win32'
const BINARY = join('node', 'bin', IS_WINDOWS ? 'node.exe' : 'node')

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const PINNED_NODE = join(ROOT, 'node_modules', BINARY)

/** npm may have put the pinned Node in a folder above, or have been told to skip the script that fetches it. */
function nodeOfPackage() {
  const places = createRequire(import.meta.url).resolve.paths('node') ?? []
  const isNewEnough = Number.parseInt(process.versions.node, 10) >= OLDEST_NODE
  return places.map((dir) => join(dir, BINARY)).find(existsSync) ?? (isNewEnough ? process.execPath : null)
}

/**
 * Runs a program on Lockstep's own Node, and ends as it ends.
 * @param {string} program its path from the root
 * @param {string[]} args
 */
export function handOver(program, args) {
  const node = isCheckout(ROOT) ? PINNED_NODE : nodeOfPackage()
  if (!node || !existsSync(node)) {
    console.error(
      node
        ? `Lockstep is not installed yet. In ${ROOT}, run: npm run build`
        : `Lockstep needs Node ${OLDEST_NODE}, and npm skipped the script that fetches it. Install Node ${OLDEST_NODE} or later, or install Lockstep again with scripts allowed.`,
    )
    process.exit(1)
  }
  // The channel closes when this process dies, even by SIGKILL, so that no server is left behind.
  const child = spawn(node, [join(ROOT, program), ...args], { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
  // On Windows the child has had Ctrl+C from the console already, and any signal from here would end it at once.
  process.on('SIGINT', () => IS_WINDOWS || child.kill('SIGINT'))
  process.on('SIGTERM', () => child.kill('SIGTERM'))
  child.on('exit', (code) => process.exit(code ?? 1))
}
