import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'

/** Runs in the page. The worker is not asked for the bake until `window.bakes` is called. */
function holdTheBake() {
  const { postMessage } = Worker.prototype
  Worker.prototype.postMessage = function (request) {
    if (request?.[0] === 'light') window.bakes = () => postMessage.call(this, request)
    else postMessage.call(this, request)
  }
}

test('the machine can be worked before its light is baked, and the picture settles only after', async ({
  player,
  site,
  page,
}) => {
  await page.addInitScript(holdTheBake)
  await player.arrives(site.url, { kind: 'Practice' })
  await page.waitForFunction(() => 'bakes' in window)
  await player.goesTo('V-1')
  await player.turns('V-1', 0, 94)
  await expect(player.card).toContainText('Handle square across the pipe')
  await player.still(/still/)
  await page.evaluate(() => window.bakes())
  await player.still(/settled/)
  await expect(player.card).toContainText('Handle square across the pipe')
})
