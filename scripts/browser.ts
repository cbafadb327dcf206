import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium, type LaunchOptions } from '@playwright/test'
import { tool, tryRun } from './run.ts'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const SHELL_NAMES = ['chromium-headless-shell', 'chrome-headless-shell']
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
]

const onPath = (names: string[]): string[] =>
  (process.env.PATH ?? '').split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)))

export function findBrowser(): string | undefined {
  const chosen = process.env.LOCKSTEP_BROWSER
  return (chosen ? [chosen] : [...onPath(NAMES), ...USUAL_PLACES, chromium.executablePath()]).find(existsSync)
}

/** Debian's Chromium paints even plain pages through the GPU, which is slow where that is emulated. */
const PAINT_ON_CPU = ['--disable-gpu-compositing', '--disable-gpu-rasterization']

/** A flag by which these names mean loopback, and nothing else can be reached. A later one replaces an earlier. */
export const loopbackAs = (...names: string[]): string =>
  `--host-resolver-rules=${names.map((name) => `MAP ${name} 127.0.0.1, `).join('')}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`
const ONLY_LOOPBACK = [loopbackAs('localhost'), '--no-proxy-server']

/** Launch options for a test that needs what only the whole browser has, such as installing an app. */
export const wholeBrowser = (...args: string[]): LaunchOptions => ({
  executablePath: findBrowser(),
  args: [...PAINT_ON_CPU, ...ONLY_LOOPBACK, ...args],
})

/** Launch options for any other test. Chromium's headless shell is the same engine with no window to build. */
export function lightBrowser(...args: string[]): LaunchOptions {
  const shell = process.env.LOCKSTEP_BROWSER ? undefined : onPath(SHELL_NAMES).find(existsSync)
  return shell ? { executablePath: shell, args: [...ONLY_LOOPBACK, ...args] } : wholeBrowser(...args)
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
