// Behind every npm script: installs the workspace when it has changed, then runs the task.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { envForInstalls } from './npm.js'
import { handOver, PINNED_NODE, ROOT } from './pinned-node.js'

const PNPM = 'pnpm@10.34.9'
const stampFile = join(ROOT, 'node_modules', '.installed-lockfile')
const lockfile = readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8')

if (!existsSync(PINNED_NODE) || !existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== lockfile) {
  console.error('Installing packages…')
  const command = `npx --loglevel=error --yes ${PNPM} install --loglevel=info --frozen-lockfile --prod=false --config.confirm-modules-purge=false`
  // Its output goes to standard error, which keeps standard output for results.
  if (spawnSync(command, { cwd: ROOT, env: envForInstalls(), shell: true, stdio: ['ignore', 2, 2] }).status !== 0) {
    console.error('The packages could not be installed. Check that npm can reach its registry, then try again.')
    process.exit(1)
  }
  writeFileSync(stampFile, lockfile)
}

// Stopping npm ends the shell that it started, which passes no signal on.
const shell = process.ppid
setInterval(() => process.ppid === shell || process.kill(process.pid, 'SIGTERM'), 500).unref()
handOver('scripts/tasks.ts', process.argv.slice(2))
