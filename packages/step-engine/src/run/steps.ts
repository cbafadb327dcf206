import { ERRORS, type ErrorCode } from '../grading/errors.ts'
import type { Goal } from '../scenario/goal-types.ts'
import type { Step } from '../scenario/schema.ts'
import type { RunState } from './state.ts'

type Position = Pick<RunState, 'machine' | 'progress' | 'workedOn'>

function isOpen({ progress }: Position, index: number): boolean {
  return progress[index]?.includes(false) ?? false
}

/** The open step that the trainee last worked on, else the first open one, else the last. */
export function currentStep(state: Position): Step {
  const { steps } = state.machine.scenario
  const step =
    steps.find(({ id }, i) => id === state.workedOn && isOpen(state, i)) ??
    steps.find((_, i) => isOpen(state, i)) ??
    steps.at(-1)
  if (!step) throw new Error('A scenario has at least one step')
  return step
}

/** The earliest open step that this one must follow, or the step itself once there is none. */
export function stepDue(state: Position, step: Step): Step {
  const earlier = state.machine.follows.get(step.id)
  return state.machine.scenario.steps.find(({ id }, i) => isOpen(state, i) && earlier?.has(id)) ?? step
}

/** The goal that an error is about, and its step: on the same part if the scenario has it, else on any. */
export function goalOfError(
  steps: readonly Step[],
  code: ErrorCode,
  part: string,
): { step: Step; goal: Goal } | undefined {
  const type = ERRORS[code].goal
  let elsewhere: { step: Step; goal: Goal } | undefined
  for (const step of steps) {
    for (const goal of step.goals) {
      if (goal.goal !== type) continue
      if (goal.part === part) return { step, goal }
      elsewhere ??= { step, goal }
    }
  }
  return elsewhere
}
