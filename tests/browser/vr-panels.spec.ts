import { layoutOf, partName } from '@lockstep/step-engine'
import { assigns } from '../support/assigned.ts'
import { SHIPPED } from '../support/fitter.ts'
import { test } from '../support/fixtures.ts'
import { Headset, SMALL } from '../support/headset.ts'
import { attractOf, opensKiosk } from '../support/kiosk.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'
import {
  button,
  finds,
  goesTo,
  panels,
  press,
  readsThrough,
  sees,
  signsIn,
  standsAtMachine,
  writesTag,
} from '../support/vr-panels.ts'
import { faultsOfPlacing, trianglesOf } from '../support/vr-sightlines.ts'

test.use(SMALL)

const CLAMP = layoutOf(SHIPPED['clamp-station'])

async function wears(page, site, layout = CLAMP, how = {}) {
  const headset = await Headset.on(page, how)
  await standsAtMachine(headset, site, layout)
  return headset
}

async function starts(headset, kind = 'Learn') {
  await press(headset, kind)
  await press(headset, /^Start /)
  await finds(headset, 'Placard')
}

const actions = (site, type) =>
  site
    .sql('select * from actions')
    .map(({ action }) => JSON.parse(action))
    .filter((action) => action.type === type)
const textures = (page) => page.evaluate(() => rig.renderer().info.memory.textures)

test('a trainee signs in by PIN, starts their assignment, and hears from their instructor', async ({
  page,
  site,
  player: _,
}) => {
  const name = 'Zoë Núñez 王小明'
  const school = await School.open(site)
  const group = await school.startsClass([name])
  const { pin } = group.trainees[0].card
  const headset = await wears(page, site)

  await press(headset, 'Class sign-in')
  await signsIn(headset, group.code, pin)
  await sees(headset, name)
  await sees(headset, 'Nothing is assigned to you yet')
  await assigns(school.admin, group, { kind: 'learn' })
  await press(headset, 'Start')
  await sees(headset, name, 'steps')

  await press(headset, 'Tag')
  await writesTag(headset)
  await expect.poll(() => actions(site, 'write')).toMatchObject([{ name, job: 'Clear the jam' }])
  expect(await group.trainees[0].get('/api/me/assignments')).toMatchObject([{ tasks: [{ status: 'in-progress' }] }])

  // The system's fonts draw these, so each must look like no other, and not like the box for a missing letter.
  const looks = []
  for (const sign of ['\u0378', 'Ω', '°', '✓', 'ñ']) {
    await school.admin.post(`/api/classes/${group.id}/messages`, { text: sign })
    await sees(headset, sign, 'notices')
    looks.push(
      await page.evaluate(() =>
        rig.shown(({ name }) => name === 'panel:notices')[0].material.uniforms.map.value.image.toDataURL(),
      ),
    )
    await press(headset, 'Got it')
  }
  expect(new Set(looks).size).toBe(looks.length)

  await school.admin.put(`/api/classes/${group.id}/pause`, { paused: true })
  await sees(headset, 'Your instructor has paused the room')
  expect((await panels(headset)).map(({ name }) => name)).toEqual(['alone'])
  await press(headset, 'Call my instructor')
  await sees(headset, 'Calling your instructor: not seen yet')
  await school.admin.put(`/api/classes/${group.id}/pause`, { paused: false })
  await press(headset, 'Menu')
  await press(headset, 'Leave, and carry on later')
  await finds(headset, 'Carry on')
  await press(headset, 'Next trainee')
  await expect(page.getByText('The last person is signed out.')).toBeVisible()
  school.close()
})

test('a paired headset offers its classes by name, hides the PIN, and says when it is wrong', async ({
  page,
  site,
}) => {
  const school = await School.open(site)
  await school.startsClass(['First Trainee'], 'Monday crew')
  const { pin } = (await school.startsClass(['Second Trainee'], 'Friday crew')).trainees[0].card
  const headset = await Headset.on(page)
  await opensKiosk(page, school, { query: '?quality=low' })
  // A machine that is finished later moves the trainee, and so the keypad, from under the ray.
  await expect(page.locator('canvas')).toHaveAttribute('data-camera', /,/)
  await headset.enters()
  await press(headset, 'Class sign-in')
  await press(headset, 'Friday crew')
  await signsIn(headset, '', pin.slice(0, -1) + ((Number(pin.at(-1)) + 1) % 10), () =>
    sees(headset, 'PIN • • • • • • • • '),
  )
  await sees(headset, 'The class code or the PIN is wrong')
  await signsIn(headset, '', pin)
  await sees(headset, 'Second Trainee Friday crew')
  await press(headset, 'Next trainee')
  await expect(attractOf(page)).toBeVisible()
  school.close()
})

