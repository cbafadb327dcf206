import type { Frame } from '../rig.ts'

/** Far below a real motor's, which the eye could not follow. */
const TURNS_A_SECOND = 1.4

/** Gives the angle, in radians, that a motor's shaft has reached. */
export const turning =
  (motor: string) =>
  ({ view, travelled }: Frame): number =>
    travelled(`${motor} shaft`, (view.dials.speeds[motor] ?? 0) * TURNS_A_SECOND * 2 * Math.PI)
