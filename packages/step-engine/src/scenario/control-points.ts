import type { GoalType } from './goal-types.ts'
import type { Layout } from './layout.ts'
import type { Part, PartOf } from './parts.ts'
import { type Energy, energyOf, listOf, partsById, upstream } from './wiring.ts'

/** A place where the procedure has energy cut off, let out or held. */
export interface ControlPoint {
  number: number
  part: PartOf<'isolator' | 'release' | 'support'>
  energy: Energy
  secured: 'lock' | 'tag' | null
}

const CONTROLLING: readonly GoalType[] = ['shut', 'bleedOpen', 'blocked']

/** Numbered as on a posted procedure, in the order of the steps. */
export function controlPoints({ parts, lockoutSteps }: Layout): ControlPoint[] {
  const goals = lockoutSteps.flatMap((step) => step.goals)
  const asks = (goal: GoalType, id: string): boolean => goals.some((one) => one.goal === goal && one.part === id)
  const ids = new Set(goals.filter(({ goal }) => CONTROLLING.includes(goal)).map(({ part }) => part))
  return [...ids].flatMap((id, i): ControlPoint[] => {
    const part = partsById(parts).get(id)
    if (part?.kind !== 'isolator' && part?.kind !== 'release' && part?.kind !== 'support') return []
    const secured = asks('locked', id) ? 'lock' : asks('tagged', id) ? 'tag' : null
    return [{ number: i + 1, part, energy: energyOf(parts, part), secured }]
  })
}

/** One list for each source or load that reaches the job: it, and then each part that it feeds on the way. */
export function energyPaths({ parts, job }: Layout): Part[][] {
  const zones = listOf(job.zone).flatMap((id) => partsById(parts).get(id) ?? [])
  const feeders = new Map(
    zones.flatMap((zone) => [...upstream(parts, zone), zone]).map((one) => [one, upstream(parts, one)]),
  )
  const depthOf = (part: Part): number => feeders.get(part)?.length ?? 0
  const inOrder = [...feeders.keys()].sort((a, b) => depthOf(a) - depthOf(b))
  return inOrder
    .filter((part) => depthOf(part) === 0)
    .map((origin) => [origin, ...inOrder.filter((part) => feeders.get(part)?.includes(origin))])
}
