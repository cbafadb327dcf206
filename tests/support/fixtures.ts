import { test as base } from '@playwright/test'
import { expect, Player, TouchPlayer } from './player.ts'
import { leaveUndrawn } from './undrawn.ts'
import { WarmSite } from './warm-site.ts'

/** Every browser test gets its own server, and fails on a page error or on a request to another origin. */
export const test = base.extend({
  // The scene's pixels are filled in only for a test that is tagged @drawn.
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser)
      browser.newContext = async (options) => {
        const context = await newContext(options)
        if (!base.info().tags.includes('@drawn')) await context.addInitScript(leaveUndrawn)
        return context
      }
      await use(browser)
    },
    { scope: 'worker' },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await new WarmSite().start()
    await use(site)
    await site.remove()
  },
  // It names the site so as to end first: what a page says of a server that is closing is no part of the test.
  player: async ({ page, context, hasTouch, site: _ }, use) => {
    const troubles = []
    const isForeign = (url) =>
      !/^(blob|data):/.test(url) && page.url().startsWith('http') && new URL(url).host !== new URL(page.url()).host
    context.on(
      'request',
      (request) =>
        !request.isNavigationRequest() && isForeign(request.url()) && troubles.push(`request to ${request.url()}`),
    )
    page.on('websocket', (socket) => isForeign(socket.url()) && troubles.push(`socket to ${socket.url()}`))
    page.on('pageerror', (error) => troubles.push(error.stack))
    // The browser itself logs each try at a server that a test has cut off.
    page.on(
      'console',
      (message) =>
        message.type() === 'error' &&
        !/net::ERR_|WebSocket connection|502 \(Bad Gateway\)/.test(message.text()) &&
        troubles.push(message.text()),
    )
    await use(new (hasTouch ? TouchPlayer : Player)(page))
    expect(troubles).toEqual([])
  },
})
