import { spawnSync } from 'node:child_process'
import { createHash, X509Certificate } from 'node:crypto'
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, chromium, expect } from '@playwright/test'
import { lightBrowser, loopbackAs, wholeBrowser } from '../../scripts/browser.ts'
import { authorityFile, NAME } from './network.ts'
import { PanelPlayer } from './panel-player.ts'
import { Site } from './site.ts'

/**
 * Installs the server's authority as an installer would, where NSS's certutil is at hand. Elsewhere it gives the flag
 * with which Chromium accepts that one issuer, and then only Node's client tests the chain.
 */
function trust(site, home) {
  const db = join(home, '.pki', 'nssdb')
  mkdirSync(db, { recursive: true })
  const install = ['-d', `sql:${db}`, '-A', '-t', 'C,,', '-n', 'Lockstep', '-i', authorityFile(site)]
  if (process.platform === 'linux' && spawnSync('certutil', install).status === 0) return []
  const { issuer } = JSON.parse(readFileSync(join(site.dataDir, 'tls', 'authority.json'), 'utf8'))
  const key = new X509Certificate(issuer.certificate).publicKey.export({ type: 'spki', format: 'der' })
  return [`--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`]
}

/**
 * `serve(...flags)` starts a server, and `device(options)` a browser with a new profile, to which NAME means loopback.
 * Only a `whole` one has warning pages and a microphone.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  serve: async ({}, use) => {
    const site = new Site()
    await use((...flags) => site.start(...flags))
    await site.remove()
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  device: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), 'lockstep-device-'))
    const contexts = []
    const errors = []
    await use(async ({ trusts, webgl, whole, args = [], ...options } = {}) => {
      const context = await chromium.launchPersistentContext(join(home, `profile-${contexts.length}`), {
        ...{ env: { ...process.env, HOME: home }, serviceWorkers: 'allow', ...options },
        ...(whole ? wholeBrowser : lightBrowser)(
          loopbackAs(NAME),
          ...(webgl ? [] : ['--disable-3d-apis']),
          ...(trusts ? trust(trusts, home) : []),
          ...args,
        ),
      })
      contexts.push(context)
      const page = await context.newPage()
      page.on('pageerror', (error) => errors.push(error.stack))
      return { context, page, player: new PanelPlayer(page) }
    })
    for (const context of contexts) await context.close()
    rmSync(home, { recursive: true, force: true })
    expect(errors).toEqual([])
  },
})
