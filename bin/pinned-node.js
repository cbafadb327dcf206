// The files in bin/ are JavaScript because they have to start on Node 20, which cannot run TypeScript.
import { spawn } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))
export const PINNED_NODE = join(ROOT, 'node_modules', 'node', 'bin', process.platform === 'win32' ? 'node.exe' : 'node')

/**
 * Runs a TypeScript program on the workspace's own Node, and ends as it ends.
 * @param {string} program its path from the root
 * @param {string[]} args
 */
export function handOver(program, args) {
  if (!existsSync(PINNED_NODE)) {
    console.error(`Lockstep is not installed yet. In ${ROOT}, run: npm run build`)
    process.exit(1)
  }
  // The channel closes when this process dies, even by SIGKILL, so that no server is left behind.
  const child = spawn(PINNED_NODE, [join(ROOT, program), ...args], { stdio: ['inherit', 'inherit', 'inherit', 'ipc'] })
  process.on('SIGINT', () => child.kill('SIGINT'))
  process.on('SIGTERM', () => child.kill('SIGTERM'))
  child.on('exit', (code) => process.exit(code ?? 1))
}
