import { Refusal } from '@lockstep/protocol'
import type { Assignable, Assignment, Task } from '@lockstep/protocol/assignments'
import { narrowTo, type RunKind, type Scenario } from '@lockstep/step-engine'
import { type Draws, drawsOf, type Hardness, hardnessOf, type Lot } from './draws.ts'

/** So many runs of a task are drawn apart, so that one does not tell how many faults the next has. */
const ROUNDS = 12

export interface Version {
  hash: string
  scenario: Scenario
}

/** A task as it is stored. Its titles are kept, so that it can still be named once its machine is withdrawn. */
export interface SetTask extends Task {
  machineTitle: string
  jobTitle: string
  faultName?: string
  /** Of everyone's first run, their second, and so on round. */
  hardness?: Hardness[]
  /** Practise from here: every run is on this version of the machine, with this seed. */
  fixed?: { scenarioHash: string; seed: number }
}

export function tasksOf({ tasks }: { tasks: string }): SetTask[] {
  return JSON.parse(tasks)
}

export function namesOf({ id, messages: { en } }: Scenario, job: string): SetTask {
  return { scenarioId: id, job, machineTitle: en.title, jobTitle: en.jobs[job]?.title ?? job }
}

export function assignableOf({ scenario }: Version): Assignable {
  const { title, faults } = scenario.messages.en
  const jobs = scenario.jobs.map(({ id }) => ({
    id,
    title: namesOf(scenario, id).jobTitle,
    faults: narrowTo(scenario, id).faults.map((fault) => ({ id: fault.id, name: faults[fault.id]?.name ?? fault.id })),
  }))
  return { id: scenario.id, title, jobs }
}

function lotsFor(draws: Draws, { fault, sound }: Task): Lot[] {
  return draws.lots.filter(({ faults }) => (fault ? faults.includes(fault) : !sound || faults.length === 0))
}

/** Checks a task against today's machines, and settles how hard its runs are. */
export function setTask(offered: readonly Version[], task: Task, kind: RunKind): SetTask {
  const version = offered.find(({ scenario }) => scenario.id === task.scenarioId)
  if (!version) throw new Refusal('BAD_MESSAGE', `There is no machine ${task.scenarioId}`)
  const { title, jobs } = assignableOf(version)
  const job = jobs.find(({ id }) => id === task.job)
  if (!job) throw new Refusal('BAD_MESSAGE', `${title} has no job ${task.job}; it has ${jobs.map(({ id }) => id)}`)
  if (task.fault && kind === 'learn')
    throw new Refusal('BAD_MESSAGE', 'A guided run has no faults; assign practice or an exam to require one')
  const draws = drawsOf(version, job.id, kind)
  const allowed = lotsFor(draws, task)
  const lots = Array.from({ length: ROUNDS }).flatMap(() => draws.byChance(allowed) ?? [])
  if (lots.length === 0) {
    const drawn = job.faults.map(({ id }) => id).join(', ') || 'none'
    throw new Refusal('BAD_MESSAGE', `"${job.title}" cannot draw the fault ${task.fault}; it draws ${drawn}`)
  }
  const faultName = job.faults.find(({ id }) => id === task.fault)?.name
  return {
    ...task,
    ...namesOf(version.scenario, job.id),
    ...(faultName && { faultName }),
    hardness: lots.map(hardnessOf),
  }
}

/** Today's version of a task's machine, if it can still give the task. */
export function versionFor(offered: readonly Version[], { scenarioId, job, fault }: SetTask): Version | undefined {
  return offered.find(
    ({ scenario }) =>
      scenario.id === scenarioId &&
      scenario.jobs.some(({ id }) => id === job) &&
      (!fault || narrowTo(scenario, job).faults.some(({ id }) => id === fault)),
  )
}

export interface Turn {
  place: number
  round: number
}

/** `place` goes up by one from seat to seat, and `round` from run to run. Each brings other faults, if there are any. */
export function seedFor(version: Version, task: SetTask, kind: RunKind, { place, round }: Turn): number | undefined {
  const draws = drawsOf(version, task.job, kind)
  const allowed = lotsFor(draws, task)
  const hardness = task.hardness?.[round % ROUNDS]
  const asHard = allowed.filter(
    ({ faults, shortcut }) => faults.length === hardness?.faults && shortcut === hardness.shortcut,
  )
  // An edit to the machine can take away the last lot of that hardness.
  const lots = asHard.length > 0 ? asHard : allowed
  const lot = lots[(place + round) % lots.length]
  return lot && draws.seedFor(lot)
}

/** What anybody may be told of a task. */
export function namedTask(
  offered: readonly Version[],
  task: SetTask,
): Omit<Assignment['tasks'][number], 'fault' | 'sound'> {
  const { scenarioId, job, machineTitle, jobTitle, fixed } = task
  return { scenarioId, job, machineTitle, jobTitle, available: !!(fixed ?? versionFor(offered, task)) }
}
