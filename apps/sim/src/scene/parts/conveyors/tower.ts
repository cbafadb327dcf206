import { hazardStripes } from '../../artwork/signs.ts'
import { BLACK_STEEL, GALVANISED, paint, SAFETY_YELLOW, STEEL } from '../../modelling/finishes.ts'
import { BOTH_SIDES, FACING_UP, type Modeller } from '../../modelling/modeller.ts'
import { steps } from '../../modelling/shapes.ts'
import { belting, pulley, reeve, type Wheel } from './belting.ts'
import { FRAME_BLUE, TOWER, WEIGHT } from './plan.ts'
import { weightWarning } from './signs.ts'

/** Half the gap between the two strands that the weight hangs in. */
export const BIGHT = 150
const BEND = 110
const POST = 70
const BACK_SHEET = { ...paint('#dfe2e0', 0.2), glow: 0.1 }

/** The height of the two bend pulleys that the bight hangs from. */
export const bendsOf = (height: number): number => height - 300

/** The belt comes in low, climbs to a bend pulley on each side of the bight, and goes back under the floor plate. */
function reeving(m: Modeller, height: number, width: number, face: number): void {
  const { halfWidth, beltIn, beltOut } = TOWER
  const [y, outer] = [bendsOf(height), BIGHT + 2 * BEND]
  const rising: Wheel = [-outer - 60, beltIn + 60, -60]
  const left: Wheel = [-BIGHT - BEND, y, BEND]
  const right: Wheel = [BIGHT + BEND, y, BEND]
  const leaving: Wheel = [outer - 60, beltOut + 60, 60]
  belting(m, reeve([[-halfWidth, beltIn, 0], rising, left, [-BIGHT, y - 10, 0]]), width)
  belting(m, reeve([[BIGHT, y - 10, 0], right, leaving, [-halfWidth, beltOut, 0]]), width)
  for (const wheel of [rising, left, right, leaving]) pulley(m, wheel, width, face - 40)
  for (const side of BOTH_SIDES) {
    const z = side * (face - 46)
    m.box([2 * halfWidth - 2 * POST, 100, 12], FRAME_BLUE, { at: [0, y, z] })
    for (const [x, top] of [rising, leaving]) m.box([160, top + 50, 12], FRAME_BLUE, { at: [x, top / 2 + 25, z] })
  }
  m.box([2 * outer - 140, 8, width + 90], GALVANISED, { at: [-60, 80, 0] })
  for (const z of steps(2, (s) => (s - 0.5) * width))
    m.print(hazardStripes(), 2 * outer - 160, { at: [-60, 85, z], turn: FACING_UP, scale: [1, 2, 1] })
}

/** The guarded frame, about the floor under the weight. `pins` is the height of the beam that the pins go through. */
export function tower(m: Modeller, height: number, width: number, face: number, pins: number): void {
  const { halfWidth } = TOWER
  const [x, z, span] = [halfWidth - POST / 2, face - POST / 2, 2 * (halfWidth - POST)]
  reeving(m, height, width, face)
  for (const side of BOTH_SIDES) {
    for (const end of BOTH_SIDES) {
      m.box([POST, height, POST], FRAME_BLUE, { at: [end * x, height / 2, side * z], bevel: 6 })
      m.box([140, 12, 140], FRAME_BLUE, { at: [end * x, 6, side * z] })
      m.hex(20, 14, STEEL, { at: [end * (x + 52), 19, side * (z + 52)] })
      m.block(
        [24, bendsOf(height) - 60, 24],
        GALVANISED,
        [end * (WEIGHT.width / 2 + 36), bendsOf(height) / 2 - 30, side * (width / 2 + 30)],
        200,
      )
    }
    m.box([span, 110, POST], FRAME_BLUE, { at: [0, height - 55, side * z], bevel: 6 })
    m.box([span, 76, 40], FRAME_BLUE, { at: [0, pins - 12, side * (face - 20)], bevel: 4, cut: 60 })
    m.box([POST, 110, 2 * (face - POST)], FRAME_BLUE, { at: [side * x, height - 55, 0], bevel: 6 })
    m.box([span, 40, 20], SAFETY_YELLOW, { at: [0, 30, side * (face - 6)], cut: 200 })
    const foot = side < 0 ? TOWER.beltIn + 60 : 30
    m.wireMesh(2 * (face - POST), height - 110 - foot, BLACK_STEEL, {
      at: [side * (halfWidth - 4), (height - 110 + foot) / 2, 0],
      turn: [0, side * 90, 0],
    })
  }
  // Dark mesh and a pale back, so that the weight and its chain show from outside.
  m.wireMesh(span, height - 140, BLACK_STEEL, { at: [0, height / 2 - 40, face - 4] })
  m.box([span, height - 140, 4], BACK_SHEET, { at: [0, height / 2 - 40, 4 - face], bevel: 0 })
  for (const side of BOTH_SIDES)
    m.box([22, height - 160, 20], SAFETY_YELLOW, { at: [side * (span / 2 - 11), height / 2 - 30, face - 6], cut: 200 })
  m.box([90, 90, 2 * (face - POST)], FRAME_BLUE, { at: [0, height - 45, 0], bevel: 6 })
  m.print(hazardStripes(), span - 20, { at: [0, height - 55, face + 1] })
  m.block([276, 124, 3], SAFETY_YELLOW, [-span / 2 + 160, bendsOf(height) - 260, face])
  m.print(weightWarning(), 270, { at: [-span / 2 + 160, bendsOf(height) - 260, face + 2.5] })
}
