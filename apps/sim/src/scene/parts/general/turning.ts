import type { Frame } from '../rig.ts'

/** Far below a real motor's, which the eye could not follow. */
const TURNS_A_SECOND = 1.4

/** Gives the angle, in radians, that a motor's shaft has reached. */
export function turning(motor: string): (frame: Frame) => number {
  let [angle, lastAt] = [0, 0]
  return ({ view, ease }) => {
    const now = performance.now()
    angle += (view.dials.speeds[motor] ?? 0) * Math.min(0.1, (now - lastAt) / 1000) * TURNS_A_SECOND * 2 * Math.PI
    lastAt = now
    return ease(`${motor} shaft`, angle * 100, 30) / 100
  }
}
