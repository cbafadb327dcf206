import type { CarefulRun, Deed } from '../demonstration/careful-run.ts'
import { driveOf, type Machine, partOf, reachOf } from '../plant/machine.ts'
import type { Action } from '../run/actions.ts'
import { reduce } from '../run/reduce.ts'
import { verdictOf } from '../run/state.ts'
import type { Goal, GoalType } from '../scenario/goal-types.ts'
import { isStarter } from '../scenario/models.ts'
import type { Problem } from '../scenario/problems.ts'
import type { Scenario } from '../scenario/schema.ts'
import { pathOfGoal, written } from './paths.ts'

type Omitted = (action: Action, deed: Deed) => boolean
type Omission = (machine: Machine, goal: Goal) => Omitted

const itsMoves: Omission =
  (_, omitted) =>
  (_, { goal }) =>
    goal?.goal === omitted.goal && goal.part === omitted.part

/** A later goal would fit the lock that this one left out. */
const itsLock: Omission =
  (machine, { part }) =>
  (action, deed) =>
    action.type === 'place' && deed.part === part && partOf(machine, 'device', action.device)?.model === 'padlock'

/** Every look at an instrument or a bleed, since any one of them can be its proof. */
const everyLook: Omission = (machine, { part }) => {
  const store = (id: string): string | undefined =>
    (partOf(machine, 'release', id) ?? partOf(machine, 'instrument', id))?.from
  return (action) =>
    (action.type === 'observe' && action.part === part) ||
    (action.type === 'confirm' && store(action.part) === store(part))
}

/** Every way of proving a drive: a try-start, a look at its switches' blades, or an electrician's test. */
const everyProof =
  (machine: Machine, { ids }: { ids: ReadonlySet<string> }): Omitted =>
  (action, { goal }) => {
    if (action.type === 'tell') return action.about === 'test-dead'
    const part = 'part' in action ? machine.parts.get(action.part) : undefined
    if (part?.kind === 'control') return goal?.goal === 'tried' && isStarter(part) && ids.has(part.commands)
    return part?.kind === 'instrument' && part.model === 'window' && ids.has(part.from)
  }

/** The goals that isolate, lock, release or verify, and the actions that leaving each one out takes away. */
const OMISSIONS: Partial<Record<GoalType, Omission>> = {
  shut: itsMoves,
  locked: itsLock,
  ownLockOn:
    (_, omitted) =>
    (_, { goal }) =>
      ['ownLockOn', 'keyKept'].includes(goal?.goal ?? '') && goal?.part === omitted.part,
  keyKept: itsMoves,
  keysBoxed: itsMoves,
  lockedOn: itsMoves,
  bleedOpen: itsMoves,
  blocked: itsMoves,
  tightened: itsMoves,
  lowered: itsMoves,
  drained: everyLook,
  reread: everyLook,
  readSafe(machine, goal) {
    const { model, from = '' } = partOf(machine, 'instrument', goal.part) ?? {}
    return model === 'window' ? everyProof(machine, reachOf(machine, from)) : everyLook(machine, goal)
  },
  tried: (machine, { part }) => everyProof(machine, reachOf(machine, driveOf(machine, part).actuator.id)),
  testedBy: itsMoves,
  readDead: itsMoves,
}

function passesWithout({ start, deeds }: CarefulRun, isOmitted: Omitted): boolean {
  let state = { ...start, header: { ...start.header, kind: 'exam' as const } } as typeof start
  for (const deed of deeds) {
    for (const action of deed.actions) {
      if (!state.ending && !isOmitted(action, deed)) state = reduce(state, { ...action, seq: state.seq + 1 }).state
    }
  }
  return verdictOf(state) === 'passed'
}

/** Sits the exam once for each thing that the steps ask for, leaving that one thing out. */
export function* omissionProblems(scenario: Scenario, run: CarefulRun): Generator<Problem> {
  const { machine } = run.start
  const named = new Set<string>()
  for (const goal of machine.scenario.steps.flatMap(({ goals }) => goals)) {
    // A creep scale is watched for a fault. It proves nothing dead.
    if (named.has(goal.part) || partOf(machine, 'instrument', goal.part)?.model === 'creep-scale') continue
    const isOmitted = OMISSIONS[goal.goal]?.(machine, goal)
    if (!isOmitted || !passesWithout(run, isOmitted)) continue
    named.add(goal.part)
    yield {
      path: pathOfGoal(scenario, machine.job.id, goal),
      message: `job ${machine.job.id} can be passed without ${written(goal)}, because the wiring does not bring ${goal.part} to its zone; add it, or what it serves, to the zone's from, or take the goal out`,
    }
  }
}
