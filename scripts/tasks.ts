import { BUNDLE } from '../bin/bundle.js'
import { buildIfNeeded } from './build.ts'
import { run, tool } from './run.ts'
import { lintAndTypeCheck, runTests } from './test.ts'
import { testOnPostgres } from './test-postgres.ts'

const [task = '', ...args] = process.argv.slice(2)
const biome = tool('@biomejs/biome', 'biome')

async function prepareBrowser(): Promise<void> {
  const { requireBrowser } = await import('./browser.ts')
  requireBrowser()
  buildIfNeeded()
}

const TASKS: Record<string, () => unknown> = {
  build: buildIfNeeded,
  async start() {
    buildIfNeeded()
    process.argv.splice(2, 1, 'serve')
    await import(`../${BUNDLE}`)
  },
  dev: async () => (await import('./dev.ts')).dev(),
  format: () => run([biome, 'check', '--write']),
  async test() {
    lintAndTypeCheck()
    await prepareBrowser()
    runTests('usual', args)
  },
  async 'test-long'() {
    await prepareBrowser()
    runTests('long', args)
  },
  'test-postgres'() {
    buildIfNeeded()
    testOnPostgres(args)
  },
  async 'test-install'() {
    await prepareBrowser()
    run([tool('@playwright/test', 'playwright'), 'test', '--config', 'tests/install/playwright.config.ts', ...args])
  },
  portable: () => run(['scripts/portable/main.ts', ...args]),
  'test-models': () => run(['tests/fetch-models.ts']),
  faults() {
    buildIfNeeded()
    run(['tests/faults/main.ts', ...args])
  },
  fuzz: () => run(['tests/fuzz/main.ts', ...args]),
  async screenshots() {
    await prepareBrowser()
    const [first = '', ...rest] = args
    run(
      ['kiosk', 'vr'].includes(first) ? [`tests/${first}-screenshots.ts`, ...rest] : ['tests/screenshots.ts', ...args],
    )
  },
  async videos() {
    const { requireBrowser } = await import('./browser.ts')
    requireBrowser()
    run(['scripts/videos/main.ts', ...args])
  },
  train: () => run(['scripts/training/main.ts']),
  async bench() {
    await prepareBrowser()
    run(['tests/bench/main.ts', ...args])
  },
}

process.channel?.unref()
await TASKS[task]?.()
