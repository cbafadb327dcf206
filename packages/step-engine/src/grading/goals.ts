import { areKeysBoxed, boxLocks, isLockedOn, TRAINEE } from '../plant/group.ts'
import {
  areSupportsSet,
  devicesOn,
  holderOn,
  isJobDone,
  isKeyKept,
  isTagged,
  isWorkDone,
  ownLock,
  propOn,
} from '../plant/lockout.ts'
import { driveOf, type Machine, partOf, reachOf, riggingOf } from '../plant/machine.ts'
import { type Fact, has, type Plant } from '../plant/plant.ts'
import { isDriveProved, isRestoring, isVerified } from '../plant/proof.ts'
import type { Goal, GoalType } from '../scenario/goal-types.ts'
import { DEAD_TESTS } from '../scenario/models.ts'
import { OPEN, SHUT } from '../scenario/parts.ts'
import { listOf } from '../scenario/wiring.ts'

/** What many goals ask of the whole run, worked out once. */
interface Stage {
  restoring: boolean
  verified: boolean
}

type Test = (machine: Machine, plant: Plant, part: string, stage: Stage) => boolean

const fact =
  (name: Fact): Test =>
  (_, plant, part) =>
    has(plant, name, part)

const guarded = (machine: Machine, plant: Plant, person: string): boolean => {
  const zones = listOf(partOf(machine, 'person', person)?.standsIn)
  return machine.guards.every(({ id, covers }) => !zones.includes(covers) || plant.positions[id] === 'fitted')
}

const isTried = (machine: Machine, plant: Plant, control: string): boolean =>
  isDriveProved(machine, plant, driveOf(machine, control))

/** A handle counts where it is let go, not where it passes. */
const restsAt =
  (angle: number): Test =>
  (_, plant, part) =>
    plant.angles[part] === angle && !(plant.grip?.part === part && plant.grip.fromAngle !== angle)

const hasHolder: Test = (machine, plant, part) => holderOn(machine, plant, part) !== undefined
const isBare: Test = (machine, plant, part) => devicesOn(machine, plant, part).length === 0

const isPinned = (machine: Machine, plant: Plant, lift: string): boolean =>
  areSupportsSet(machine, plant, riggingOf(machine, lift))

const isUnpinned = (machine: Machine, plant: Plant, lift: string): boolean =>
  riggingOf(machine, lift).supports.every(({ id }) => !propOn(machine, plant, id))

/** The label's wait runs from when the last of the store's isolators was opened. */
export function hasWaited(machine: Machine, plant: Plant, store: string): boolean {
  const ms = (partOf(machine, 'store', store)?.waitSeconds ?? 0) * 1000
  return reachOf(machine, store).isolators.every(
    ({ id }) => plant.angles[id] === SHUT && (plant.shutAtMs[id] ?? 0) + ms <= plant.clockMs,
  )
}

function deadTestOf(machine: Machine, point: string): (typeof DEAD_TESTS)['dc-bus'] {
  return DEAD_TESTS[partOf(machine, 'test-point', point)?.model ?? 'dc-bus']
}

/** Goals judge only what was shown to the trainee, so a tick never gives a fault away. */
const LOCKOUT = {
  read: fact('read'),
  noted: fact('noted'),
  told: fact('told'),
  briefed: fact('briefed'),
  stopped: (_, plant, part) => plant.positions[part] === 'off' || has(plant, 'runToTry', part),
  still: fact('seenStill'),
  shut: restsAt(SHUT),
  hasped: hasHolder,
  covered: hasHolder,
  locked: (machine, plant, part) => ownLock(machine, plant, part) !== undefined,
  tagged: isTagged,
  keyKept: isKeyKept,
  tugged: fact('tugged'),
  bleedOpen: restsAt(OPEN),
  drained: (_, plant, part, { verified }) => verified || has(plant, 'confirmed', part),
  waited: hasWaited,
  checked: (_, plant, part) => plant.positions[part] !== undefined,
  raised: (machine, plant, part) => plant.positions[part] === 'raised' || isPinned(machine, plant, part),
  blocked: (machine, plant, part) => propOn(machine, plant, part) !== undefined,
  tightened: (_, plant, part) => plant.positions[part] === 'tight',
  lowered: (machine, plant, part) => plant.positions[part] === 'lowered' && isPinned(machine, plant, part),
  clear: (_, plant, part) => plant.positions[part] === 'clear',
  tried: isTried,
  backOff: (machine, plant, part) => isTried(machine, plant, part) && plant.positions[part] === 'off',
  reread: fact('reread'),
  readSafe: fact('readSafe'),
  worn: (_, plant, part) => plant.positions[part] === 'worn',
  meterProved: (machine, plant, part) =>
    has(plant, 'proved', deadTestOf(machine, part).range) || has(plant, 'testedDead', part),
  readDead: (machine, plant, part) =>
    deadTestOf(machine, part).pairs.every((pair) => has(plant, 'readZero', `${part} ${pair}`)) ||
    has(plant, 'testedDead', part),
  meterReproved: fact('testedDead'),
  testedBy: (machine, plant) => pointsToTest(machine).every(({ id }) => has(plant, 'testedDead', id)),
  guardOff: (machine, plant, part) => plant.positions[part] === 'removed' || isJobDone(machine, plant),
  worked: (_, plant, part) => isWorkDone(plant, part),
} satisfies Partial<Record<GoalType, Test>>

