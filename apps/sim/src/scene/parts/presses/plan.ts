import { type Layout, listOf, ofKind, type PartOf, type Point } from '@lockstep/step-engine'
import type { Vec3 } from '../../modelling/piece.ts'
import { stretchTo } from './hardware.ts'

/** A four-column press, in millimetres from the floor under its middle. */
export const PRESS = {
  size: [1560, 3200, 900],
  columns: { x: 640, z: 280, radius: 62 },
  bed: 800,
  bolster: 900,
  crown: [2150, 2600],
} as const

/** From the bolster to the underside of a raised ram, which a die set and its blocks share. */
export const DAYLIGHT = 600
/** The share of the daylight that each half of the die takes. */
export const DIE_SHARE = 0.27
export const DIE_SIZE: Vec3 = [480, DAYLIGHT, 420]

/** A prop is carried by the middle of its front, so many millimetres above and before where it stands. */
export const GRIP = { up: 240, out: 55 } as const

/** The press that stands round this place, with how far it is stretched. */
export function pressAround({ parts }: Layout, [x, , z]: Point): { at: Point; stretch: Vec3 } | undefined {
  return ofKind(parts, 'actuator')
    .filter(({ model }) => model === 'press')
    .map(({ at, size }) => ({ at, stretch: stretchTo(size, PRESS.size) }))
    .find(
      ({ at, stretch }) =>
        Math.abs(x - at[0]) * 1000 < PRESS.size[0] * stretch[0] * 0.6 &&
        Math.abs(z - at[2]) * 1000 < PRESS.size[2] * stretch[2] * 0.6,
    )
}

/** The millimetres from a place in a press up to its crown. */
export function crownAbove(layout: Layout, at: Point): number | undefined {
  const press = pressAround(layout, at)
  return press && PRESS.crown[0] * press.stretch[1] - (at[1] - press.at[1]) * 1000
}

export function zonesUnder({ parts }: Layout, load: string): PartOf<'zone'>[] {
  return ofKind(parts, 'zone').filter(({ from }) => listOf(from).includes(load))
}

/** The millimetres between a seat and the raised load over it. */
export function headroomAt({ parts }: Layout, seat: PartOf<'support'>): number {
  const load = ofKind(parts, 'load').find(({ id }) => id === seat.from)
  return Math.max(300, load ? (load.at[1] - seat.at[1]) * 1000 : DAYLIGHT)
}
