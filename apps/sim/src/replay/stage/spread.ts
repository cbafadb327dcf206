import type { Spot } from '../../hands/seats.ts'

/** The golden angle, so that no two steps of the spiral line up. */
const TURN = 2.4
const MOST_STEPS = 200

/** A place for each spot's label: as near to it as keeps `gap` from the other labels, and from what is `taken`. */
export function spread(spots: readonly Spot[], gap: number, taken: readonly Spot[]): Spot[] {
  const placed = [...taken]
  for (const spot of spots) {
    let at = spot
    const isTaken = (): boolean => placed.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < gap)
    for (let step = 1; step < MOST_STEPS && isTaken(); step++) {
      const reach = gap * 0.4 * Math.sqrt(step)
      at = { x: spot.x + reach * Math.cos(step * TURN), y: spot.y + reach * Math.sin(step * TURN) }
    }
    placed.push(at)
  }
  return placed.slice(taken.length)
}
