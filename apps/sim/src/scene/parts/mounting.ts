import type { Point } from '@lockstep/step-engine'
import { BLACK_PLASTIC, GALVANISED, SLATE, STEEL } from '../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import { mm } from './rig.ts'

/** Anything nearer to the wall than this, in metres, is fixed to it. */
const WALL_REACH = 0.32
export const isOnWall = ([, , z]: Point): boolean => z <= WALL_REACH

/** A conduit down the wall to the floor, from a gland at this height. Lengths are in millimetres, in the room. */
export function conduitDown(m: Modeller, x: number, y: number, z: number, radius = 10): void {
  const out = radius + 5
  m.hex(radius * 2.9, 16, BLACK_PLASTIC, { at: [x, y - 8, z] })
  m.hose(`${x},${y},${z} ${x},${y - 50},${z} ${x},${y - 130},${out} ${x},${y - 190},${out}`, radius, GALVANISED, 8)
  m.cylinder(radius, y - 190, GALVANISED, { at: [x, (y - 190) / 2, out], sides: 8 })
  for (let clip = y - 260; clip > 100; clip -= 520)
    m.box([radius * 4, 16, out + radius + 2], STEEL, { at: [x, clip, out] })
}

/** A post from the floor to this height, with its front at `z`. Its cable runs inside. */
export function post(m: Modeller, x: number, top: number, z: number): void {
  m.group({ at: [x, 0, z - 30] }, () => {
    m.box([60, top, 60], SLATE, { at: [0, top / 2, 0], bevel: 6 })
    m.box([64, 8, 64], BLACK_PLASTIC, { at: [0, top + 2, 0], bevel: 3 })
    m.box([200, 12, 200], SLATE, { at: [0, 6, 0], bevel: 3 })
    m.plate('-80,12 80,12 30,100 -30,100', 8, SLATE)
    for (const across of BOTH_SIDES)
      for (const out of BOTH_SIDES) m.hex(19, 12, STEEL, { at: [across * 75, 18, out * 75] })
  })
}

/** Two channels that stand something off the wall, where its back does not reach. */
export function standOff(m: Modeller, at: Point, width: number, height: number, depth: number): void {
  const [x, y, z] = mm(at)
  const gap = z - depth
  if (gap < 1) return
  for (const side of BOTH_SIDES)
    m.box([width + 24, 30, gap], GALVANISED, {
      at: [x, y + side * (height / 2 - 30), gap / 2],
      bevel: Math.min(2, gap / 3),
    })
}
