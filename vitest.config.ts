import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { ROOT } from './scripts/run.ts'
import { TIER, WORKERS } from './scripts/test-tiers.ts'

/** The app's code needs Vite, and keeps its state in modules. So does a test that replaces a module or a global. */
const NEEDS_VITE = /apps\/sim\/src|'@lockstep\/coach-hud'|vi\.(mock|doMock|resetModules|stubGlobal)\(/
/** A server's speech models run below every other process's priority, so their test waits for the rest. */
const RUNS_SPEECH = /^apps\/server\/src\/voice\/voice\.test\.ts/
const HAS_LONG_TEST = /tags: \['long'\]|@module-tag long/

const says = (file: string, pattern: RegExp): boolean => pattern.test(`${file}\n${readFileSync(join(ROOT, file))}`)
const files = globSync(['{apps,packages}/*/src/**/*.test.ts', 'tests/**/*.test.ts'], {
  cwd: ROOT,
  exclude: ['**/node_modules'],
})
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => TIER !== 'long' || says(file, HAS_LONG_TEST))

const ON_NODE = { isolate: false, experimental: { viteModuleRunner: false, nodeLoader: false } }

const project = (name: string, has: (file: string) => boolean, more = {}) => ({
  extends: false,
  test: {
    name,
    include: files.filter(has),
    tags: [{ name: 'long', description: 'A sweep or a slow test, which `npm run test-long` runs' }],
    maxWorkers: WORKERS,
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    ...more,
  },
})

export default defineConfig({
  test: {
    globalSetup: ['./tests/support/bundle-setup.ts', './tests/support/postgres-setup.ts'],
    reporters: ['default', './scripts/left-out/vitest-reporter.ts'],
    projects: [
      // Node runs these as it runs the product, and a worker loads each module once.
      project('node', (file) => !says(file, NEEDS_VITE) && !says(file, RUNS_SPEECH), ON_NODE),
      project('app', (file) => says(file, NEEDS_VITE)),
      project('speech', (file) => says(file, RUNS_SPEECH), { ...ON_NODE, sequence: { groupOrder: 1 } }),
    ],
  },
})
