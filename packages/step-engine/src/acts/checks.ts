import type { ErrorCode } from '../grading/errors.ts'
import { isMet } from '../grading/goals.ts'
import { isCharged, isLive } from '../plant/energy.ts'
import {
  hasToolInside,
  isIsolated,
  isJobDone,
  isKeyKept,
  isLocked,
  isVerified,
  ownLock,
  seatedOn,
} from '../plant/lockout.ts'
import { has } from '../plant/plant.ts'
import type { GoalType } from '../scenario/goal-types.ts'
import { SHUT } from '../scenario/parts.ts'
import { type Act, cue, type Mistake } from './act.ts'

/** Raises an error for each of the scenario's goals of these types that does not hold yet. */
export function requireGoals(act: Act, errors: Partial<Record<GoalType, ErrorCode>>): void {
  for (const step of act.machine.scenario.steps) {
    for (const goal of step.goals) {
      const code = errors[goal.goal]
      if (code && !isMet(act.machine, act.plant, goal)) act.mistakes.push({ code, part: goal.part })
    }
  }
}

/** What is amiss with the locks and tags when the trainee moves on from them. */
export function checkDevices(act: Act): void {
  const { machine, plant, mistakes } = act
  for (const { id: part } of machine.isolators) {
    const tags = seatedOn(machine, plant, part, 'tag')
    if (!ownLock(machine, plant, part)) {
      if (seatedOn(machine, plant, part, 'padlock').length > 0) mistakes.push({ code: 'SOMEONE_ELSES_LOCK', part })
      else if (tags.length > 0) mistakes.push({ code: 'TAG_ONLY', part })
      continue
    }
    if (!isMet(machine, plant, { goal: 'tagged', part })) {
      mistakes.push({ code: tags.length > 0 ? 'BLANK_TAG' : 'NO_TAG', part })
    }
    if (!isKeyKept(machine, plant, part)) mistakes.push({ code: 'KEY_LEFT_IN', part })
    if (!has(plant, 'tugged', part)) mistakes.push({ code: 'NOT_TUGGED', part })
  }
}

/** What would leave the machine unfit to run: a tool inside, or a guard off. */
export function notWhole({ machine, plant }: Act): Mistake[] {
  const tool: Mistake[] = hasToolInside(machine, plant) ? [{ code: 'TOOL_LEFT_IN', part: machine.zone.id }] : []
  const guards = machine.guards.filter(({ id }) => plant.positions[id] === 'removed')
  return [...tool, ...guards.map(({ id }): Mistake => ({ code: 'GUARD_LEFT_OFF', part: id }))]
}

export function openReleases({ machine, plant }: Act): Mistake[] {
  return machine.releases
    .filter(({ id }) => plant.angles[id] !== SHUT)
    .map(({ id }) => ({ code: 'BLEED_LEFT_OPEN', part: id }))
}

export function peopleInZone({ machine, plant }: Act, code: ErrorCode): Mistake[] {
  return machine.people.filter(({ id }) => plant.positions[id] === 'in-zone').map(({ id }) => ({ code, part: id }))
}

export function selectorsInRun({ machine, plant }: Act, code: ErrorCode): Mistake[] {
  return machine.selectors.filter(({ id }) => plant.positions[id] === 'run').map(({ id }) => ({ code, part: id }))
}

export function critical(mistakes: Mistake[], harm: Mistake['harm'] = 'near-miss'): Mistake[] {
  return mistakes.map((mistake) => ({ ...mistake, grade: 'critical', harm }))
}

function unprotected(act: Act): ErrorCode | null {
  const { machine, plant } = act
  const locked = isLocked(machine, plant)
  if (!locked && has(plant, 'unlocked', machine.zone.id)) return 'REACHED_IN_AFTER_UNLOCKING'
  if (!isIsolated(machine, plant)) {
    return selectorsInRun(act, 'STILL_RUNNING').length > 0 ? 'REACHED_IN_RUNNING' : 'REACHED_IN_ONLY_STOPPED'
  }
  if (machine.circuits.some((circuit) => isCharged(plant, circuit))) return 'REACHED_IN_CHARGED'
  if (!machine.isolators.every(({ id }) => isKeyKept(machine, plant, id))) return 'REACHED_IN_UNLOCKED'
  return isVerified(machine, plant) ? null : 'REACHED_IN_UNVERIFIED'
}

/**
 * Grades the moment of exposure, and says whether the trainee was protected.
 * `inside` is a hand or a tool in the zone, which sets a live machine off; lifting a guard does not.
 */
export function expose(act: Act, inside: boolean): boolean {
  const { machine, plant } = act
  const code = unprotected(act)
  if (code) {
    const struck = inside && isLive(machine, plant, machine.zone)
    if (struck) cue(act, 'slam', machine.zone.id)
    act.mistakes.push({ code, part: machine.zone.id, harm: struck ? 'struck' : 'near-miss' })
    return false
  }
  if (!isJobDone(machine, plant)) {
    requireGoals(act, { backOff: 'LEFT_IN_RUN', reread: 'GAUGE_UNREAD' })
    checkDevices(act)
  }
  return true
}
