import type { Layout, PartOf } from '@lockstep/step-engine'
import { MathUtils } from 'three'
import { cuedAt } from '../general/cued.ts'
import type { Frame } from '../rig.ts'

/** Millimetres a second, at full speed. */
export const BELT_SPEED = 400
/** How far a belt drags what it has caught, in millimetres. */
const SNATCH = 400

/** Gives how many millimetres a belt has run. */
export function travelOf(layout: Layout, { id }: PartOf<'actuator'>): (frame: Frame) => number {
  const played = cuedAt(layout, id)
  return (frame) =>
    frame.travelled(`${id} belt`, (frame.view.dials.speeds[id] ?? 0) * BELT_SPEED) +
    SNATCH * MathUtils.smoothstep(played(frame, 'snag', 1200), 0, 0.6)
}
