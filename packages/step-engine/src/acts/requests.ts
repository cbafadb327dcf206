import { notice } from '../plant/clues.ts'
import type { Effect } from '../scenario/fault-effects.ts'
import { type Act, cue } from './act.ts'

/** Has whoever this run's faults name come and ask, once. */
export function raiseRequest(act: Act, effect: Extract<Effect, 'asks-key' | 'asks-stroke'>): void {
  const { plant } = act
  const fault = plant.faults.find((one) => one.effect === effect && !plant.cluesSeen.includes(one.id))
  if (!fault) return
  plant.request = { by: fault.part, about: effect === 'asks-key' ? 'key' : 'stroke' }
  notice(plant, (one) => one === fault)
  cue(act, 'asks', fault.part)
}
