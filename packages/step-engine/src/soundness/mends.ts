import type { CarefulRun } from '../demonstration/careful-run.ts'
import { ERRORS } from '../grading/errors.ts'
import { isMet, isRestoration } from '../grading/goals.ts'
import { lockPointsOf, needsLock } from '../plant/lockout.ts'
import { driveOf, type Machine, partOf, reachOf } from '../plant/machine.ts'
import type { Plant } from '../plant/plant.ts'
import { unprovedFor } from '../plant/proof.ts'
import { GOAL_PARTS, type Goal, type GoalType } from '../scenario/goal-types.ts'
import { isStarter } from '../scenario/models.ts'
import type { PartKind } from '../scenario/parts.ts'
import { isOneOf } from '../scenario/references.ts'
import { listOf } from '../scenario/wiring.ts'
import { written } from './paths.ts'

const PROOF_OF: Partial<Record<PartKind, GoalType>> = {
  instrument: 'readSafe',
  release: 'drained',
  'test-point': 'meterReproved',
}

const goalsOn = (parts: readonly { id: string }[], ...types: GoalType[]): Goal[] =>
  parts.flatMap(({ id }) => types.map((goal) => ({ goal, part: id })))

const addEarlier = (goal: Goal): string => `put ${written(goal)} before it`

/** What was still to be done about the energy that reaches a part. */
function lockoutMend(machine: Machine, plant: Plant, id: string): string | undefined {
  const reach = reachOf(machine, id)
  const missing = [
    ...goalsOn(reach.isolators, 'shut', 'locked', 'keyKept'),
    ...goalsOn(
      reach.riggings.flatMap(({ supports }) => supports),
      'blocked',
    ),
    ...goalsOn(reach.releases, 'bleedOpen'),
    ...goalsOn(lockPointsOf(reach).filter(needsLock), 'locked', 'keyKept'),
  ].find((goal) => !isMet(machine, plant, goal))
  if (missing) return addEarlier(missing)
  const bare = reach.riggings.find(({ supports }) => supports.length === 0)
  if (bare) return `give ${bare.load.id} a support`
  const trapped = reach.circuits.find(({ store, releases, feeds }) => {
    const selfVenting = feeds.some(({ chain }) => chain.some((part) => isOneOf(part, ['dump-valve'])))
    return releases.length === 0 && !store.decaySeconds && !selfVenting
  })
  if (trapped) return `give ${trapped.store.id} a release`
  const zone = partOf(machine, 'zone', id)
  const unproved = zone && machine.parts.get(unprovedFor(machine, plant, zone) ?? '')
  if (!unproved) return undefined
  if (isOneOf(unproved, ['gauge']) && !isMet(machine, plant, { goal: 'noted', part: unproved.id }))
    return `put ${written({ goal: 'noted', part: unproved.id })} in the first step`
  const goal = PROOF_OF[unproved.kind]
  if (goal) return addEarlier({ goal, part: unproved.id })
  const starter = machine.drivesById.get(unproved.id)?.controls.find(isStarter)
  return starter ? addEarlier({ goal: 'tried', part: starter.id }) : `give ${unproved.id} a start-button to try it with`
}

const LOOK_AGAIN = 'check the order of the steps, and what feeds that part'

/** For a goal that nothing went wrong at, but that cannot hold until another has. */
function unmetMend(machine: Machine, unmet: Goal): string {
  const starter = unmet.goal === 'backOff' && driveOf(machine, unmet.part).controls.find(isStarter)
  if (starter) return addEarlier({ goal: 'tried', part: starter.id })
  const [zone = ''] = listOf(machine.job.zone)
  return isRestoration(unmet.goal) ? addEarlier({ goal: 'worked', part: zone }) : LOOK_AGAIN
}

/** What to change in the file, for a careful run that went wrong. */
export function mendFor({ state, stuck, deeds }: CarefulRun): string {
  const lacking = /^there is no (.+?)( to spare)?$/i.exec(stuck?.reason ?? '')
  if (lacking) return `add ${lacking[2] ? 'another' : 'a'} ${lacking[1]} to the parts`
  const failure = state.attempts.findLast((attempt) => attempt.failure)?.failure
  const last = deeds.at(-1)
  if (!failure || !last) return stuck?.goal ? unmetMend(state.machine, stuck.goal) : LOOK_AGAIN
  const { machine, plant } = last.before
  const target = machine.parts.get(last.part)
  const at = target?.kind === 'guard' ? target.covers : target?.kind === 'control' ? target.commands : last.part
  const exposed = /^(REACHED_IN|TOUCHED|TRIED_TOO)/.test(failure.code)
  const zone = partOf(machine, 'zone', failure.part)?.id
  const mend = exposed && lockoutMend(machine, plant, zone ?? at)
  if (mend) return mend
  if (failure.code === 'WRONG_VALVE' || failure.code === 'NOTHING_TO_SECURE')
    return `${last.part} does not feed the job's zone; correct each from between them, or take the goal out`
  const first = failure.code === 'SHUT_OUT_OF_ORDER' && partOf(machine, 'isolator', last.part)?.shutAfter
  if (first) return addEarlier({ goal: 'shut', part: first })
  const { goal } = ERRORS[failure.code]
  const part = machine.parts.get(failure.part)
  if (goal === stuck?.goal?.goal && failure.part === stuck.goal.part) return LOOK_AGAIN
  return part && isOneOf(part, GOAL_PARTS[goal]) ? addEarlier({ goal, part: part.id }) : `put a ${goal} goal before it`
}
