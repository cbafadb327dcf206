import type { Point } from '@lockstep/step-engine'
import { GALVANISED, paint } from '../../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'

export const SWITCHGEAR_GREY = paint('#8f989e', 0.22)

/** An enclosure reaches back to the wall if that is near, and is otherwise of a usual depth. In millimetres. */
export const depthAt = ([, , out]: Point): number => (out < 0.26 ? Math.max(60, out * 1000) : 150)

/** A steel box whose lid's face is centred on the origin, with a conduit hub above and below. */
export function enclosure(m: Modeller, width: number, height: number, depth: number): void {
  m.box([width - 8, height - 8, depth - 14], SWITCHGEAR_GREY, { at: [0, 0, -7 - depth / 2], bevel: 4, cut: 60 })
  m.box([width, height, 16], SWITCHGEAR_GREY, { at: [0, 0, -8], bevel: 4, cut: 40 })
  for (const side of BOTH_SIDES) {
    m.hex(40, 14, GALVANISED, { at: [0, side * (height / 2 + 3), -depth / 2] })
    m.cylinder(6, 56, GALVANISED, { at: [-width / 2 - 2, side * height * 0.3, -12], sides: 8, bevel: 1 })
  }
}
