import type { Directness } from '@lockstep/protocol'
import { type Goal, type GoalType, goalOfError, type Layout, type RecentError } from '@lockstep/step-engine'
import type { CoachContent, Qtb } from './content.ts'
import type { CoachContext } from './context.ts'

const DIRECT_FROM_FAILURES = 3

export function directnessOf(failureCount: number): Directness {
  return failureCount === 0 ? 'orient' : failureCount < DIRECT_FROM_FAILURES ? 'nudge' : 'direct'
}

/** A hint calls parts by these names, and the scenario's goals say which tag each stands for. */
const ROLES = { isolator: 'shut', bleed: 'bleedOpen', gauge: 'noted' } as const satisfies Record<string, GoalType>

function tagsFor(layout: Layout, about: Goal | undefined): Record<string, string | undefined> {
  const goals = layout.steps.flatMap((step) => step.goals)
  return Object.fromEntries(
    Object.entries(ROLES).map(([role, type]) => {
      const fitting = goals.filter(({ goal }) => goal === type)
      return [role, (fitting.find(({ part }) => part === about?.part) ?? fitting[0])?.part]
    }),
  )
}

function word(
  { question, think, bridge }: Qtb,
  aside: string | null,
  names: Record<string, string | undefined>,
): string {
  return [question, aside, think, bridge]
    .filter((part) => part !== null)
    .join(' ')
    .replace(/\{(\w+)\}/g, (_, name: string) => names[name] ?? `the ${name}`)
}

export interface Hint {
  /** Every wording of the same hint. */
  wordings: string[]
  directness: Directness
  /** The step that it is about. */
  step: string
}

/** The hint for the latest error, unless the trainee has moved past it; else for the next goal. */
export function hintFor(content: CoachContent, context: CoachContext): Hint | null {
  const { layout, nextGoal } = context
  const latest = context.recentErrors.at(-1)
  const error: RecentError | undefined = latest?.passed ? undefined : latest
  const source = error?.code ?? (nextGoal && content.goals[nextGoal.goal])
  if (!source) return null

  const directness = directnessOf(context.failureCount)
  const ladder = typeof source === 'string' ? content.errors[source] : source
  const about = error ? goalOfError(layout.steps, error.code, error.part)?.goal : (nextGoal ?? undefined)
  const names = { ...tagsFor(layout, about), ...(error?.direction && content.directions[error.direction]) }
  const aside = error?.trend === 'closer' && context.persona === 'supportive' ? content.closer : null
  const step = layout.steps.find(({ goals }) =>
    goals.some(({ goal, part }) => goal === about?.goal && part === about.part),
  )
  return {
    wordings: ladder[directness].map((qtb) => word(qtb, aside, names)),
    directness,
    step: step?.id ?? context.currentStep,
  }
}
