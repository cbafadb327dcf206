import { defineConfig } from '@playwright/test'
import usual from '../../playwright.config.ts'

const { use, expect, forbidOnly } = usual

export default defineConfig({
  ...{ use, expect, forbidOnly },
  outputDir: '../../test-results/install',
  // An install from git builds everything, on one core for the most part, so the other tests run beside it.
  workers: 2,
  fullyParallel: true,
  timeout: 1_200_000,
  reporter: 'list',
})
