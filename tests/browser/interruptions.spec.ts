import { test } from '../support/fixtures.ts'
import { storedIn } from '../support/offline.ts'
import { expect, Player } from '../support/player.ts'
import { Wire } from '../support/wire.ts'

test('lost acknowledgements, a cut socket, a killed server and a reload lose no action and double none', async ({
  player,
  site,
  page,
}) => {
  const wire = await new Wire().plugInto(site)
  const offline = () => expect(page.locator('.save-status')).toHaveText('Offline: kept on this device')
  await player.arrives(wire.url)
  await player.presses('Hint')
  await expect(player.replies).toHaveCount(1)
  const firstHint = await player.replies.textContent()

  wire.dropsAnswers = true
  await player.readsPlacard()
  await expect.poll(() => site.actions().length).toBe(1)
  wire.cut()
  await player.doesSteps(1, 1)
  await offline()
  wire.mend()
  await player.saved()

  await site.kill()
  await player.doesSteps(2, 3)
  await offline()
  await site.start()
  // With no wait, so that the page goes while its backlog is still on the way.
  await page.reload()
  await expect(player.step).toHaveText('Step 4 · Lock and tag')
  await expect(player.replies.first()).toHaveText(firstHint)
  await player.still()
  await player.goesTo('V-1')
  await player.doesSteps(4, 4)
  await player.saved()

  const stored = site.actions()
  expect(stored).toEqual(await storedIn(page, 'lockstep-outbox', 'actions'))
  expect(stored.map(({ seq }) => seq)).toEqual(stored.map((_, i) => i + 1))
  const done = stored.filter(({ type }) => !['observe', 'turn'].includes(type)).map(({ type }) => type)
  expect(done.join(' ')).toBe('tell set letGo place pause resume place takeKey write place letGo')
  wire.unplug()
})

test('an action made as the page goes is not lost', async ({ player, site, page }) => {
  await player.arrives(site.url, { kind: 'Practice' })
  await player.goesTo('SELECTOR')
  await player.button('Selector to Off').evaluate((button) => addEventListener('beforeunload', () => button.click()))
  await page.reload()
  await player.saved()
  expect(site.actions().map(({ type }) => type)).toEqual(['observe', 'set', 'pause', 'resume'])
})

test('a run that was left while offline is sent up later, and can be carried on', async ({ player, site, page }) => {
  await player.arrives(site.url, { kind: 'Practice' })
  await site.kill()
  await player.readsPlacard()
  await player.presses('Menu')
  await page.getByRole('link', { name: 'Leave, and carry on later' }).click()
  await site.start()
  await expect.poll(() => site.actions().map(({ type }) => type)).toEqual(['observe', 'pause'])
  await page.getByRole('link', { name: /Carry on with your last run/ }).click()
  await expect(page.getByRole('list', { name: 'Tasks' })).toContainText('Read the placard (done)')
})

test('a write that the server cannot make shows as not saved, until it can', async ({ player, site, page }) => {
  await player.arrives(site.url, { kind: 'Practice' })
  site.sql("create trigger full before insert on actions begin select raise(abort, 'disk is full'); end")
  await player.goesTo('V-1')
  await expect(page.getByRole('alert')).toContainText('Not saved')
  site.sql('drop trigger full')
  await player.saved()
  expect(site.actions()).toHaveLength(1)
})

test('a second tab takes the run over, and the first is told', async ({ player, site, page, context }) => {
  await player.arrives(site.url, { kind: 'Practice' })
  await player.readsPlacard()
  const second = new Player(await context.newPage())
  await second.page.goto(page.url())
  await expect(page.getByRole('alert')).toContainText('opened in another tab')
  await second.still()
  await second.goesTo('V-1')
  await second.saved()
  expect(site.actions().map(({ part }) => part)).toEqual(['PLACARD', 'V-1'])
})

test('the picture comes back after the graphics context is lost, and one canvas serves every run', {
  tag: '@drawn',
}, async ({ player, site, page }) => {
  await player.arrives(site.url, { kind: 'Exam' })
  const canvas = await player.canvas.elementHandle()
  const picture = async () => {
    await player.still(/settled/)
    return canvas.evaluate((element) => element.toDataURL())
  }
  const before = await picture()
  await canvas.evaluate(async (element) => {
    const extension = element.getContext('webgl2').getExtension('WEBGL_lose_context')
    const after = (event, cause) =>
      new Promise((done) => element.addEventListener(event, () => setTimeout(done), { once: true }, cause()))
    await after('webglcontextlost', () => extension.loseContext())
    await after('webglcontextrestored', () => extension.restoreContext())
  })
  expect((await picture()) === before).toBe(true)

  await player.presses('Menu')
  await player.presses('End the run now, unfinished')
  await expect(player.outcome).toContainText('Incomplete')
  await page.getByRole('link', { name: 'Start page' }).click()
  await player.presses('Practise as guest')
  await player.goesTo('V-1')
  expect(await canvas.evaluate((element) => element === document.querySelector('canvas'))).toBe(true)
})
