import { sampleTrail, unpackTrail } from '@lockstep/protocol/trail'
import { assigns } from '../support/assigned.ts'
import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'
import { clamp } from '../support/trainee.ts'

const placeOf = (id) => clamp.parts.find((part) => part.id === id).at
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1])

test('a trainee’s hand and camera are stored in step with their actions, across a reload', async ({
  site,
  page,
  context,
  player,
}) => {
  const school = await School.open(site)
  const group = await school.startsClass(['First Trainee'])
  await assigns(school.admin, group, { kind: 'practice' })
  await group.trainees[0].lends(context)
  await page.goto(`${site.url}/?quality=low`)
  await page.getByRole('button', { name: /^Start/ }).click()
  await player.still()
  await player.goesTo('SELECTOR')
  await player.taps('SELECTOR', [0, 0, 20])
  await player.goesTo('V-1')
  await player.turns('V-1', 0, 94, 150)

  await page.reload()
  await player.still()
  await player.goesTo('V-1')
  await player.offersHasp(30, 0)
  await player.saved()

  const stored = async () => school.admin.get(`/api/runs/${page.url().split('/').at(-1)}`)
  const { actions } = (await stored()).file
  const [lastTurn, placed] = ['turn', 'place'].map((wanted) => actions.findLast(({ type }) => type === wanted))
  const isLetGo = ({ hand, pressed }) => hand.held === 'HASP' && !pressed
  await expect.poll(async () => unpackTrail((await stored()).trail).some(isLetGo)).toBe(true)
  const points = unpackTrail((await stored()).trail)

  expect(points[0]).toMatchObject({ hand: { chosen: null }, camera: { level: true } })
  const turning = sampleTrail(points, lastTurn.atMs)
  expect(turning).toMatchObject({ pressed: true, hand: { chosen: 'V-1', gripping: 'V-1' } })
  for (const place of [turning.camera.centre, turning.pointer]) expect(apart(place, placeOf('V-1'))).toBeLessThan(0.25)
  const { atMs, hand } = points.find(isLetGo)
  expect(Math.abs(placed.atMs - atMs)).toBeLessThan(500)
  expect(apart([hand.pose.x, hand.pose.y], [placed.x, placed.y])).toBeLessThan(2)
  school.close()
})
