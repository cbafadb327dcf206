import { type Layout, ofKind, type PartOf } from '@lockstep/step-engine'
import { machinePlate } from '../../artwork/signs.ts'
import { GALVANISED, LIGHT_GREY, matt, SAFETY_YELLOW, SLATE } from '../../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { steps } from '../../modelling/shapes.ts'
import { type Model, mm, near, type Rig, type Site } from '../rig.ts'
import { belting, pulley, reeve, type Wheel } from './belting.ts'
import { CARTON, carton } from './carton.ts'
import { frame, roller, STRINGER_DROP, trestle } from './frame.ts'
import { GLAND, gearmotor } from './gearmotor.ts'
import { meshPanel } from './hood.ts'
import { type Bed, bedOf, FRAME_BLUE, stringerOf, TOWER, zonesReachedBy } from './plan.ts'
import { nipWarning } from './signs.ts'
import { travelOf } from './travel.ts'

type Conveyor = PartOf<'actuator'>

const DRUM = 100
const MARK_PITCH = 400
const TABLE = 480

/** How far to the right the belt meets the tower of its take-up, if one stands in line beyond its head. */
function towerSide({ parts }: Layout, { at }: Conveyor, { length }: Bed): number | undefined {
  return ofKind(parts, 'load')
    .filter((load) => load.model === 'take-up-weight' && Math.abs(load.at[2] - at[2]) < 0.05)
    .map((load) => (load.at[0] - at[0]) * 1000 - TOWER.halfWidth)
    .find((x) => x > length / 2 + 100 && x < length / 2 + 1500)
}

/** The belt round its head and tail, and down to the take-up and back if there is one. */
function loop(m: Modeller, bed: Bed, tower?: number): void {
  const { length, top, width } = bed
  const [end, z] = [length / 2 - DRUM, stringerOf(bed)]
  const tail: Wheel = [-end, top - DRUM, DRUM]
  const head: Wheel = [end, top - DRUM, DRUM]
  for (const wheel of [tail, head]) pulley(m, wheel, width, z + 6)
  // Cheeks close the nips, where the belt runs onto each drum.
  for (const [x] of [tail, head])
    for (const side of BOTH_SIDES)
      m.box([280, 56, 6], SAFETY_YELLOW, { at: [x - Math.sign(x) * 40, top - 30, side * (z - 12)], bevel: 2 })
  if (tower === undefined) {
    belting(m, reeve([tail, head, tail, head]).slice(0, -Math.ceil((2 * end) / 110)), width)
    return
  }
  const away: Wheel = [end + DRUM + 60, TOWER.beltIn + 60, -60]
  const back: Wheel = [end - 30, TOWER.beltOut + 70, 70]
  const snub: Wheel = [end - 150, top - 2 * DRUM - 50, -50]
  belting(m, reeve([[tower, TOWER.beltOut, 0], back, snub, tail, head, away, [tower, TOWER.beltIn, 0]]), width)
  for (const wheel of [away, back]) pulley(m, wheel, width, z + 6)
  roller(m, snub[0], snub[1], width, 50)
  const [left, height] = [end - 170, top - 2 * DRUM]
  for (const side of BOTH_SIDES) {
    for (const [x, y] of [away, back]) m.box([170, y + 60, 10], FRAME_BLUE, { at: [x, y / 2 + 30, side * z] })
    m.group({ at: [(left + tower) / 2, height / 2, side * (z + 52)] }, () => meshPanel(m, tower - left, height))
  }
}

/** Gravity rollers beyond the head, where cartons wait to be lifted off. */
function runOut(m: Modeller, { length, top, width }: Bed): void {
  const [start, z] = [length / 2, stringerOf({ width })]
  for (const x of steps(5, (s) => start + 40 + s * (TABLE - 100))) roller(m, x, top - 26, width, 25)
  for (const side of BOTH_SIDES)
    m.box([TABLE, 80, 14], GALVANISED, { at: [start + TABLE / 2 - 10, top - 42, side * z], bevel: 2 })
  m.box([14, 150, 2 * z + 14], SAFETY_YELLOW, { at: [start + TABLE - 10, top - 5, 0] })
  trestle(m, start + TABLE - 110, top - 80, z)
  carton(m, { at: [start + TABLE - 20 - CARTON.length / 2, top, 0] })
}

