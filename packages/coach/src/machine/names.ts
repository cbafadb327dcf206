import { type Goal, type Layout, type Part, partName } from '@lockstep/step-engine'
import type { CoachContent } from '../content.ts'
import { fill, joined, lowerFirst } from '../sentences.ts'
import { ROLES, type Roles, rangeAt, rolesOf } from './roles.ts'
import { energyAt, isExposure, partAt } from './traits.ts'

export type Names = Record<string, string | undefined>

/** A part's name as it goes in a sentence: "gauge PG-1", "breaker 14", "the operator", "your padlock". */
export function nameOf(layout: Layout, id: string): string {
  const name = lowerFirst(partName(layout, id)).replace(/^my /, 'your ')
  const isLabelled = /(?:\d|\b[A-Z])$/.test(name) && !/ (?:of|in|at|on|below|above|under) /.test(name)
  return isLabelled || /^(?:the|your) /.test(name) ? name : `the ${name}`
}

/** Its tag alone, where that is what is written on it. */
export function shortNameOf(layout: Layout, id: string): string {
  return /\d/.test(id) && partName(layout, id).includes(id) ? id : nameOf(layout, id)
}

/** The same roles come back for the same part of the same job. */
const named = new WeakMap<Roles, { terms: CoachContent['terms']; names: Names }>()

/** What each placeholder stands for in a wording about this part. */
export function namesAt(
  { terms }: CoachContent,
  layout: Layout,
  id: string,
  unmet: readonly Goal[] = [],
): Readonly<Names> {
  const part = partAt(layout, id)
  if (!part) return terms.roles
  const roles = rolesOf(layout, part, unmet)
  const known = named.get(roles)
  if (known?.terms === terms) return known.names
  const names = nameRoles(terms, layout, part, roles)
  named.set(roles, { terms, names })
  return names
}

function nameRoles(terms: CoachContent['terms'], layout: Layout, part: Part, roles: Roles): Names {
  const short = (parts: readonly Part[]): string[] => parts.map((one) => shortNameOf(layout, one.id))
  const [selector] = roles.selector
  return {
    ...Object.fromEntries(ROLES.map((role) => [role, short(roles[role].slice(0, 1))[0] ?? terms.roles[role]])),
    part: nameOf(layout, part.id),
    isolators: joined(short(roles.isolator)) || terms.roles.isolator,
    bleeds: joined(short(roles.bleed)) || terms.roles.bleed,
    supports: joined(short(roles.support)) || terms.roles.support,
    flow: terms.flows[energyAt(layout, part) ?? 'any'],
    run: terms.run[selector?.kind === 'control' && selector.model === 'hand-off-auto' ? 'hand-off-auto' : 'selector'],
    range: rangeAt(part) ?? terms.roles.range,
  }
}

/** The first unticked task, unless that is to go in: then something is wrong that the steps do not show. */
export function nextSafeGoal(layout: Layout, unmet: readonly Goal[]): Goal | undefined {
  return unmet.slice(0, 1).find((goal) => !isExposure(layout, goal))
}

export function taskOf(content: CoachContent, layout: Layout, goal: Goal | undefined): string {
  return goal ? fill(content.ideas[goal.goal].task, namesAt(content, layout, goal.part)) : content.terms.noTask
}
