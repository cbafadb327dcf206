import { type Deed, type Intent, SHUT } from '@lockstep/step-engine'
import type { Dice } from './dice.ts'

/** A clumsy try at a deed, if it is one that hands can get wrong. With a higher `practice`, the miss is nearer. */
export function fumbleOf({ purpose, part, actions, before }: Deed, practice: number, dice: Dice): Intent[] | null {
  const [first] = actions
  const { haspMm, shackleDeg, seatDeg } = before.machine.scenario.thresholds
  const past = (limit: number, most: number): number =>
    Math.ceil(limit) + dice.between(1, Math.ceil(most / (practice + 1)))
  const side = dice.chance(0.7) ? 1 : -1

  if (first?.type === 'place' && ['hasped', 'covered', 'locked'].includes(purpose)) {
    const placing = { type: 'place', device: first.device, on: first.on, x: 0, y: 0, tilt: 0 } as const
    if (purpose === 'locked') return [{ ...placing, tilt: side * past(shackleDeg, 18) }]
    return [{ ...placing, x: dice.between(-14, 14), y: side * past(haspMm, 30) }]
  }
  if (purpose === 'shut')
    return [
      { type: 'turn', part, angle: SHUT - past(seatDeg, 20) },
      { type: 'letGo', part },
    ]
  return null
}
