// The files in bin/ are JavaScript because they have to start on Node 20, which cannot run TypeScript.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isCheckout, NODE_FLAGS } from './bundle.js'
import { nodeBinary, nodeFor } from './own-node.js'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const PINNED_NODE = join(ROOT, 'node_modules', 'node', 'bin', nodeBinary(process.platform))

/**
 * Runs a program on the Node that Lockstep needs, and ends as it ends.
 * @param {string} program its path from the root
 * @param {string[]} args
 */
export function handOver(program, args) {
  const node = isCheckout(ROOT) ? PINNED_NODE : nodeFor(ROOT)
  if (!existsSync(node)) {
    console.error(`Lockstep is not installed yet. In ${ROOT}, run: npm run build`)
    process.exit(1)
  }
  // The channel closes when this process dies, even by SIGKILL, so that no server is left behind.
  const command = [...NODE_FLAGS, join(ROOT, program), ...args]
  const child = spawn(node, command, { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
  // On Windows the child has had Ctrl+C from the console already, and any signal from here would end it at once.
  process.on('SIGINT', () => process.platform === 'win32' || child.kill('SIGINT'))
  process.on('SIGTERM', () => child.kill('SIGTERM'))
  child.on('exit', (code) => process.exit(code ?? 1))
}
