import { createHash } from 'node:crypto'
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, gzipSync } from 'node:zlib'
import { BUNDLE_DIR, whyStale } from '../bin/bundle.js'
import { NOTICES, PACKAGES_FILE } from './notices/files.ts'
import { ROOT, run, tool } from './run.ts'

const DIST = join(ROOT, 'apps/sim/dist')
const INPUTS = [
  'apps/sim/{src,public,plugins,service-worker}/**',
  'apps/sim/*.{html,ts}',
  'packages/*/src/**',
  'assets/messages/**',
  'assets/{coach,media}/**',
  'pnpm-lock.yaml',
]

function fingerprint(): string {
  const hash = createHash('sha256')
  for (const name of globSync(INPUTS, { cwd: ROOT }).sort()) {
    if (statSync(join(ROOT, name)).isFile()) hash.update(name).update(readFileSync(join(ROOT, name)))
  }
  return hash.digest('hex')
}

function buildAppIfNeeded(): void {
  const stampFile = join(DIST, '.built-from')
  const stamp = fingerprint()
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return
  console.error('Building the app…')
  run([tool('vite'), 'build', 'apps/sim', '--logLevel', 'warn'], { stdio: ['ignore', 2, 2] })
  for (const name of globSync('**/*.{js,css,html,svg,bin}', { cwd: DIST })) {
    const bytes = readFileSync(join(DIST, name))
    writeFileSync(join(DIST, `${name}.br`), brotliCompressSync(bytes))
    // Browsers ask for Brotli only over HTTPS or on loopback.
    writeFileSync(join(DIST, `${name}.gz`), gzipSync(bytes, { level: 9 }))
  }
  writeFileSync(stampFile, stamp)
}

export function bundleServerIfNeeded(): void {
  if (!whyStale(ROOT)) return
  console.error('Bundling the server…')
  run(['scripts/bundle-server.ts'], { stdio: ['ignore', 2, 2] })
}

function writeNoticesIfNeeded(): void {
  const changedAt = (name: string): number => statSync(join(ROOT, name), { throwIfNoEntry: false })?.mtimeMs ?? 0
  const builds = ['apps/sim/dist', BUNDLE_DIR].map((dir) => `${dir}/${PACKAGES_FILE}`)
  const inputs = [...builds, ...globSync(['package.json', 'scripts/notices/*', 'assets/licences/*'], { cwd: ROOT })]
  if (inputs.some((name) => changedAt(name) >= changedAt(NOTICES))) run(['scripts/notices/main.ts'])
}

export function buildIfNeeded(): void {
  buildAppIfNeeded()
  bundleServerIfNeeded()
  writeNoticesIfNeeded()
}
