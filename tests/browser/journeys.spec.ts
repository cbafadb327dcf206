import { readFileSync } from 'node:fs'
import { parseRunFile, replay, verdictOf } from '@lockstep/step-engine'
import { test } from '../support/fixtures.ts'
import { expect, PHONE } from '../support/player.ts'

async function expectCleanPass(player, site) {
  await expect(player.outcome.getByRole('heading', { level: 2 })).toHaveText('Passed')
  await player.saved()
  const [run] = site.sql('select * from runs')
  expect([run.verdict, JSON.parse(run.findings)]).toEqual(['passed', []])
  expect(JSON.parse(run.attempts).map(({ failure }) => failure)).toEqual(Array(7).fill(null))
}

test.describe(() => {
  // A software renderer's time goes by the pixel.
  test.use({ deviceScaleFactor: 0.5 })

  test('a guest passes the whole lockout with mouse drags', { tag: '@drawn' }, async ({ player, site, page }) => {
    await page.setViewportSize({ width: 1280, height: 720 })
    await page.emulateMedia({ reducedMotion: 'no-preference' })
    await player.arrives(site.url)
    await expect(page.getByRole('region', { name: 'Induction' })).toContainText('jammed in the jaws')
    await player.doesSteps(1, 7)
    await expectCleanPass(player, site)

    const [download] = await Promise.all([page.waitForEvent('download'), player.presses('Save run file')])
    const { scenario, actions, ...header } = parseRunFile(JSON.parse(readFileSync(await download.path(), 'utf8')))
    expect(actions).toEqual(site.actions())
    expect(actions).toContainEqual(expect.objectContaining({ type: 'write', name: 'Zoë 李 <b>' }))
    expect(verdictOf(replay(scenario, header, actions))).toBe('passed')
  })
})