test('Tau answers picked questions, shows each kind of media, and demonstrates', async ({ page, site, player: _ }) => {
  const headset = await wears(page, site)
  await starts(headset)
  await press(headset, 'Skip induction')
  const tau = { panel: 'tau' }

  await press(headset, 'Ask Tau')
  expect(await readsThrough(headset, 'tau')).not.toContain('hasp')
  await press(headset, 'Why tell the operator first?', tau)
  await sees(headset, /affected employee/i, 'tau')
  expect(await button(headset, /^(Read|Watch|Enlarge): /)).toBeUndefined()

  await press(headset, 'Media')
  await press(headset, 'Ask Tau')
  await press(headset, 'What are the six steps of a lockout?', tau)
  await finds(headset, /^Read: /, 'tau')
  const before = await textures(page)
  await press(headset, /^Read: /, tau)
  await sees(headset, '1. Prepare. Read the machine’s own procedure', 'media')
  expect(await readsThrough(headset, 'media')).toContain('stop and tell your supervisor.')
  await press(headset, 'Close')

  await press(headset, 'Hint')
  await press(headset, /^Enlarge: /, tau)
  await sees(headset, 'Four panels', 'media')
  await press(headset, 'Close')
  await press(headset, /^Watch: /, tau)
  const uploads = () =>
    page.evaluate(() => rig.shown(({ name }) => name === 'panel:media')[0].material.uniforms.film.value.version)
  await press(headset, 'Pause')
  await finds(headset, 'Play')
  const paused = await uploads()
  await press(headset, 'Play')
  await sees(
    headset,
    /Read PG-1 with the air on|Tell the operator that|Turn the selector to Off|Now it is your turn/,
    'media',
  )
  await expect.poll(uploads).toBeGreaterThan(paused)
  await press(headset, 'Close')
  await expect.poll(() => textures(page)).toBe(before)

  await press(headset, 'Where is it?', tau)
  await sees(headset, 'Placard', 'label')
  await press(headset, 'Plan it with me')
  await press(headset, 'Compressed air', tau)
  await press(headset, 'I don’t know', tau)
  await finds(headset, 'Air receiver', 'tau')
  await press(headset, 'Show me')
  await press(headset, 'Proceed', tau)
  await sees(headset, 'Demonstration on a copy', 'notices')
  expect(await panels(headset, 'kit')).toEqual([])
  await press(headset, 'Stop', { panel: 'notices' })
  await sees(headset, 'Your coach', 'tau')

  await press(headset, 'Tau’s settings')
  await press(headset, 'Hands off')
  await press(headset, 'Done')
  await press(headset, 'Ask Tau')
  await sees(headset, 'I’ll give no help')
  expect(await button(headset, /\?$/)).toBeUndefined()
  await press(headset, 'I am hurt and I need help')
  await sees(headset, 'Call your site’s emergency number', 'tau')
})

test('the placard is read whole, a tag can be left short, and a bad run is explained', async ({
  page,
  site,
  player: _,
}) => {
  const headset = await wears(page, site)
  await starts(headset, 'Practice')
  await press(headset, 'Placard')
  await finds(headset, 'Close')
  const placard = (await readsThrough(headset, 'dialog')).replace(/ Close.*\n/g, ' ')
  const { energy, method, check, protection } = CLAMP.words.placard
  for (const words of [energy, ...method, check, protection]) expect(placard).toContain(words)
  await press(headset, 'Close')
  await sees(headset, '✓ Read the placard', 'steps')

  await press(headset, 'Tag')
  for (const label of ['Guest', /^No date/, 'Clear the jam', 'Finish writing', 'Put it back'])
    await press(headset, label)
  await expect.poll(() => actions(site, 'write')).toMatchObject([{ name: 'Guest', date: '', job: 'Clear the jam' }])

  await goesTo(headset, 'Jaws')
  await press(headset, 'Stop and report')
  expect(await button(headset, 'Report to the supervisor')).toBeUndefined()
  await press(headset, /^It looks damaged/)
  await press(headset, 'Report to the supervisor')
  await sees(headset, 'You were right to ask', 'notices')

  await goesTo(headset, ({ key }) => key === 'GUARD')
  await press(headset, 'Reach in by hand')
  await sees(headset, 'The jaws slammed shut', 'outcome')
  await sees(headset, 'Jaws: LIVE', 'label')
  // It is ahead and at eye level, though the guard fills the view and the operator stands beside it.
  const [{ at, facing }, [{ middle }]] = [await headset.head(), await panels(headset, 'outcome')]
  const off = middle.map((metres, i) => metres - at[i])
  const cosine = off.reduce((sum, metres, i) => sum + metres * facing[i], 0) / Math.hypot(...off)
  expect((Math.acos(cosine) * 180) / Math.PI).toBeLessThan(40)
  expect(off[1] / Math.hypot(...off)).toBeLessThan(Math.sin(Math.PI / 12))
  await press(headset, 'End the run')
  await sees(headset, 'Failed', 'outcome')
  const debrief = await readsThrough(headset, 'outcome')
  for (const words of [
    'You went into a live machine.',
    '29 CFR 1910.147(d)(2)',
    'What to practise next',
    'does not authorize',
  ])
    expect(debrief).toContain(words)
  await press(headset, 'Start a practice run')
  await sees(headset, 'Step 1', 'steps')
})

