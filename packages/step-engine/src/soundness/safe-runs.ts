import { type CarefulRun, playCarefully } from '../demonstration/careful-run.ts'
import { partOf } from '../plant/machine.ts'
import { liveness } from '../plant/signs.ts'
import { verdictOf } from '../run/state.ts'
import { narrowTo } from '../scenario/job.ts'
import type { Problem } from '../scenario/problems.ts'
import type { Fault, Scenario } from '../scenario/schema.ts'
import { feedersOf, listOf } from '../scenario/wiring.ts'
import { mendFor } from './mends.ts'
import { pathIn, pathOfGoal, written } from './paths.ts'

/** The first time that someone went to work in a zone that truly had energy in it, and what brought it. */
export function liveExposure({ deeds }: CarefulRun): { zone: string; from: string } | undefined {
  for (const { purpose, part, before } of deeds) {
    if (purpose !== 'toolIn' && purpose !== 'sentIn') continue
    const { machine, plant } = before
    const isLive = liveness(machine, plant)
    for (const zone of listOf(partOf(machine, 'person', part)?.standsIn ?? part)) {
      const feeders = listOf(partOf(machine, 'zone', zone)?.from).flatMap((id) => machine.parts.get(id) ?? [])
      let from = feeders.find(isLive)
      // The part nearest the source is the one to put an isolator ahead of.
      for (let next = from; next && next.kind !== 'source'; next = machine.parts.get(feedersOf(next)[0] ?? ''))
        if (isLive(next)) from = next
      if (from) return { zone, from: from.id }
    }
  }
  return undefined
}

/** Why a trainee who followed the steps, and heeded every clue, did not pass unharmed. */
export function safeRunProblem(scenario: Scenario, run: CarefulRun): Problem | null {
  const { job } = run.state.header
  const faults = run.start.draw.faults.map(({ id }) => id)
  const opening = `job ${job} has no safe run${faults.length > 0 ? ` with ${faults.join(' and ')}` : ''}`
  const live = liveExposure(run)
  if (run.stuck && (!live || run.state.halted)) {
    const { goal, reason } = run.stuck
    const message = `${opening}: ${goal ? `at ${written(goal)}, ` : ''}${reason}; ${mendFor(run)}`
    return { path: pathOfGoal(scenario, job, goal), message }
  }
  if (live) {
    const message = `${opening}: ${live.from} still brings energy to ${live.zone} during the work; feed it through an isolator, and lock that out`
    return { path: pathIn(scenario, 'parts', live.from), message }
  }
  if (verdictOf(run.state) !== 'passed')
    return { path: pathIn(scenario, 'jobs', job), message: `${opening}: its steps end with a finding; ${mendFor(run)}` }
  if (run.state.ending === 'reported' || run.deeds.some(({ purpose }) => purpose === 'worked' || purpose === 'sentIn'))
    return null
  return { path: pathIn(scenario, 'jobs', job), message: `job ${job} does no work; add a worked goal for its zone` }
}

function faultProblem(scenario: Scenario, job: string, faults: Fault[]): Problem | null {
  const ids = faults.map(({ id }) => id)
  const run = playCarefully(scenario, job, ids)
  const path = pathIn(scenario, 'faults', ids.at(-1) ?? '')
  const [fault, second] = faults
  const unsafe = safeRunProblem(scenario, run)
  // One of two faults can end the run before the other has shown itself.
  if (!fault || second || run.state.plant.cluesSeen.includes(fault.id)) return unsafe && { ...unsafe, path }
  if (unsafe && !run.state.halted && !liveExposure(run)) return { ...unsafe, path }
  const message = `in job ${job}, the steps never show a clue to ${fault.id}${unsafe ? ' before someone is exposed' : ''}; add a goal that reads or tries something that it changes, or keep it to other jobs`
  return { path, message }
}

/** Plays each fault alone, and then each two that an exam can draw together. */
export function* faultProblems(scenario: Scenario, job: string): Generator<Problem> {
  const sound: Fault[] = []
  for (const fault of narrowTo(scenario, job).faults) {
    let problem = faultProblem(scenario, job, [fault])
    for (const other of sound) if (other.part !== fault.part) problem ??= faultProblem(scenario, job, [other, fault])
    if (problem) yield problem
    else sound.push(fault)
  }
}
