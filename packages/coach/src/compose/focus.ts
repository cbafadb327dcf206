import { ERRORS, feedersOf, type Goal, goalOfError, type Layout, type RecentError } from '@lockstep/step-engine'
import { ownTopicId, ownTopicsOf } from '../machine/fitted-content.ts'
import { rolesOf, visibleFor } from '../machine/roles.ts'
import { isSort, jobLineOf, partAt } from '../machine/traits.ts'
import type { Brief } from './draft.ts'

export interface Focus {
  error: RecentError | undefined
  goal: Goal
  /** What **Where is it?** frames. */
  parts: string[]
}

export function stepOf(layout: Layout, about: Goal): string | undefined {
  return layout.steps.find(({ goals }) => goals.some(({ goal, part }) => goal === about.goal && part === about.part))
    ?.id
}

/** The goal's own part, then the others that it takes. Of several devices alike, it is one that is not in use. */
export function partsFor({ content, context: { layout, spare } }: Brief, { goal, part: id }: Goal): string[] {
  const part = partAt(layout, id)
  const roles = part && rolesOf(layout, part)
  const stores = part ? feedersOf(part) : []
  const taken = (content.ideas[goal].needs ?? []).flatMap((role) => {
    // A gauge on some other space would show nothing of this one.
    const fitting = roles?.[role].filter(
      (one) => role !== 'gauge' || feedersOf(one).some((store) => stores.includes(store)),
    )
    const ids = fitting?.map((one) => one.id) ?? []
    return ids.find((one) => spare.includes(one)) ?? ids.slice(0, 1)
  })
  return [...new Set([...visibleFor(layout, id), ...taken])]
}

/** What answers "why?" after a hint: the scenario's own topic on this goal, else the one for this sort of part. */
export function topicOfGoal({ content, context: { layout } }: Brief, { goal, part: id }: Goal): string {
  const own = ownTopicsOf(layout).find(([, { explains }]) =>
    explains?.some((one) => one.goal === goal && (one.part ?? id) === id),
  )
  if (own) return ownTopicId(own[0])
  const { topic, topicFor = {} } = content.ideas[goal]
  const part = partAt(layout, id)
  return Object.entries(topicFor).find(([sort]) => part && isSort(layout, part, [sort]))?.[1] ?? topic
}

/** The goal that an error is about: on the same part, else the first of its type that is unmet. */
export function goalBehind({ context }: Brief, { code, part }: Pick<RecentError, 'code' | 'part'>): Goal | undefined {
  const found = goalOfError(context.layout.steps, code, part)?.goal
  return found?.part === part ? found : (context.unmetGoals.find(({ goal }) => goal === ERRORS[code].goal) ?? found)
}

/** A trainee is never sent back to a zone that they went into, or to a part that isolates nothing. */
function isMendedThere(layout: Layout, { code, part: id }: RecentError): boolean {
  const part = partAt(layout, id)
  if (!part || part.kind === 'zone' || code === 'WRONG_VALVE' || code === 'REGULATOR_TURNED_DOWN') return false
  return part.kind !== 'isolator' || jobLineOf(layout).includes(part)
}

/** The latest error, unless the trainee has moved past it, and the goal that a hint is about. */
export function focusOf(brief: Brief): Focus | null {
  const { layout, nextGoal, recentErrors, ended } = brief.context
  const latest = recentErrors.at(-1)
  const error = latest?.passed ? undefined : latest
  const goal = (error && goalBehind(brief, error)) ?? nextGoal
  if (!goal || ended) return null
  const elsewhere = error && error.part !== goal.part && isMendedThere(layout, error)
  return { error, goal, parts: elsewhere ? visibleFor(layout, error.part) : partsFor(brief, goal) }
}
