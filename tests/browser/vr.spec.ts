import { unpackTrail } from '@lockstep/protocol/trail'
import { assigns } from '../support/assigned.ts'
import { expectAccessible } from '../support/axe.ts'
import { SHIPPED } from '../support/fitter.ts'
import { test } from '../support/fixtures.ts'
import { Headset } from '../support/headset.ts'
import { HeadsetPlayer } from '../support/headset-player.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'
import { button, finds, press, sees, text } from '../support/vr-panels.ts'
import { tauOf } from './tau-panel.ts'

// In all of these only the canvas is on show, the window's animation frames are withheld, and any request to another
// origin fails the test.
test.use({ viewport: { width: 1000, height: 600 }, deviceScaleFactor: 0.5 })

async function atClamp(player, site, { kind = 'Learn', eyes } = {}) {
  const headset = await Headset.on(player.page, { eyes })
  const trainee = new HeadsetPlayer(player, headset, 'clamp-station', 'clear-jam')
  await trainee.arrives(site.url, { kind })
  return { headset, trainee }
}

const upTo =
  (wanted) =>
  ({ purpose }) =>
    purpose === wanted
const apart = (a, b) => Math.hypot(...a.map((one, i) => one - b[i]))
const onFloor = ([x, , z]) => [x, 0, z]
const logged = (site, wanted) => site.actions().filter(({ type }) => type === wanted)
/** How far V-1's lever is drawn from upright, in degrees. */
const lever = (page) =>
  page.evaluate(() =>
    Math.round(Math.abs(rig.shown(({ name }) => name === 'V-1')[0].rotation.z - Math.PI / 2) * (180 / Math.PI)),
  )
const strongest = async (headset) => (await headset.felt()).sort((a, b) => b.strength * b.ms - a.strength * a.ms)[0]

test('a trainee with a tremor passes the clamp station by controllers alone, after three misses', {
  tag: '@long',
}, async ({ player, page, site }) => {
  const { headset, trainee } = await atClamp(player, site)
  await expect(page.locator('#root :visible')).toHaveCount(0)
  trainee.tremor = 0.003
  await trainee.pointsAt('V-1')
  expect([await headset.caption(), await headset.shows('landing')]).toEqual(['Go to: Ball valve V-1', 1])
  await trainee.presses()
  await sees(headset, 'Ball valve V-1', 'card')
  expect(apart(onFloor((await headset.head()).at), onFloor(trainee.part('V-1').at))).toBeLessThan(1.1)
  await trainee.worksUpTo(upTo('shut'))
  expect(await lever(page)).toBe(0)
  await trainee.worksUpTo(upTo('hasped'))
  await expect.poll(() => lever(page)).toBe(90)

  await trainee.takes('HASP')
  const misses = [
    [0, 70, 'too high'],
    [75, 0, 'too far right'],
    [5, -50, 'too low'],
  ]
  for (const [i, [right, up, direction]] of misses.entries()) {
    await headset.felt()
    await trainee.offers('V-1', right, up)
    await sees(headset, direction, 'tau')
    await sees(headset, `attempt ${i + 2}`, 'steps')
    expect(await strongest(headset)).toMatchObject({ side: 'right', ms: 220 })
    // Only the third hint is direct, and says where the hasp goes.
    expect(/lock hole|small hole/.test(await text(headset, 'tau'))).toBe(i === 2)
  }

  await press(headset, 'Media', { panel: 'tau' })
  await expect.poll(() => button(headset, 'Media', 'tau')).toMatchObject({ on: true })
  await sees(headset, 'In your hand: Hasp', 'card')
  await press(headset, 'Hint', { panel: 'tau' })
  const modes = () =>
    site.sql('select details from agent_transcripts order by line').map(({ details }) => JSON.parse(details).agentMode)
  await expect.poll(() => modes().at(-1)).toBe('GUIDED_MEDIA')
  expect(modes()).toContain('TEXT')
  await press(headset, 'Text', { panel: 'tau' })

  await trainee.worksUpTo(upTo('locked'))
  expect(await strongest(headset)).toMatchObject({ ms: 70 })
  // A padlock that is let go crooked does not go in either.
  await trainee.takes('LOCK')
  await trainee.offers('V-1', 0, -60)
  await trainee.swings('V-1', 14)
  await sees(headset, /attempt 2/, 'steps')
  await trainee.swings('V-1', 14)
  trainee.deeds.shift()

  // The air is let out in its own time, with nothing but the headset's frames to show it.
  await trainee.worksUpTo(upTo('bleedOpen'))
  await trainee.goesTo('BV-1')
  await trainee.turns('BV-1', 90, 0)
  await sees(headset, 'No sound.', 'card')
  trainee.deeds.shift()
  await trainee.worksUpTo()

  await sees(headset, 'Passed', 'outcome')
  await expect
    .poll(() => site.sql('select verdict, findings from runs'))
    .toEqual([{ verdict: 'passed', findings: '[]' }])
  const [high, , , seated] = logged(site, 'place')
  expect(apart([high.x, high.y], [0, 70])).toBeLessThan(6)
  expect(apart([seated.x, seated.y], [0, 0])).toBeLessThan(6)
})

