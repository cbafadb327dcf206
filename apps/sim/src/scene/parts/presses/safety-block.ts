import { type Layout, ofKind } from '@lockstep/step-engine'
import type { Group } from 'three'
import * as F from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { steps } from '../../modelling/shapes.ts'
import { carriedDevice, type Extras } from '../devices.ts'
import type { Frame } from '../rig.ts'
import { blockRating } from './labels.ts'
import { DAYLIGHT, GRIP, headroomAt } from './plan.ts'
import { creepOf, RESTS } from './ram-travel.ts'

const HALF = 55
const EXTRUSION = F.paint('#e3e6e6', 0.2)
const END_PLATE = F.enamel('#c3161c')
/** From the top of the body to a raised ram, which the screw makes up. */
const SCREW_ROOM = 150
const FOOT: Vec3 = [0, -GRIP.up, -GRIP.out]
const EYE: Vec3 = [-30, 170, HALF + 14]
/** It runs in from an edge, and thins as it goes. */
const CRACK =
  '51,398 38,392 31,383 17,381 8,371 -6,369 -13,360 -34,354 -12,357 -5,366 10,367 18,377 26,378 24,358 30,377 41,386 51,390'

const seatsIn = ({ parts }: Layout) => ofKind(parts, 'support').filter(({ model }) => model === 'block-seat')

/** Props are cut to suit the first seat. */
function headroomIn(layout: Layout): number {
  const [seat] = seatsIn(layout)
  return seat ? headroomAt(layout, seat) : DAYLIGHT
}

/** In the hand, a prop stays outside the press and its guard, on the line of sight to its seat. */
function holdClear(id: string, { hand, eye }: Frame, body: Group): void {
  if (hand?.held === id) body.position.lerp(eye, 0.16)
}

/** An aluminium column between two end plates, with a handle at its side and an eye for a tag. */
function column(m: Modeller, height: number): void {
  m.box([HALF * 2, height - 28, HALF * 2], EXTRUSION, { at: [0, height / 2, 0], bevel: 10, cut: 60 })
  for (const y of [7, height - 7]) m.box([136, 14, 136], END_PLATE, { at: [0, y, 0], bevel: 3 })
  m.cylinder(44, 24, F.BLACK_STEEL, { at: [0, height + 12, 0], sides: 18, bevel: 4 })
  m.print(blockRating(), 86, { at: [0, height * 0.6, HALF + 0.6] })
  const y = height * 0.6
  m.hose(`52,${y - 60},20 80,${y - 56},20 88,${y},20 80,${y + 56},20 52,${y + 60},20`, 6, F.BLACK_PLASTIC, 14)
  m.rod(
    steps(8, (s): Vec3 => [EYE[0], EYE[1] + 8 + 10 * Math.cos(s * Math.PI), HALF + 20 * Math.sin(s * Math.PI)]),
    2.5,
    F.STEEL,
  )
}

/** The screw hangs from y = 0, the top of its head, and is turned by a bar. */
function screw(m: Modeller): void {
  m.cylinder(58, 20, F.BLACK_STEEL, { at: [0, -10, 0], sides: 20, bevel: 3 })
  m.cylinder(36, 28, F.STEEL, { at: [0, -34, 0], sides: 18, bevel: 2 })
  m.lathe(
    steps(30, (s): Vec3 => [Math.round(s * 30) % 2 ? 23 : 28, -SCREW_ROOM - 18 + s * 120, 0]),
    F.STEEL,
  )
  m.cylinder(6, 150, F.CHROME, { at: [0, -34, 0], turn: ALONG_Z, sides: 8 })
  for (const end of BOTH_SIDES) m.ball(11, F.LOCKOUT_RED, { at: [0, -34, end * 75] })
}

export const safetyBlock = carriedDevice((m, { id }, layout): Extras => {
  const headroom = headroomIn(layout)
  const height = headroom - SCREW_ROOM
  m.group({ at: FOOT }, () => column(m, height))
  const head = m.moving({ at: [FOOT[0], FOOT[1] + headroom, FOOT[2]] }, () => screw(m))
  const crack = m.moving({ at: FOOT }, () =>
    m.plate(CRACK, 1, F.RUBBER, { at: [-6, 0, HALF + 0.8], scale: [1, height / 450, 1] }),
  )
  const seats = seatsIn(layout).map((seat) => ({ id: seat.id, crept: creepOf(layout, seat.from) }))
  return {
    pieces: [head, crack],
    hole: [EYE[0], EYE[1] + FOOT[1], EYE[2] + FOOT[2]],
    pose(frame, body) {
      const { view, ease } = frame
      holdClear(id, frame, body)
      const seat = seats.find((one) => one.id === view.devices[id]?.on)
      const tight = seat && view.positions[seat.id] === 'tight'
      const down = ease(`${id} screw`, Math.max(seat?.crept(view) ?? 0, tight ? RESTS.tight : RESTS.slack), 220)
      head.position.y = -down / 1000
      head.rotation.y = 1.1 - down * 0.14
      // Only an inspection finds the crack, so it is not drawn before one.
      crack.visible = view.positions[id] === 'damaged'
    },
  }
})

const END_GRAIN = F.matt('#8f6b40', 0.9)
const SPLIT = F.matt('#4a3520')

/** A sawn offcut: split, knotted, short of the ram, and with no rating on it. */
export const timber = carriedDevice((m, { id }, layout): Extras => {
  const height = headroomIn(layout) - RESTS.slack
  m.group({ at: FOOT, turn: [0, 8, 0] }, () => {
    m.box([100, height, 100], F.WOOD, { at: [0, height / 2, 0], cut: 50 })
    m.block([94, 1, 94], END_GRAIN, [0, height, 0])
    for (const [i, x] of [-38, -24, -6, 15, 27, 41].entries())
      m.block([1.6, height * (0.5 + (i % 3) * 0.15), 0.6], END_GRAIN, [x, height * (0.44 + (i % 2) * 0.12), 50])
    m.plate('-5,0 4,0 1,-70 3,-120 -1,-190 -2,-110', 1, SPLIT, { at: [6, height - 2, 50.4] })
    m.cylinder(11, 1, SPLIT, { at: [-16, height * 0.35, 50.4], turn: ALONG_Z, scale: [1, 1, 1.7] })
  })
  return { pose: (frame, body) => holdClear(id, frame, body) }
})
