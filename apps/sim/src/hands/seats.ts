/** Which of a hasp's holes each device hangs from, in millimetres from the top of its jaws. */
export const HASP_HOLES = {
  trainee: { x: -11.5, y: -111 },
  'co-worker': { x: -11.5, y: -77 },
  tag: { x: 11.5, y: -111 },
} as const

/** How close a padlock or tag has to come for the hand to find a hole by feel. No grade depends on it. */
const REACH_MM = 48

/** Whether a point is at a hasp that hangs from the origin, anywhere from its jaws to its last hole. */
export function isAtHasp(x: number, y: number): boolean {
  return Math.hypot(x, y - Math.max(HASP_HOLES.tag.y, Math.min(0, y))) <= REACH_MM
}

export function isAtLockHole(x: number, y: number): boolean {
  return Math.hypot(x, y) <= REACH_MM
}