test('bare hands travel, turn, touch a panel, and pinch a lever and a hasp', async ({ player, page, site }) => {
  const { headset, trainee } = await atClamp(player, site, { kind: 'Practice' })
  await headset.putsControllersDown()
  await headset.clicks([2.6, 0, 2.4])
  expect(apart(onFloor((await headset.head()).at), [2.6, 0, 2.4])).toBeLessThan(0.05)

  const { at, facing } = await headset.head()
  const skywards = (right) => headset.aims([at[0] + right, 4, at[2] - 0.4], { from: [at[0] + right, 1.7, at[2] - 0.3] })
  await skywards(0)
  await headset.closes()
  await skywards(0.25)
  await headset.opens()
  expect((await headset.head()).facing[0]).toBeGreaterThan(facing[0] + 0.4)

  await headset.touches((await finds(headset, 'Menu')).at)
  await sees(headset, 'Leave VR', 'dialog')
  await press(headset, 'Close')

  Object.assign(trainee, { near: true, tremor: 0.003 })
  await trainee.worksUpTo(upTo('shut'))
  await trainee.goesTo('V-1')
  // A hand that the cameras lose half-way has not let go: the lever goes back, and that is no attempt.
  await headset.reaches(trainee.from('V-1', [0, 120, 56]))
  await headset.closes()
  await headset.sweeps([trainee.from('V-1', [85, 85, 56])], { near: true, ms: 400 })
  await expect.poll(() => lever(page)).toBeGreaterThan(35)
  await headset.loses(true)
  await expect.poll(() => lever(page)).toBe(0)
  await headset.loses(false)
  await headset.opens()

  await trainee.worksUpTo(upTo('keyKept'))
  await expect.poll(() => logged(site, 'place').map(({ device }) => device)).toEqual(['HASP', 'LOCK'])
  expect(logged(site, 'cancel')).toHaveLength(1)
  await sees(headset, /Step 4/, 'steps')
  expect(await text(headset, 'steps')).not.toContain('attempt')
})

test('a device is carried in the hand that took it, and can be dragged from the kit to its part', async ({
  player,
  page,
  site,
}) => {
  const { headset, trainee } = await atClamp(player, site, { kind: 'Practice' })
  const side = 'left'
  await trainee.goesTo('V-1')
  const { at } = await finds(headset, 'Hasp', 'kit')
  await headset.looks(at)
  await headset.aims(at, { side })
  await headset.closes({ side })
  const placeOf = (wanted) =>
    page.evaluate(
      (wanted) =>
        rig
          .shown(({ name }) => name === wanted)[0]
          ?.getWorldPosition(rig.vector())
          .toArray(),
      wanted,
    )
  await expect.poll(() => placeOf('HASP')).toBeDefined()
  await headset.settles()
  expect(apart(await placeOf('HASP'), await placeOf('left hand'))).toBeLessThan(0.08)

  await headset.looks(trainee.bySeat('V-1'))
  await headset.sweeps([trainee.bySeat('V-1', 40, 0)], { side, ms: 500 })
  await headset.opens({ side })
  await expect.poll(() => logged(site, 'place')).toMatchObject([{ device: 'HASP', on: 'V-1' }])
  const [{ x, y }] = logged(site, 'place')
  expect(apart([x, y], [40, 0])).toBeLessThan(6)
})

