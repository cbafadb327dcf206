import type { ErrorCode } from '../grading/errors.ts'
import { isMet } from '../grading/goals.ts'
import {
  devicesOn,
  isKeyKept,
  isTagged,
  type LockPoint,
  needsLock,
  ownLock,
  propOn,
  seatedOn,
} from '../plant/lockout.ts'
import { type Drive, downstream, type Machine, type Reach, reachOf } from '../plant/machine.ts'
import { has } from '../plant/plant.ts'
import type { GoalType } from '../scenario/goal-types.ts'
import { OPEN, type PartOf, SHUT } from '../scenario/parts.ts'
import { listOf, ofKind } from '../scenario/wiring.ts'
import type { Act, Mistake } from './act.ts'

type Zones = readonly PartOf<'zone'>[]

/** The zones that a part's energy gets to. */
export const zonesBeyond = (machine: Machine, part: string): Zones => ofKind(downstream(machine, part), 'zone')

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
export function checkDevices({ machine, plant, mistakes }: Act, points: readonly LockPoint[]): void {
  for (const point of points) {
    const part = point.id
    const tags = seatedOn(machine, plant, part, 'tag')
    if (needsLock(point) && !ownLock(machine, plant, part)) {
      if (seatedOn(machine, plant, part, 'padlock').length > 0) mistakes.push({ code: 'SOMEONE_ELSES_LOCK', part })
      else if (tags.length > 0) mistakes.push({ code: 'TAG_ONLY', part })
      continue
    }
    if (!isTagged(machine, plant, part)) mistakes.push({ code: tags.length > 0 ? 'BLANK_TAG' : 'NO_TAG', part })
    if (needsLock(point) && !isKeyKept(machine, plant, part)) mistakes.push({ code: 'KEY_LEFT_IN', part })
    if (point.kind === 'isolator' && !has(plant, 'tugged', part)) mistakes.push({ code: 'NOT_TUGGED', part })
  }
}

/** What would leave the machine unfit to run: a tool inside, or a guard off. */
export function notWhole({ machine, plant }: Act, zones: Zones): Mistake[] {
  return zones.flatMap((zone): Mistake[] => [
    ...(devicesOn(machine, plant, zone.id).length > 0 ? [{ code: 'TOOL_LEFT_IN', part: zone.id } as const] : []),
    ...machine.guards
      .filter(({ id, covers }) => covers === zone.id && plant.positions[id] === 'removed')
      .map(({ id }): Mistake => ({ code: 'GUARD_LEFT_OFF', part: id })),
  ])
}

/** Work that is truly unfinished, whatever the trainee has been told. */
export function openWork({ plant }: Act, zones: Zones): Mistake[] {
  return zones
    .filter(({ id }) => plant.positions[id] === 'open')
    .map(({ id, model }) => ({
      code: 'JOINT_LEFT_OPEN',
      part: id,
      harm: model === 'hose-joint' ? 'sprayed' : 'near-miss',
    }))
}

export function openReleases({ plant }: Act, releases: Reach['releases']): Mistake[] {
  return releases.filter(({ id }) => plant.angles[id] !== SHUT).map(({ id }) => ({ code: 'BLEED_LEFT_OPEN', part: id }))
}

/** Releases that are neither shut nor fully open. */
export function barelyOpen({ machine, plant }: Act, releases: Reach['releases']): Mistake[] {
  return releases.flatMap(({ id }): Mistake[] => {
    const angle = plant.angles[id] ?? SHUT
    const measure = { measured: angle, threshold: machine.scenario.thresholds.seatDeg, unit: 'deg' } as const
    return angle === OPEN || angle === SHUT
      ? []
      : [{ code: 'BLEED_BARELY_OPEN', part: id, direction: 'short', measure }]
  })
}

/** Pins, blocks and clamps that are still in. `stays` spares those that can only come out under power. */
export function propsLeftIn({ machine, plant }: Act, zones: Zones, stays: boolean): Mistake[] {
  const riggings = new Set(zones.flatMap(({ id }) => reachOf(machine, id).riggings))
  return [...riggings]
    .filter(({ lift }) => !stays || lift?.model !== 'raise-key')
    .flatMap(({ supports }) => supports.filter(({ id }) => propOn(machine, plant, id)))
    .map(({ id }) => ({ code: 'BLOCK_LEFT_IN', part: id }))
}

export function peopleIn({ machine, plant }: Act, zones: Zones, code: ErrorCode): Mistake[] {
  return machine.people
    .filter(
      ({ id, standsIn }) =>
        plant.positions[id] === 'in-zone' && zones.some((zone) => listOf(standsIn).includes(zone.id)),
    )
    .map(({ id }) => ({ code, part: id }))
}

export function selectorsOn({ plant }: Act, drives: readonly Drive[], code: ErrorCode): Mistake[] {
  return drives
    .flatMap(({ selectors }) => selectors)
    .filter(({ id }) => plant.positions[id] !== 'off')
    .map(({ id }) => ({ code, part: id }))
}

export function critical(mistakes: Mistake[], harm: Mistake['harm'] = 'near-miss'): Mistake[] {
  return mistakes.map((mistake) => ({ ...mistake, grade: 'critical', harm }))
}
