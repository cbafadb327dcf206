import type { Point } from '@lockstep/step-engine'
import { BLACK_STEEL, metal, paint, plastic, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, type Modeller, type Place } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'

export const PRESS_BLUE = paint('#35678c', 0.45)
export const MACHINED = metal('#a6aaad', 0.75, 0.55, 0.6)
export const ZINC = metal('#c9c6b4', 0.45, 0.35, 0.85)
export const OIL = plastic('#7a4a0c')

/** What stretches a model, drawn at its usual size in millimetres, to the size that a scenario gives in metres. */
export function stretchTo(size: Point | undefined, [width, height, depth]: Vec3): Vec3 {
  return size ? [(size[0] * 1000) / width, (size[1] * 1000) / height, (size[2] * 1000) / depth] : [1, 1, 1]
}

/** A cap screw's head on a face that looks at the trainee. */
export function capScrew(m: Modeller, at: Vec3, radius = 9): void {
  m.cylinder(radius, radius, BLACK_STEEL, { at, turn: ALONG_Z, sides: 8 })
}

/** A stud with its washer and nut, standing on y = 0. */
export function stud(m: Modeller, flats: number, place: Place): void {
  m.group(place, () => {
    m.cylinder(flats * 0.72, flats * 0.1, STEEL, { at: [0, flats * 0.05, 0], sides: 10 })
    m.hex(flats, flats * 0.55, STEEL, { at: [0, flats * 0.37, 0] })
    m.cylinder(flats * 0.3, flats * 0.9, BLACK_STEEL, { at: [0, flats * 0.45, 0], sides: 6 })
  })
}
