import { type SpawnSyncOptions, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** The script behind a package's command. Running that, and not its shim, works the same on Windows. */
export function tool(packageName: string, command = packageName): string {
  const dir = join(ROOT, 'node_modules', packageName)
  const { bin }: { bin: Record<string, string> } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'))
  return join(dir, bin[command] ?? '')
}

/** Runs a Node program, and gives its exit status. */
export function tryRun(args: string[], options: SpawnSyncOptions = {}): number {
  const env = { ...process.env, PATH: `${dirname(process.execPath)}${delimiter}${process.env.PATH}` }
  return spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit', env, ...options }).status ?? 1
}

/** Runs a Node program, and stops everything if it fails. */
export function run(args: string[], options: SpawnSyncOptions = {}): void {
  const status = tryRun(args, options)
  if (status !== 0) process.exit(status)
}