test('somebody seated is lifted to standing height, and can land only on clear floor', async ({ player, site }) => {
  const { headset, trainee } = await atClamp(player, site, { eyes: 1.15 })
  const start = await headset.head()
  expect(start.at[1]).toBeCloseTo(1.6, 2)

  const [x, , z] = trainee.part('JAWS').at
  for (const spot of [
    [x, 0, z],
    [3, 0, -1],
    [6, 0, 3],
    [0, 0, 9],
  ]) {
    await headset.aims(spot, { from: [spot[0], 0.4, spot[2] + 0.1] })
    expect(await headset.shows('landing'), `a ring at ${spot}`).toBe(0)
    await trainee.presses()
    expect(await headset.head()).toEqual(start)
  }

  await headset.aims([2.2, 1, 1])
  await headset.pushes(0, 1)
  expect([await headset.shows('arc'), await headset.shows('landing')]).toEqual([1, 1])
  await headset.pushes(0, 0)
  const landed = await headset.head()
  expect(apart(landed.at, start.at)).toBeGreaterThan(2)
  expect(landed.at[1]).toBeCloseTo(1.6, 2)

  // Held over, the stick turns once, and about the head.
  await headset.pushes(1, 0)
  await headset.frames(20)
  await headset.pushes(0, 0)
  const turned = await headset.head()
  expect(apart(turned.at, landed.at)).toBeLessThan(0.001)
  expect(apart(turned.facing, landed.facing)).toBeCloseTo(2 * Math.sin(Math.PI / 12), 3)
  expect(turned.facing[0]).toBeGreaterThan(landed.facing[0])
})

test('marks, the ghost and Show me are all in the room, and none moves the head', async ({ player, page, site }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  const { headset, trainee } = await atClamp(player, site)
  await trainee.worksUpTo(upTo('shut'))
  const still = (await headset.head()).at

  await press(headset, 'Hint', { panel: 'tau' })
  await press(headset, 'Where is it?', { panel: 'tau' })
  await expect.poll(() => headset.shows('mark')).toBe(1)
  await headset.looks([-4, 1.5, 3])
  expect(await headset.shows('arrow')).toBe(1)
  await headset.looks(trainee.part('V-1').at)
  expect(await headset.shows('arrow')).toBe(0)

  await press(headset, 'Show me', { panel: 'tau' })
  await press(headset, 'Proceed', { panel: 'tau' })
  await expect.poll(() => lever(page)).toBe(90)
  await expect.poll(() => lever(page)).toBe(0)
  expect(apart((await headset.head()).at, still)).toBeLessThan(0.001)
  expect(logged(site, 'turn')).toEqual([])

  trainee.at = null
  await trainee.goesTo('V-1')
  await trainee.turns('V-1', 0, 40)
  await press(headset, 'What went wrong?', { panel: 'tau' })
  await sees(headset, 'Where you left the handle', 'label')
  expect(await headset.shows('mark')).toBe(1)
})