test('a guest passes the whole lockout with the keyboard alone', { tag: '@long' }, async ({ player, site, page }) => {
  const { keyboard } = page
  // The step bar's short cuts to each task are passed over, so that every part and control is reached by itself.
  const focusedName = () =>
    page.evaluate(() =>
      document.activeElement.matches('button:not(.tasks *)') ? document.activeElement.textContent.trim() : '',
    )
  async function tabsTo(name, key = 'Tab') {
    for (let tabs = 0; !(await focusedName()).startsWith(name); tabs++) {
      expect(tabs, `Tab never reached ${name}`).toBeLessThan(60)
      await keyboard.press(key)
    }
  }
  async function presses(...names) {
    for (const name of names) {
      await tabsTo(name)
      await keyboard.press('Enter')
    }
  }
  async function goesTo(name) {
    await keyboard.press('Escape')
    await expect(player.card).toBeHidden()
    await tabsTo(name, 'Shift+Tab')
    await keyboard.press('Enter')
    await expect(player.card.getByRole('heading')).toHaveText(name)
  }
  async function arrows(presses, pauseMs = 0) {
    for (const [key, times] of Object.entries(presses))
      for (let i = 0; i < times; i++) await keyboard.press(`Arrow${key}`, { delay: pauseMs })
    await keyboard.press('Enter')
  }
  async function turns(direction, pauseMs) {
    await tabsTo('Turn the handle by keys')
    await arrows({ [direction]: 15 }, pauseMs)
  }
  async function atCard(...names) {
    for (const name of names) {
      await tabsTo('Step back', 'Shift+Tab')
      await presses(name)
    }
  }

  await page.goto(`${site.url}/?quality=low`)
  await expect(player.button('Practise as guest')).toBeEnabled()
  await presses('Practise as guest')
  await player.still()
  await presses('Skip induction', 'Placard', 'Close')
  await goesTo('Gauge PG-1')
  await expect(player.card).toContainText('Needle near 6 bar')
  await goesTo('Operator')
  await atCard('“I’m locking')
  await goesTo('Selector')
  await atCard('Selector to Off')

  await goesTo('Ball valve V-1')
  await turns('Right')
  await presses('Hasp')
  await arrows({ Left: 9, Down: 5 })
  await expect(player.step).toContainText('Step 4')
  await presses('My padlock')
  await arrows({ Left: 9, Down: 12 })
  await arrows({ Right: 7 })
  await presses('Keep the key', 'Tag')
  await keyboard.type('Guest')
  for (const _ of ['date', 'job']) await keyboard.press('Tab')
  await keyboard.type('Clear the jam\n')
  await tabsTo('Move it by keys')
  await arrows({ Left: 9, Down: 12 })
  await atCard('Tug the handle')

  await goesTo('Bleed valve BV-1')
  await turns('Left')
  await expect(player.card).toContainText('No sound.')
  await atCard('Confirm no air left')
  await goesTo('Operator')
  await atCard('“Stand clear')
  await goesTo('Selector')
  await atCard('Selector to Run', 'Press Start', 'Selector to Off')
  await goesTo('Gauge PG-1')

  await goesTo('Guard')
  await atCard('Lift the guard off')
  await presses('Pry bar')
  await arrows({})
  await tabsTo('Lever the bar by keys')
  await arrows({ Down: 4 })
  await atCard('Take the pry bar out', 'Refit the guard')
  await goesTo('Bleed valve BV-1')
  await turns('Right')
  await goesTo('Operator')
  await atCard('“Stand clear')
  await goesTo('Ball valve V-1')
  await atCard('Take off: My padlock', 'Take off: Tag', 'Take off: Hasp')
  await goesTo('Operator')
  await atCard('“Locks are off')
  await goesTo('Ball valve V-1')
  await turns('Left', 200)
  await goesTo('Gauge PG-1')
  await expect(player.card).toContainText('Needle near 6 bar')
  await goesTo('Selector')
  await atCard('Selector to Run', 'Press Start')
  await expectCleanPass(player, site)
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 })

  test('a guest passes the whole lockout by touch', { tag: '@long' }, async ({ player, site, page }) => {
    await page.addInitScript(() => {
      window.pointers = new Set()
      const note = ({ pointerType, isTrusted }) => window.pointers.add(isTrusted ? pointerType : 'scripted')
      addEventListener('pointerdown', note, true)
    })
    await player.arrives(site.url)
    await player.doesSteps(1, 7)
    await expectCleanPass(player, site)
    expect(await page.evaluate(() => [...window.pointers])).toEqual(['touch'])
  })

  test('no panel blanks out any of the scene', { tag: '@drawn' }, async ({ player, site, page }) => {
    await player.arrives(site.url)
    await player.goesTo('V-1')
    await player.still(/settled/)
    const picture = await page.locator('.free-area').screenshot()
    const darkShare = await page.evaluate(
      async (bytes) => {
        const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
        const pen = new OffscreenCanvas(64, 64).getContext('2d')
        pen.drawImage(bitmap, 0, 0, 64, 64)
        return pen.getImageData(0, 0, 64, 64).data.filter((level, i) => i % 4 === 1 && level < 40).length / 64 ** 2
      },
      [...picture],
    )
    expect(darkShare).toBeLessThan(0.05)
  })

  test('a tap straight after a flick is not lost', async ({ player, site }) => {
    await player.arrives(site.url)
    await player.goesTo('V-1')
    const kit = await player.button('Hasp').boundingBox()
    for (const { x, y } of [
      { x: 40, y: 300 },
      { x: kit.x + 20, y: kit.y + 20 },
    ]) {
      const back = await player.button('Step back').boundingBox()
      await player.flicks([0, 1, 2, 3, 4, 5].map((i) => ({ x, y: y - 25 * i })))
      await player.page.touchscreen.tap(back.x + 20, back.y + 10)
      await expect(player.card).toBeHidden({ timeout: 10_000 })
      await player.goesTo('V-1')
    }
  })

  test('the camera holds still in a drag, and a second finger or a cancel commits nothing', async ({
    player,
    site,
  }) => {
    await player.arrives(site.url)
    await player.doesSteps(1, 1)
    await player.goesTo('V-1')
    const camera = await player.camera()
    const path = await player.leverPath('V-1', 0, 94)
    for (const interrupt of [
      () => player.touch('touchStart', path.at(-1), { x: 40, y: 250 }).then(player.up),
      () => player.touch('touchCancel'),
    ]) {
      await player.down(path[0])
      for (const point of path) await player.move(point)
      await expect(player.card).toContainText('square across')
      expect(await player.camera()).toBe(camera)
      await interrupt()
      await expect(player.card).toContainText('in line with the pipe')
      await expect(player.step).toHaveText('Step 2 · Isolate')
      // The handle can be taken only where it is drawn.
      await player.still()
    }
    await player.drags(await player.leverPath('V-1', 0, 94))
    await expect(player.step).toContainText('Step 3')
  })
})

test('clicks alone turn a handle and seat the hasp, as on a touchpad', async ({ player, site, page }) => {
  const clicks = ({ x, y }) => page.mouse.click(x, y)
  await player.arrives(site.url)
  await player.doesSteps(1, 1)
  await player.goesTo('V-1')
  const path = await player.leverPath('V-1', 0, 94)
  await clicks(path[0])
  await player.move(path[3])
  await expect(player.card).toContainText('at a slant')
  await clicks(path.at(-1))
  await player.stepsBack()
  await player.presses('Hasp')
  await player.taps('V-1')
  await clicks(await player.atHole(0, 0))
  await expect(player.step).toHaveText('Step 4 · Lock and tag')
})