const GROUP = {
  keysBoxed: areKeysBoxed,
  continuityOn: (machine, plant) => boxLocks(machine, plant).some(({ use }) => use === 'continuity'),
  ownLockOn: LOCKOUT.locked,
  lockedOn: isLockedOn,
  signedOn: (machine, plant) =>
    has(plant, 'signed', TRAINEE) && boxLocks(machine, plant).every(({ owner }) => has(plant, 'signed', owner)),
  sentIn: fact('sentIn'),
  counted: fact('counted'),
  rechecked: fact('rechecked'),
  calledOut: (_, plant, part) => has(plant, 'sentIn', part) && plant.positions[part] === 'clear',
  walked: fact('walked'),
  inspected: fact('inspected'),
  recorded: fact('recorded'),
  handedOver: fact('handedOver'),
  lockedOff: (machine, plant, part) => has(plant, 'lockedOff', part) && !isLockedOn(machine, plant, part),
  ownLockOff: (machine, plant) => has(plant, 'lockedOff', TRAINEE) && !isLockedOn(machine, plant, TRAINEE),
} satisfies Partial<Record<GoalType, Test>>

/** These hold only once the job is done: a guard that was never taken off has not been refitted. */
const RESTORATION = {
  toolsOut: isBare,
  raisedAgain: (machine, plant, part) => has(plant, 'lifted', part) || isUnpinned(machine, plant, part),
  unblocked: isBare,
  // A key is let go before the blocks come out, and a hoist lowers after the pins have.
  loweredAgain: (machine, plant, part) =>
    plant.positions[part] === 'lowered' &&
    (isUnpinned(machine, plant, part) ||
      (partOf(machine, 'lift', part)?.model === 'raise-key' && has(plant, 'lifted', part))),
  guardOn: (_, plant, part) => plant.positions[part] === 'fitted',
  bleedShut: (machine, plant, part, stage) => LOCKOUT.shut(machine, plant, part, stage) || isPriming(plant, part),
  parked: (_, plant, part) => plant.positions[part] === 'off' || has(plant, 'runToCycle', part),
  clearAgain: (machine, plant, part) => plant.positions[part] === 'clear' && guarded(machine, plant, part),
  boxOpened: fact('boxOpened'),
  unlocked: (machine, plant, part) =>
    devicesOn(machine, plant, part).every(({ id }) => id === propOn(machine, plant, part)?.id),
  toldAgain: fact('toldAgain'),
  energised: restsAt(OPEN),
  primed: (machine, plant, part, stage) => has(plant, 'primed', part) && LOCKOUT.shut(machine, plant, part, stage),
  warned: fact('warned'),
  cycled: (machine, plant, part) => has(plant, 'cycled', driveOf(machine, part).actuator.id),
  onAuto: (_, plant, part) => plant.positions[part] === 'auto',
} satisfies Partial<Record<GoalType, Test>>

const RESTORING: ReadonlySet<string> = new Set(Object.keys(RESTORATION))
export const isRestoration = (goal: GoalType): boolean => RESTORING.has(goal)

const isPriming = (plant: Plant, vent: string): boolean => has(plant, 'primed', vent) && plant.angles[vent] !== SHUT

const TESTS: Record<GoalType, Test> = { ...LOCKOUT, ...GROUP, ...RESTORATION }

/** What an electrician tests: the job's own conductors or, on a mechanical job, the supplies to its motors. */
export function pointsToTest(machine: Machine): Machine['testPoints'] {
  const own = machine.testPoints.filter(({ zone }) => machine.ids.has(zone))
  return own.length > 0
    ? own
    : machine.testPoints.filter(({ model, from }) => model !== 'dc-bus' && machine.ids.has(from))
}

const stageOf = (machine: Machine, plant: Plant): Stage => ({
  restoring: isRestoring(machine, plant),
  verified: isVerified(machine, plant),
})

export function isMet(machine: Machine, plant: Plant, { goal, part }: Goal): boolean {
  const restores = isRestoration(goal)
  const now = restores || goal === 'drained' ? stageOf(machine, plant) : { restoring: false, verified: false }
  return (now.restoring || !restores) && TESTS[goal](machine, plant, part, now)
}

/** The first step that has a goal of this type, or -1. */
export function milestoneOf(machine: Machine, type: GoalType): number {
  return machine.scenario.steps.findIndex(({ goals }) => goals.some(({ goal }) => goal === type))
}

interface Plan {
  steps: { test: Test; part: string; restores: boolean }[][]
  worked: number
  handedOver: number
}

const plans = new WeakMap<Machine, Plan>()

/** Every goal is judged after every action, so each one's test is looked up once. */
function planOf(machine: Machine): Plan {
  const known = plans.get(machine)
  if (known) return known
  const steps = machine.scenario.steps.map(({ goals }) =>
    goals.map(({ goal, part }) => ({ test: TESTS[goal], part, restores: isRestoration(goal) })),
  )
  const plan = { steps, worked: milestoneOf(machine, 'worked'), handedOver: milestoneOf(machine, 'handedOver') }
  plans.set(machine, plan)
  return plan
}

/**
 * For each step, whether each of its goals holds. Restoring the machine, or handing it on, reopens no earlier step.
 * A step that is as it was in `before` keeps its list, so that it can be passed over at a glance.
 */
export function progressOf(machine: Machine, plant: Plant, before: readonly boolean[][] = []): boolean[][] {
  const [stage, plan] = [stageOf(machine, plant), planOf(machine)]
  const { group } = machine.job
  const handedOn = group?.role === 'primary' && has(plant, 'handedOver', group.lead ?? '')
  const closed = stage.restoring ? plan.worked : handedOn ? plan.handedOver : 0
  return plan.steps.map((goals, i) => {
    const was = before[i] ?? []
    let now = was
    for (let j = 0; j < goals.length; j++) {
      const goal = goals[j]
      const met =
        i < closed || (!!goal && (stage.restoring || !goal.restores) && goal.test(machine, plant, goal.part, stage))
      if (met === was[j]) continue
      if (now === was) now = was.slice()
      now[j] = met
    }
    return now
  })
}
