import { type Layout, ofKind, type PartOf, type Point } from '@lockstep/step-engine'
import { paint } from '../../modelling/finishes.ts'
import { mm } from '../rig.ts'

export const FRAME_BLUE = paint('#2c5f8f', 0.45)

/** A conveyor's main sizes, in millimetres. Its `size` is its length, the height of its belt, and the belt's width. */
export interface Bed {
  length: number
  top: number
  width: number
}

export function bedOf({ model, size }: PartOf<'actuator'>): Bed {
  const [length, top, width] = mm(size ?? [model === 'infeed' ? 1.8 : 3, 0.8, 0.5])
  return { length, top, width }
}

/** How far the middle of each stringer is from the middle of the belt. */
export const stringerOf = ({ width }: Pick<Bed, 'width'>): number => width / 2 + 45

/** The belt nearest to a place, if the scenario has one. */
export function beltNear({ parts }: Layout, [x, , z]: Point): PartOf<'actuator'> | undefined {
  const gap = (belt: PartOf<'actuator'>): number =>
    Math.hypot(Math.max(0, Math.abs(belt.at[0] - x) - bedOf(belt).length / 2000), belt.at[2] - z)
  return ofKind(parts, 'actuator')
    .filter(({ model }) => model === 'belt-conveyor' || model === 'infeed')
    .sort((a, b) => gap(a) - gap(b))[0]
}

export function beltWidthNear(layout: Layout, at: Point): number {
  const belt = beltNear(layout, at)
  return belt ? bedOf(belt).width : 500
}

/** The zones that a part's energy reaches. */
export function zonesReachedBy({ parts }: Layout, id: string): PartOf<'zone'>[] {
  return ofKind(parts, 'zone').filter(({ from }) => [from].flat().includes(id))
}

/** A take-up tower, in millimetres from the floor under its weight. The belt comes in and goes out low on its left. */
export const TOWER = { halfWidth: 520, beltIn: 250, beltOut: 50 } as const

/** How far the mesh of a tower is from the middle of its belt. */
export const faceOf = (width: number): number => width / 2 + 110

export const PIN_RADIUS = 16

export function towerOf(layout: Layout, { at, size }: PartOf<'load'>): { height: number; width: number; face: number } {
  const width = beltWidthNear(layout, at)
  return { height: size ? size[1] * 1000 : at[1] * 1000 + 1350, width, face: faceOf(width) }
}

/** The weight, about its middle. */
export const WEIGHT = { width: 520, height: 280, pulley: 340, hook: 560 } as const
