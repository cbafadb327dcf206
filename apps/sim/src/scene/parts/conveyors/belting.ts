import { BLACK_STEEL, type Finish, matt, paint, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { type Sheet, steps, type Vertex } from '../../modelling/shapes.ts'

const RUBBER_FACE: Finish = { ...matt('#33363a', 0.6), gloss: 0.2 }
const CARCASS = matt('#17181a')
const BEARING = paint('#3f7a52', 0.5)
export const THICKNESS = 12

/** A pulley that the belt passes: x, y and its radius to the belt's face, negative if it turns anticlockwise. */
export type Wheel = readonly [x: number, y: number, radius: number]
/** A point on the belt, and the angle at which it is heading. */
type Station = readonly [x: number, y: number, heading: number]

const onWheel = ([x, y, r]: Wheel, heading: number): Station => [
  x - r * Math.sin(heading),
  y + r * Math.cos(heading),
  heading,
]

function headingBetween([ax, ay, ar]: Wheel, [bx, by, br]: Wheel): number {
  const sine = (br - ar) / Math.hypot(bx - ax, by - ay)
  return Math.atan2(by - ay, bx - ax) + Math.asin(Math.max(-1, Math.min(1, sine)))
}

/** The way that a taut belt takes from the first wheel to the last. */
export function reeve(wheels: readonly Wheel[]): Station[] {
  return wheels.flatMap((wheel, i) => {
    const [next, after] = [wheels[i + 1], wheels[i + 2]]
    if (!next) return []
    const heading = headingBetween(wheel, next)
    const [[ax, ay], [bx, by]] = [onWheel(wheel, heading), onWheel(next, heading)]
    const strand = steps(
      Math.ceil(Math.hypot(bx - ax, by - ay) / 110),
      (s): Station => [ax + (bx - ax) * s, ay + (by - ay) * s, heading],
    )
    if (!after || next[2] === 0) return strand
    const way = -Math.sign(next[2])
    const turn = (way * (headingBetween(next, after) - heading) + 4 * Math.PI) % (2 * Math.PI)
    return [...strand, ...steps(Math.ceil(turn * 3), (s) => onWheel(next, heading + way * turn * s)).slice(1, -1)]
  })
}

/** Belting along a path, with its thickness on the right of the way that it runs. */
export function belting(m: Modeller, path: readonly Station[], width: number, thickness = THICKNESS): void {
  const sheet = (across: readonly (readonly [depth: number, z: number])[], out: number, nz: number): Sheet =>
    path.map(([x, y, heading]) => {
      const [nx, ny] = [-Math.sin(heading), Math.cos(heading)]
      return across.map(([depth, z]): Vertex => [x - nx * depth, y - ny * depth, z, nx * out, ny * out, nz])
    })
  const face = (depth: number) => steps(3, (s) => [depth, (s - 0.5) * width] as const)
  const edge = (side: number) => steps(1, (s) => [s * thickness, (side * width) / 2] as const)
  m.sheets([sheet(face(0), 1, 0), sheet(face(thickness), -1, 0)], RUBBER_FACE)
  m.sheets(
    BOTH_SIDES.map((side) => sheet(edge(side), 0, side)),
    CARCASS,
  )
}

/** The drum inside a wheel of the belt's path, on a shaft between two flanged bearings so far to each side. */
export function pulley(m: Modeller, [x, y, r]: Wheel, width: number, bearings: number): void {
  const radius = r > 0 ? r - THICKNESS : -r
  m.cylinder(radius, width + 24, STEEL, { at: [x, y, 0], turn: ALONG_Z, sides: 20, bevel: 4 })
  m.cylinder(17, 2 * bearings + 64, STEEL, { at: [x, y, 0], turn: ALONG_Z, sides: 8 })
  for (const side of BOTH_SIDES) {
    m.cylinder(radius * 0.8, 2, BLACK_STEEL, { at: [x, y, side * (width / 2 + 13)], turn: ALONG_Z, sides: 16 })
    m.plate('-78,0,22 0,-48,34 78,0,22 0,48,34', 12, BEARING, { at: [x, y, side * (bearings + 6)], curves: 2 })
    m.cylinder(31, 24, BEARING, { at: [x, y, side * (bearings + 16)], turn: ALONG_Z, bevel: 4 })
  }
  for (const end of BOTH_SIDES) m.hex(16, 9, STEEL, { at: [x + end * 51, y, bearings + 16], turn: ALONG_Z })
}
