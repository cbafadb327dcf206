import { defineConfig } from '@playwright/test'
import { lightBrowser } from './scripts/browser.ts'
import { TIER, WORKERS } from './scripts/test-tiers.ts'

const ofOtherTier = TIER ? [TIER === 'usual' ? /@long/ : /^(?!.*@long)/] : []

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'test-results/browser',
  globalSetup: './tests/support/bundle-setup.ts',
  workers: WORKERS,
  fullyParallel: true,
  projects: [
    // A test's page is gone before V8's last tier of compiling has paid for itself.
    { grepInvert: [/@speech/, ...ofOtherTier], use: { launchOptions: lightBrowser('--js-flags=--no-turbofan') } },
    // The speech models run below every other process's priority, so these come last and are given room.
    { name: 'speech', grep: /@speech/, grepInvert: ofOtherTier, workers: 2 },
  ],
  timeout: 420_000,
  expect: { timeout: 30_000 },
  forbidOnly: !!process.env.CI,
  reporter: [['list'], ['./scripts/left-out/playwright-reporter.ts']],
  use: {
    // A small window, and cuts in place of camera flights. The mouse journey has a larger one, and flights.
    viewport: { width: 1000, height: 600 },
    contextOptions: { reducedMotion: 'reduce' },
    // A service worker downloads the whole app, and hides requests from a test. Tests of offline use allow it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: lightBrowser(),
  },
})