test('lifting the guard off a live machine is felt in both controllers, and explained in the room with the head kept still', async ({
  player,
  page,
  site,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  const { headset, trainee } = await atClamp(player, site, { kind: 'Practice' })
  await trainee.goesTo('GUARD')
  const { at } = await headset.head()
  await headset.felt()
  await trainee.pulls('GUARD', `${trainee.name('GUARD')}: hold and pull`)
  const blows = (await headset.felt()).filter(({ strength }) => strength === 1)
  expect(blows.map(({ side }) => side).sort()).toEqual(['left', 'right'])
  await finds(headset, /^Rewind/, 'outcome')
  await sees(headset, 'Jaws: LIVE', 'label')
  expect(await page.evaluate(() => rig.shown(({ isLineSegments2 }) => isLineSegments2).length)).toBe(2)
  expect(apart((await headset.head()).at, at)).toBeLessThan(0.001)
})

test('VR is fetched by its button, and a run carries on through leaving, a system menu and coming back', {
  tag: '@drawn',
}, async ({ player, page, context, site }) => {
  const school = await School.open(site)
  const group = await school.startsClass(['First Trainee'])
  await assigns(school.admin, group, { kind: 'practice' })
  await group.trainees[0].lends(context)
  const headset = await Headset.on(page)
  const trainee = new HeadsetPlayer(player, headset, 'clamp-station', 'clear-jam')
  const scripts = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  const hasXr = async () => (await Promise.all(scripts)).some((script) => script.includes('profilesList.json'))
  await page.goto(`${site.url}/?quality=low`)
  await page.getByRole('button', { name: /^Start/ }).click()
  await player.doesSteps(1, 1)
  await player.goesTo('V-1')
  await player.still(/settled/)
  const [address, canvas] = [page.url(), await player.canvas.elementHandle()]
  const picture = () => canvas.evaluate((element) => element.toDataURL())
  const before = await picture()
  expect(await hasXr()).toBe(false)

  await headset.enters()
  expect(await hasXr()).toBe(true)
  await sees(headset, 'Step 2', 'steps')
  // A blank picture packs into a few kilobytes.
  expect((await headset.picture()).length, 'the room is drawn in the headset').toBeGreaterThan(20_000)
  expect(apart(onFloor((await headset.head()).at), onFloor(trainee.part('V-1').at))).toBeLessThan(1.1)
  await headset.leaves()
  await player.still(/settled/)
  expect((await picture()) === before, 'the picture is as it was').toBe(true)

  await tauOf(player).box.fill('Which way')
  await headset.enters()
  await expect(page).toHaveTitle(/^This run is in the headset/)
  await expect(page.locator('main.run')).toHaveCSS('display', 'none')
  await headset.blinkers.evaluate((style) => Object.assign(style, { disabled: true }))
  await expect(player.button('Leave VR')).toBeVisible()
  // The emulator's own frame is no part of the page.
  await page.evaluate(() => Object.assign(rig.device.canvasContainer, { ariaHidden: 'true' }))
  await expectAccessible(page, 'a run that is in the headset')
  // Some headsets call the page hidden while they present it.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await trainee.turns('V-1', 0, 90)
  await sees(headset, 'Step 3', 'steps')
  expect(logged(site, 'pause')).toEqual([])
  await page.evaluate(() => delete document.hidden)
  for (const [i, away] of ['visible-blurred', 'hidden'].entries()) {
    await headset.becomes(away)
    await expect.poll(() => logged(site, 'pause')).toHaveLength(i + 1)
    await headset.becomes('visible')
    await expect.poll(() => logged(site, 'resume')).toHaveLength(i + 1)
  }

  await trainee.takes('HASP')
  await headset.leaves()
  await expect(player.card).toContainText('In your hand: Hasp')
  await expect(tauOf(player).box).toHaveValue('Which way')
  await player.drags([await player.atHole(0, 0)])
  await expect(player.step).toHaveText('Step 4 · Lock and tag')
  expect([page.url(), await canvas.evaluate(({ isConnected }) => isConnected)]).toEqual([address, true])

  const trail = async () => unpackTrail((await school.admin.get(`/api/runs/${address.split('/').at(-1)}`)).trail)
  const turning = async () => (await trail()).filter(({ hand, pressed }) => hand.gripping === 'V-1' && pressed)
  await expect.poll(async () => (await turning()).length).toBeGreaterThan(1)
  for (const { camera, pointer } of await turning())
    for (const place of [camera.centre, pointer]) expect(apart(place, trainee.part('V-1').at)).toBeLessThan(0.25)
  school.close()
})

test('runs are begun, heard and changed without leaving the headset', async ({ player, page, site }) => {
  const headset = await Headset.on(page)
  await page.addInitScript(() => {
    window.sounds = []
    window.AudioContext = class extends AudioContext {
      constructor(...args) {
        super(...args)
        sounds.push(this)
      }
    }
  })
  await page.goto(`${site.url}/?quality=low`)
  await player.still()
  await headset.enters()
  await page.evaluate(() => Object.assign(rig, { first: rig.device.activeSession }))
  await press(headset, /^Start AC-100/)
  await sees(headset, 'Step 1', 'steps')
  await expect.poll(() => page.evaluate(() => sounds.map(({ state }) => state))).toEqual(['running'])

  await press(headset, 'Menu')
  await press(headset, 'Leave, and carry on later', { panel: 'dialog' })
  await press(headset, SHIPPED['pump-skid'].messages.en.title)
  await press(headset, /^Start P-101/)
  await sees(headset, 'P-101', 'steps')
  await expect.poll(() => headset.shows('V-101')).toBe(1)
  const trainee = new HeadsetPlayer(player, headset, 'pump-skid', 'replace-seal')
  await trainee.goesTo('V-101')
  expect(await trainee.pointsAt('V-101')).not.toBeNull()
  expect(await page.evaluate(() => rig.device.activeSession === rig.first)).toBe(true)

  await press(headset, 'Menu')
  await press(headset, 'Leave VR', { panel: 'dialog' })
  await headset.leaves()
  await player.still(/settled/)
  await expect(player.card.getByRole('heading')).toHaveText(trainee.name('V-101'))
})
