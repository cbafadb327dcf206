import { expectAccessible } from '../support/axe.ts'
import { test } from '../support/fixtures.ts'
import { Headset } from '../support/headset.ts'
import { FEW_PIXELS } from '../support/long-day.ts'
import { expect } from '../support/player.ts'
import { hides } from '../support/tab.ts'

test.use({ deviceScaleFactor: FEW_PIXELS.deviceScaleFactor })

const notice = (page) => page.getByRole('alert').filter({ hasText: 'The picture has stopped' })
const deeds = (site) => site.actions().filter(({ type }) => !['pause', 'resume'].includes(type))

async function losesContext({ page, canvas }) {
  await canvas.evaluate((element) => {
    window.graphics = element.getContext('webgl2').getExtension('WEBGL_lose_context')
    graphics.loseContext()
  })
  await expect(notice(page)).toBeVisible()
}

async function midRun(player, site) {
  await player.page.clock.install()
  await player.arrives(site.url, { kind: 'Practice' })
  await player.readsPlacard()
  await player.goesTo('SELECTOR')
  await player.presses('Selector to Off')
  await player.saved()
}

const samePage = (page) => page.evaluate(() => 'graphics' in window)

test('a context that comes back, even after a long time in a hidden tab, brings the same picture and no reload', {
  tag: '@drawn',
}, async ({ player, site, page }) => {
  await midRun(player, site)
  const picture = async () => {
    await player.still(/settled/)
    return player.canvas.evaluate((element) => element.toDataURL())
  }
  // The picture is drawn whole after a loss, so it is compared with one that was drawn whole.
  await player.stepsBack()
  const [before, done] = [await picture(), deeds(site)]

  await hides(page, true)
  await losesContext(player)
  await expectAccessible(page, 'a lost picture')
  await page.clock.fastForward('05:00')
  await page.evaluate(() => graphics.restoreContext())
  await expect(notice(page)).toBeHidden()
  await hides(page, false)
  await page.clock.fastForward('00:09')
  expect((await picture()) === before).toBe(true)
  expect(await samePage(page)).toBe(true)
  await player.saved()
  expect(deeds(site)).toEqual(done)
})

test('a context that stays lost reloads into the same run, and the third time gives the Parts panel', async ({
  player,
  site,
  page,
}) => {
  await midRun(player, site)
  const [address, done] = [page.url(), deeds(site)]
  for (let reloads = 0; reloads < 2; reloads++) {
    await losesContext(player)
    await Promise.all([page.waitForEvent('load'), page.clock.fastForward('00:08')])
    await player.camera()
    await expect(page.getByRole('list', { name: 'Tasks' })).toContainText('Read the placard (done)')
    expect(page.url()).toBe(address)
  }
  await losesContext(player)
  await page.clock.fastForward('00:08')
  await expect(page.getByText('The 3D picture stopped working.')).toBeVisible()
  expect(await samePage(page)).toBe(true)
  await player.saved()
  expect(deeds(site)).toEqual(done)
  expect(site.sql('select count(*) as runs from runs')[0].runs).toBe(1)
})

test('with no server and no copy of the app, a lost context waits for the server before it reloads', async ({
  player,
  site,
  page,
}) => {
  await midRun(player, site)
  await site.kill()
  await losesContext(player)
  const asked = page.waitForEvent('requestfailed', (request) => request.method() === 'HEAD')
  await Promise.all([asked, page.clock.fastForward('00:08')])
  await expect(notice(page)).toBeVisible()
  expect(await samePage(page)).toBe(true)

  await Promise.all([page.waitForEvent('load'), site.start()])
  await player.camera()
  await expect(page.getByRole('list', { name: 'Tasks' })).toContainText('Read the placard (done)')
})

test('a context that is lost in VR ends the session before the page reloads', async ({ player, site, page }) => {
  const headset = await Headset.on(page)
  await player.arrives(site.url, { kind: 'Practice' })
  const address = page.url()
  await headset.enters()
  await headset.blinkers.evaluate((style) => style.remove())
  const reloaded = page.waitForEvent('load')
  // The emulator draws with the page's context and dies with it, so here the page is only told of a loss.
  await player.canvas.evaluate((canvas) => {
    window.graphics = null
    canvas.dispatchEvent(new Event('webglcontextlost'))
  })
  await expect(notice(page)).toBeVisible()
  await expect.poll(() => page.evaluate(() => 'graphics' in window && !rig.device.activeSession)).toBe(true)
  await reloaded
  await expect(player.step).toHaveText(/^Step 1/)
  expect(page.url()).toBe(address)
})
