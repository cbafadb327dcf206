import type { Directness } from '@lockstep/protocol'
import { ERRORS, type ErrorCode, type GoalType, type HintLadder, type Layout } from '@lockstep/step-engine'
import type { CoachContent } from '../content.ts'
import { isSort, jobHas, partAt } from '../machine/traits.ts'

export type About = ErrorCode | GoalType

export interface Rung {
  wordings: HintLadder[Directness]
  /** Where the wordings are in the scenario file, if they are its own. */
  own: PropertyKey[] | null
}

const isError = (about: About): about is ErrorCode => Object.hasOwn(ERRORS, about)

/** The scenario's own wordings, else the variant that asks most of the job and fits, else the general ones. */
export function rungFor(content: CoachContent, layout: Layout, about: About, at: string, level: Directness): Rung {
  const general = isError(about) ? content.errors[about] : content.goals[about]
  const own = isError(about) ? layout.coaching?.errors?.[about] : layout.coaching?.goals?.[about]
  if (own) return { wordings: own[level], own: ['coaching', isError(about) ? 'errors' : 'goals', about, level] }
  const part = partAt(layout, at)
  const [variant] = content.variants
    .filter((one) => one.hints[about]?.[level] && jobHas(layout, one.on))
    .filter((one) => !one.for || (part && isSort(layout, part, one.for)))
    .sort((a, b) => b.on.length - a.on.length)
  const wordings = variant?.hints[about]?.[level]
  if (wordings) return { wordings, own: null }
  return typeof general === 'string'
    ? rungFor(content, layout, general, at, level)
    : { wordings: general[level], own: null }
}
