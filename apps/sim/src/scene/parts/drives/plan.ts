import { type Layout, ofKind, type Pair, type PartOf, type Point } from '@lockstep/step-engine'
import type { Vec3 } from '../../modelling/piece.ts'
import { mm } from '../rig.ts'

export const CABINET = { width: 600, height: 900, depth: 250 } as const
/** From the face of a terminal block to the plate that it is mounted on, in millimetres. */
export const BLOCK_DEPTH = 60
export const TERMINAL_PITCH = 42

/** The drive whose cabinet a place is in or on. */
export function cabinetAt({ parts }: Layout, [x, y, z]: Point): PartOf<'passage'> | undefined {
  return ofKind(parts, 'passage').find(
    ({ model, at }) =>
      model === 'drive' &&
      Math.abs(at[0] - x) * 2000 < CABINET.width &&
      Math.abs(at[1] - y) * 2000 < CABINET.height &&
      Math.abs(at[2] - z) * 1000 <= CABINET.depth,
  )
}

export const doorsOf = ({ parts }: Layout): PartOf<'guard'>[] =>
  ofKind(parts, 'guard').filter(({ model }) => model === 'panel-door')

export const doorSize = ({ size = [0.58, 0.6, 0.02] }: PartOf<'guard'>): Vec3 => mm(size)

/** How far along its block a terminal is, in millimetres from the middle. */
export const terminalX = (index: number, count: number): number => (index - (count - 1) / 2) * TERMINAL_PITCH

/** Which side of a place the meter is held: towards the middle of a cabinet, and otherwise on the right. */
export function meterSide(layout: Layout, at: Point): 1 | -1 {
  return (cabinetAt(layout, at)?.at[0] ?? at[0]) < at[0] ? -1 : 1
}

/** The two terminals of each pair, counted from the left of their block. */
export const TERMINALS_OF: Record<Pair, readonly [number, number]> = {
  'L1-L2': [0, 1],
  'L1-L3': [0, 2],
  'L2-L3': [1, 2],
  'L1-G': [0, 3],
  'L2-G': [1, 3],
  'L3-G': [2, 3],
  'L-N': [0, 1],
  'L-G': [0, 2],
  'N-G': [1, 2],
  DC: [0, 1],
  'DC+G': [0, 2],
  'DC-G': [1, 2],
}
