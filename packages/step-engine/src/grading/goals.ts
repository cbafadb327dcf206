import {
  devicesOn,
  hasToolInside,
  isFilledIn,
  isJobDone,
  isKeyKept,
  isRestoring,
  isVerified,
  ownLock,
  seatedOn,
} from '../plant/lockout.ts'
import type { Machine } from '../plant/machine.ts'
import { has, type Plant } from '../plant/plant.ts'
import type { Goal, GoalType } from '../scenario/goal-types.ts'
import { OPEN, SHUT } from '../scenario/parts.ts'

type Test = (machine: Machine, plant: Plant, part: string) => boolean

const guarded = (machine: Machine, plant: Plant): boolean =>
  machine.guards.every(({ id }) => plant.positions[id] === 'fitted')

/** Goals judge only what was shown to the trainee, so a tick never gives a fault away. */
const LOCKOUT = {
  read: (_, plant, part) => has(plant, 'read', part),
  noted: (_, plant, part) => has(plant, 'noted', part),
  told: (_, plant, part) => has(plant, 'told', part),
  stopped: (_, plant, part) => plant.positions[part] === 'off' || has(plant, 'runToTry', part),
  shut: (_, plant, part) => plant.angles[part] === SHUT && !isMoving(plant, part),
  hasped: (machine, plant, part) => seatedOn(machine, plant, part, 'hasp').length > 0,
  locked: (machine, plant, part) => ownLock(machine, plant, part) !== undefined,
  tagged: (machine, plant, part) => seatedOn(machine, plant, part, 'tag').some(({ id }) => isFilledIn(plant, id)),
  keyKept: isKeyKept,
  tugged: (_, plant, part) => has(plant, 'tugged', part),
  bleedOpen: (_, plant, part) => plant.angles[part] === OPEN && !isMoving(plant, part),
  drained: (machine, plant, part) => has(plant, 'confirmed', part) || isVerified(machine, plant),
  clear: (_, plant, part) => plant.positions[part] === 'clear',
  tried: (machine, plant) => has(plant, 'tried', machine.zone.id),
  backOff: (machine, plant, part) => has(plant, 'tried', machine.zone.id) && plant.positions[part] === 'off',
  reread: (_, plant, part) => has(plant, 'reread', part),
  guardOff: (machine, plant, part) => plant.positions[part] === 'removed' || isJobDone(machine, plant),
  worked: isJobDone,
} satisfies Partial<Record<GoalType, Test>>

/** These hold only once the job is done: a guard that was never taken off has not been refitted. */
const RESTORATION = {
  toolsOut: (machine, plant) => !hasToolInside(machine, plant),
  guardOn: (_, plant, part) => plant.positions[part] === 'fitted',
  bleedShut: LOCKOUT.shut,
  parked: (_, plant, part) => plant.positions[part] === 'off' || has(plant, 'runToCycle', part),
  clearAgain: (machine, plant, part) => plant.positions[part] === 'clear' && guarded(machine, plant),
  unlocked: (machine, plant, part) => devicesOn(machine, plant, part).length === 0,
  toldAgain: (_, plant, part) => has(plant, 'toldAgain', part),
  energised: LOCKOUT.bleedOpen,
  cycled: (machine, plant) => has(plant, 'cycled', machine.zone.id),
} satisfies Partial<Record<GoalType, Test>>

const TESTS: Record<GoalType, Test> = { ...LOCKOUT, ...RESTORATION }

/** A handle counts where it is let go, not where it passes. */
function isMoving(plant: Plant, part: string): boolean {
  return plant.grip?.part === part && plant.grip.fromAngle !== plant.angles[part]
}

export function isMet(
  machine: Machine,
  plant: Plant,
  { goal, part }: Goal,
  restoring = isRestoring(machine, plant),
): boolean {
  return (restoring || !(goal in RESTORATION)) && TESTS[goal](machine, plant, part)
}

/** For each step, whether each of its goals holds. Restoring the machine reopens none of the lockout. */
export function progressOf(machine: Machine, plant: Plant): boolean[][] {
  const restoring = isRestoring(machine, plant)
  const { steps } = machine.scenario
  const jobAt = restoring ? steps.findIndex(({ goals }) => goals.some(({ goal }) => goal === 'worked')) : 0
  return steps.map(({ goals }, i) => goals.map((goal) => i < jobAt || isMet(machine, plant, goal, restoring)))
}
