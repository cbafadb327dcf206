import { isRestoring, seatedOn } from '../plant/lockout.ts'
import { establish } from '../plant/plant.ts'
import type { ActionOf } from '../run/actions.ts'
import { type Act, cue } from './act.ts'

export function tell(act: Act, { part, about }: ActionOf<'tell'>): void {
  const { machine, plant } = act
  if (about === 'lockout') establish(plant, 'told', part)
  else if (about === 'stand-clear') plant.positions[part] = 'clear'
  else {
    const locksOff = machine.isolators.every(({ id }) => seatedOn(machine, plant, id, 'padlock').length === 0)
    if (!isRestoring(machine, plant) || !locksOff) {
      act.mistakes.push({ code: 'TOLD_TOO_EARLY', part })
      cue(act, 'answers-doubt', part)
      return
    }
    establish(plant, 'toldAgain', part)
  }
  cue(act, `answers-${about}`, part)
}