test('panels stay put while the head turns, light up under a ray, and follow a turn of the body', async ({
  page,
  site,
  player: _,
}) => {
  const headset = await wears(page, site)
  await starts(headset)
  const middles = async () => (await panels(headset)).map(({ middle }) => middle)
  const kit = () =>
    page.evaluate(() => {
      const { map, over } = rig.shown(({ name }) => name === 'panel:kit')[0].material.uniforms
      return { paints: map.value.version, lit: over.value.some(({ x }) => x > 0) }
    })
  await headset.aims([0, 9, 0])
  await headset.frames(4)
  const [before, { paints }] = [await middles(), await kit()]
  await headset.looks((await panels(headset, 'tau'))[0].middle)
  await headset.frames(40)
  expect(await middles()).toEqual(before)
  expect(await kit()).toEqual({ paints, lit: false })
  await headset.aims((await finds(headset, 'Hasp')).at)
  await expect.poll(kit).toEqual({ paints, lit: true })

  await press(headset, 'Menu')
  for (let i = 0; i < 3; i++) await press(headset, 'Turn right')
  await press(headset, 'Close')
  await finds(headset, 'Placard')
  const [{ at, facing }, [{ middle }]] = [await headset.head(), await panels(headset, 'kit')]
  const bearing = (x, z) => (Math.atan2(x, -z) * 180) / Math.PI
  expect(bearing(facing[0], facing[2])).toBeGreaterThan(90)
  expect(Math.abs(bearing(middle[0] - at[0], middle[2] - at[2]) - bearing(facing[0], facing[2]))).toBeLessThan(10)
})

/** Low, high, wide, deep inside the machine, and hard by a wall. */
const AWKWARD = [
  ['clamp-station', 'clear-jam', 1.15, ['V-1', 'BV-1', 'GUARD', 'OPERATOR']],
  ['pump-skid', 'replace-seal', 1.6, ['V-102', 'V-103', 'SEAL']],
  ['conveyor', 'disconnect-motor', 1.15, ['DS-201', 'TP-LINE', 'HOLE-B', 'START']],
  ['hydraulic-press', 'day-shift', 1.85, ['BOX', 'GAS-VALVE', 'PG-303', 'DIE']],
]

for (const [machine, job, eyes, ids] of AWKWARD) {
  const tag = machine === 'clamp-station' ? [] : ['@long']
  test(`no panel hides the work or sinks into ${machine}, with eyes at ${eyes} m`, { tag }, async ({
    page,
    site,
    player: _,
  }) => {
    const layout = layoutOf(SHIPPED[machine], job)
    const headset = await wears(page, site, layout, { eyes })
    await starts(headset)
    const triangles = await trianglesOf(headset)
    expect(triangles.length).toBeGreaterThan(10_000)
    const faults = []
    for (const part of ids.map((id) => layout.parts.find((one) => one.id === id))) {
      await goesTo(headset, ({ key }) => key === part.id)
      await sees(headset, partName(layout, part.id), 'card')
      await headset.frames(4)
      faults.push(...(await faultsOfPlacing(headset, part, triangles)))
      if (part.id !== ids[0]) continue
      await press(headset, 'Stop and report')
      await finds(headset, 'Close')
      faults.push(...(await faultsOfPlacing(headset, part, triangles)))
      await press(headset, 'Close')
    }
    expect(faults).toEqual([])
  })
}