/** The tunnel that cartons come out of, and the queue of them between the guides. */
function queue(m: Modeller, { length, top, width }: Bed): void {
  const [start, z] = [-length / 2, stringerOf({ width })]
  m.box([460, 420, 2 * z + 70], LIGHT_GREY, { at: [start + 210, top + 155, 0], bevel: 14 })
  m.box([470, 36, 2 * z + 80], SLATE, { at: [start + 210, top + 365, 0], bevel: 6 })
  m.print(nipWarning(), 280, { at: [start + 210, top + 180, z + 36] })
  for (const strip of steps(5, (s) => (s - 0.5) * (width - 80)))
    m.block([4, 290, width / 6 - 5], matt('#1c1e21'), [start + 443, top + 150, strip])
  for (const side of BOTH_SIDES) {
    m.box([length - 460, 34, 12], GALVANISED, { at: [210, top + 50, side * (width / 2 - 10)], cut: 200 })
    for (const x of [start + 620, -start - 300])
      m.hose(
        `${x},${top - 60},${side * (z + 10)} ${x},${top + 34},${side * z} ${x},${top + 50},${side * (z - 50)}`,
        6,
        GALVANISED,
        6,
        6,
      )
  }
  for (let x = -start - 220, i = 0; x > start + 380; x -= CARTON.length + 25 + (i++ % 2) * 70)
    carton(m, { at: [x, top, i ? 18 * (-1) ** i : 0], turn: [0, i ? 3 * (-1) ** i : 0, 0] })
}

function conveyor({ m, layout }: Site, part: Conveyor, motorScale: number, extras: (bed: Bed) => void): Rig {
  const bed = bedOf(part)
  const { length, top, width } = bed
  const shaft = [length / 2 - DRUM, top - DRUM, stringerOf(bed) + 56] as const
  m.fixed('machine', { at: mm(part.at) }, () => {
    frame(m, bed)
    m.group({ at: shaft, scale: motorScale }, () => gearmotor(m))
    extras(bed)
  })
  // Painted marks are all that moves of the belt: a row of them slides one pitch, and starts again.
  const marks = m.moving({ at: mm(part.at) }, () => {
    for (let x = DRUM - length / 2; x < length / 2 - DRUM - MARK_PITCH; x += MARK_PITCH) {
      m.block([46, 13, 70], matt('#d9d6c6'), [x, top - 5.5, width / 2 - 34])
      m.block([14, 1, width - 70], matt('#5b5f63'), [x, top + 0.4, -35])
    }
  })
  const travel = travelOf(layout, part)
  const [x, y, z] = GLAND.map((offset, i) => (shaft[i] ?? 0) + offset * motorScale)
  return {
    flow: [
      near(part.at, x, y, z),
      near(part.at, ...shaft),
      near(part.at, shaft[0], top),
      near(part.at, -shaft[0], top),
    ],
    pose(now) {
      marks.position.x = (travel(now) % MARK_PITCH) / 1000
    },
  }
}

export const infeed: Model<Conveyor> = (site, part) =>
  conveyor(site, part, 0.62, (bed) => {
    loop(site.m, bed)
    queue(site.m, bed)
  })

export const beltConveyor: Model<Conveyor> = (site, part) => {
  const { m, layout } = site
  const { length, top } = bedOf(part)
  const rig = conveyor(site, part, 1, (bed) => {
    loop(m, bed, towerSide(layout, part, bed))
    runOut(m, bed)
    m.group({ at: [0, top - STRINGER_DROP - 135, stringerOf(bed) + 42] }, () => {
      m.box([490, 140, 6], FRAME_BLUE, { bevel: 2 })
      m.print(machinePlate(layout.machineTag, layout.words.machine), 470, { at: [0, 0, 4] })
    })
  })
  const load = m.moving({ at: mm(part.at) }, () => carton(m, { at: [-length / 2 - 220, top, 0], scale: 0.98 }))
  const trip = length + 200 + TABLE - CARTON.length / 2
  const zones = zonesReachedBy(layout, part.id)
  const travel = travelOf(layout, part)
  const feeds = ofKind(layout.parts, 'actuator').filter(({ startAfter }) => startAfter === part.id)
  let [setOffAt, lastRun] = [-Infinity, 0]
  return {
    ...rig,
    pose(now) {
      rig.pose?.(now)
      const [run, speed] = [travel(now), now.view.dials.speeds[part.id] ?? 0]
      // One carton at a time goes from the queue to the run-out, and none follows it once the line is stopping.
      const fed = [part, ...feeds].every(({ id }) => now.view.dials.speeds[id] === 1)
      if (fed && run > lastRun && run - setOffAt > trip) setOffAt = run
      lastRun = run
      const jammed = zones.some(({ id }) => now.view.positions[id] === 'jammed')
      if (speed === 0 || jammed) setOffAt = -Infinity
      load.visible = run > setOffAt && run - setOffAt < trip
      load.position.x = Math.min(trip, run - setOffAt) / 1000
    },
  }
}
