import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const LONGEST_FETCH_MS = 20 * 60_000

/** npm hands its flags down to scripts. Those about where and whether to install were not meant for our own installs. */
export function envForInstalls() {
  const ofTheOuter = /^npm_config_(global|location|prefix|local_prefix|dry_run|json|omit|workspaces?|install_links)$/i
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !ofTheOuter.test(name)))
}

/**
 * Fetches packages through npm, as it is configured, for any platform and running none of their scripts.
 * @param {Record<string, string>} dependencies
 * @param {(modulesDir: string) => void} use they are deleted when this returns
 */
export function withPackages(dependencies, use) {
  const dir = mkdtempSync(join(tmpdir(), 'lockstep-packages-'))
  try {
    writeFileSync(join(dir, 'package.json'), JSON.stringify({ dependencies }))
    const flags = '--ignore-scripts --force --no-bin-links --no-audit --no-fund --prefer-offline --loglevel=error'
    const options = { cwd: dir, env: envForInstalls(), shell: true, timeout: LONGEST_FETCH_MS }
    if (spawnSync(`npm install ${flags}`, { ...options, stdio: ['ignore', 'ignore', 2] }).status !== 0)
      throw new Error(
        `npm could not fetch ${Object.keys(dependencies).join(', ')}; check that it can reach its registry`,
      )
    use(join(dir, 'node_modules'))
  } finally {
    rmSync(dir, { recursive: true, force: true })
  }
}
