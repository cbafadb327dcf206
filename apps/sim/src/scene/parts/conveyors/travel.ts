import type { Layout, PartOf } from '@lockstep/step-engine'
import { MathUtils } from 'three'
import { cuedAt } from '../general/cued.ts'
import type { Frame } from '../rig.ts'

/** Millimetres a second, at full speed. */
export const BELT_SPEED = 400
/** How far a belt drags what it has caught, in millimetres. */
const SNATCH = 400
const LONGEST_FRAME_MS = 250

/** Gives how many millimetres a belt has run. */
export function travelOf(layout: Layout, { id }: PartOf<'actuator'>): (frame: Frame) => number {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)')
  const played = cuedAt(layout, id)
  let [run, lastAt] = [0, 0]
  return (frame) => {
    const now = performance.now()
    const speed = frame.view.dials.speeds[id] ?? 0
    // Coasting is always shown: it soon ends, and the trainee has to watch for that.
    const shown = speed === 1 && reducedMotion.matches ? 0 : speed
    run += (shown * BELT_SPEED * Math.min(LONGEST_FRAME_MS, now - lastAt)) / 1000
    lastAt = now
    return frame.ease(`${id} travel`, run, 30) + SNATCH * MathUtils.smoothstep(played(frame, 'snag', 1200), 0, 0.6)
  }
}
