import { defineConfig } from '@playwright/test'
import { lightBrowser } from './scripts/browser.ts'

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: 'test-results/browser',
  // With no GPU, one page drawing takes every core.
  workers: 1,
  timeout: 420_000,
  expect: { timeout: 30_000 },
  forbidOnly: !!process.env.CI,
  reporter: [['list'], ['./scripts/left-out/playwright-reporter.ts']],
  use: {
    // Fewer pixels, and cuts in place of camera flights. The mouse journey has both in full.
    viewport: { width: 1000, height: 600 },
    contextOptions: { reducedMotion: 'reduce' },
    // A service worker downloads the whole app, and hides requests from a test. Tests of offline use allow it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: lightBrowser(),
  },
})
