import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'
import { tool, tryRun } from './run.ts'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
]

export function findBrowser(): string | undefined {
  const chosen = process.env.LOCKSTEP_BROWSER
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => NAMES.map((name) => join(dir, name)))
  return (chosen ? [chosen] : [...onPath, ...USUAL_PLACES, chromium.executablePath()]).find(existsSync)
}

export function requireBrowser(): void {
  if (findBrowser()) return
  const chosen = process.env.LOCKSTEP_BROWSER
  if (!chosen) {
    console.error('No Chromium was found, so Playwright will try to fetch one…')
    const install = [tool('@playwright/test', 'playwright'), 'install', '--no-shell', 'chromium']
    if (tryRun(install, { stdio: ['ignore', 2, 2], timeout: 300_000 }) === 0 && findBrowser()) return
  }
  console.error(
    [
      chosen ? `LOCKSTEP_BROWSER is ${chosen}, and there is no such file.` : 'Chromium could not be fetched.',
      'The browser tests need Chromium or Chrome. Install one, then run this again:',
      '  Debian:          sudo apt-get install chromium',
      '  Ubuntu:          sudo snap install chromium',
      '  macOS, Windows:  install Google Chrome',
      'If it is somewhere unusual, set LOCKSTEP_BROWSER to its full path.',
    ].join('\n'),
  )
  process.exit(1)
}
