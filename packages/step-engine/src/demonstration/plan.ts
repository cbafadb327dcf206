import type { TagWriting } from '../plant/plant.ts'
import type { RunFile } from '../run/run-file.ts'
import { stepDue } from '../run/steps.ts'
import { type TraineeView, viewOf } from '../run/view.ts'
import type { Goal } from '../scenario/goal-types.ts'
import type { Step } from '../scenario/schema.ts'
import { RECIPES } from './recipes.ts'
import { CannotShow, type Move, Rehearsal } from './rehearsal.ts'
import { soundCopy } from './sound-copy.ts'

export interface Demonstration {
  start: TraineeView
  moves: Move[]
}

/** Meeting one goal can undo another, as when a refitted guard brings people back, but not for ever. */
const MOST_ROUNDS = 3

/**
 * The moves that finish one step, from the end of a run's log, on a copy with no fault. `writing` goes on a blank tag.
 * It throws CannotShow unless that step is due and every move is safe.
 */
export function planDemonstration(file: RunFile, stepId: string, writing: TagWriting): Demonstration {
  const copy = soundCopy(file)
  const step = copy.machine.scenario.steps.find(({ id }) => id === stepId)
  if (!step) throw new CannotShow(`${file.scenario.id} has no step ${stepId}`)
  if (file.kind === 'exam') throw new CannotShow('Nothing is shown in an exam')
  if (copy.paused || copy.halted || copy.ending) throw new CannotShow('The run is not going on')
  const due = stepDue(copy, step)
  if (due !== step) throw new CannotShow(`${due.id} comes first`)

  const rehearsal = new Rehearsal(copy, writing)
  if (!openGoal(rehearsal, step)) throw new CannotShow(`${stepId} is already done`)
  let tries = 0
  for (let next = openGoal(rehearsal, step); next; next = openGoal(rehearsal, step)) {
    RECIPES[next.goal](rehearsal, next.part, next.goal)
    if (openGoal(rehearsal, step) === next || tries++ > step.goals.length * MOST_ROUNDS)
      throw new CannotShow(`"${next.goal}" cannot be met at ${next.part} from here`)
  }
  return { start: viewOf(copy), moves: rehearsal.moves }
}

function openGoal({ state }: Rehearsal, step: Step): Goal | undefined {
  const progress = state.progress[state.machine.scenario.steps.indexOf(step)]
  return step.goals.find((_, i) => !progress?.[i])
}
