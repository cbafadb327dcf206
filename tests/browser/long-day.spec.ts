import { serveSource } from '../../scripts/dev.ts'
import { assigns, fails, starts } from '../support/assigned.ts'
import { Census } from '../support/census.ts'
import { test } from '../support/fixtures.ts'
import { FEW_PIXELS, LongDay, withTausWorker } from '../support/long-day.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'

test.use({ deviceScaleFactor: FEW_PIXELS.deviceScaleFactor })

test('runs on changing machines leave nothing behind them', { tag: '@long' }, async ({ player, site, page }) => {
  const census = await Census.of(page)
  const day = new LongDay(player)
  await day.begins(site.url)
  const { audioNodes, domNodes, ...atStart } = await census.counts()
  for (const kind of [
    'geometries',
    'textures',
    'programs',
    'glObjects',
    'domListeners',
    'socketListeners',
    'storeListeners',
  ])
    expect(atStart[kind], kind).toBeGreaterThan(0)

  await day.fumbles()
  await day.plays(['hydraulic-press', 'day-shift'], { rash: true })
  await day.rests()
  async function grown() {
    const now = await census.counts()
    return Object.entries(withTausWorker(atStart)).flatMap(([kind, count]) =>
      now[kind] > count ? `${kind}: ${count} to ${now[kind]}` : [],
    )
  }
  await expect.poll(grown).toEqual([])
})

test('going round the menu, the simulator and the replay never takes a second context', { tag: '@long' }, async ({
  player,
  site,
  page,
  context,
}) => {
  const school = await School.open(site)
  const group = await school.startsClass(['First Trainee'])
  const [trainee] = group.trainees
  const assignment = await assigns(school.admin, group, { kind: 'practice' })
  const over = await fails(trainee, assignment)
  await starts(trainee, assignment)
  await trainee.lends(context)
  const census = await Census.of(page)
  const dropped = []
  page.on('console', (message) => /too many active/i.test(message.text()) && dropped.push(message.text()))

  await page.goto(`${site.url}/?quality=low`)
  for (let round = 0; round < 2; round++) {
    await player.camera()
    const { made } = await census.contexts()
    // Together, more than the sixteen contexts that Chromium allows.
    for (let turn = 0; turn < 9; turn++) {
      await page.getByRole('button', { name: /^Carry on/ }).click()
      await expect(player.step).toHaveText(/^Step 1/)
      await page.goBack()
    }
    expect(await census.contexts()).toEqual({ made, live: 1 })
    await page.getByRole('button', { name: 'Your runs' }).click()
    await page.locator(`a[href="/replay.html#/${over.runId}"]`).click()
    await expect(page.getByRole('heading', { level: 1 })).toContainText('Failed')
    await player.camera()
    expect((await census.contexts()).live).toBe(1)
    await page.goBack()
  }

  await player.camera()
  await player.presses('Work in words, with no picture')
  await expect.poll(async () => (await census.contexts()).live).toBe(0)
  await player.presses('Show the 3D picture')
  await player.camera()
  expect((await census.contexts()).live).toBe(1)
  expect(dropped).toEqual([])
  school.close()
})

test('the development build, where React mounts everything twice, keeps its picture', {
  tag: ['@drawn', '@long'],
}, async ({ player, site, page }) => {
  const census = await Census.of(page)
  const vite = await serveSource(site.url)
  try {
    await player.arrives(vite.resolvedUrls.local[0].replace(/\/$/, ''))
    // Fiber drops an unmounted canvas's context on a half-second timer, which is due before this one.
    await page.evaluate(() => new Promise((done) => setTimeout(done, 2000)))
    await player.goesTo('V-1')
    await player.still()
    expect((await census.contexts()).live).toBe(1)
    const colours = await player.canvas.evaluate((canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
      copy.drawImage(canvas, 0, 0)
      return new Set(new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size
    })
    expect(colours).toBeGreaterThan(500)
  } finally {
    await page.goto('about:blank')
    await vite.close()
  }
})
