import { BLACK_STEEL, GALVANISED, metal, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { steps } from '../../modelling/shapes.ts'
import { THICKNESS } from './belting.ts'
import { type Bed, FRAME_BLUE, stringerOf } from './plan.ts'

const ROLLER = metal('#c3c8cc', 0.4, 0.3, 0.8)
/** How far the middle of a stringer is below the belt. The gap above it lets a clamp reach under the belt. */
export const STRINGER_DROP = 125

export function roller(m: Modeller, x: number, y: number, width: number, radius = 30): void {
  m.cylinder(radius, width + 30, ROLLER, { at: [x, y, 0], turn: ALONG_Z, sides: 10, bevel: 3 })
  m.cylinder(8, width + 84, BLACK_STEEL, { at: [x, y, 0], turn: ALONG_Z, sides: 6 })
}

/** A pair of legs with their tie and feet. */
export function trestle(m: Modeller, x: number, height: number, spread: number): void {
  for (const side of BOTH_SIDES) {
    const z = side * spread
    m.box([60, height - 50, 50], FRAME_BLUE, { at: [x, height / 2 + 25, z], bevel: 5, cut: 90 })
    m.cylinder(10, 44, STEEL, { at: [x, 30, z], sides: 6 })
    m.hex(28, 12, STEEL, { at: [x, 43, z] })
    m.box([120, 10, 90], GALVANISED, { at: [x, 5, z], bevel: 2 })
    for (const end of BOTH_SIDES) m.hex(17, 10, STEEL, { at: [x + end * 42, 15, z] })
    m.plate('-110,0 110,0 30,-110 -30,-110', 6, FRAME_BLUE, { at: [x, height, z + side * 27] })
  }
  m.box([40, 50, 2 * spread - 50], FRAME_BLUE, { at: [x, 360, 0], bevel: 4, cut: 150 })
  for (const [dx, dy] of [
    [-55, 22],
    [55, 22],
    [0, 80],
  ] as const)
    m.hex(15, 8, STEEL, { at: [x + dx, height - dy, spread + 33], turn: ALONG_Z })
}

/** Channel stringers on legs, with the carrying idlers on brackets above them. */
export function frame(m: Modeller, bed: Bed): void {
  const { length, top, width } = bed
  const [y, z] = [top - STRINGER_DROP, stringerOf(bed)]
  for (const side of BOTH_SIDES) {
    m.box([length - 20, 130, 12], FRAME_BLUE, { at: [0, y, side * z], bevel: 2, cut: 90 })
    for (const edge of BOTH_SIDES)
      m.box([length - 20, 8, 44], FRAME_BLUE, { at: [0, y + edge * 63, side * (z + 14)], bevel: 2, cut: 160 })
  }
  const span = Math.max(0, length - 600)
  for (const x of steps(Math.max(1, Math.round(span / 300)), (s) => (s - 0.5) * span)) {
    roller(m, x, top - THICKNESS - 30, width)
    for (const side of BOTH_SIDES)
      m.plate('-34,-24 34,-24 14,16,8 -14,16,8', 5, GALVANISED, { at: [x, top - 38, side * (z - 8)], curves: 1 })
  }
  for (const x of steps(Math.max(1, Math.round(span / 1200)), (s) => (s - 0.5) * span)) trestle(m, x, y - 65, z)
}
