import {
  type Course,
  DUE_REASONS,
  type Due,
  type DueReason,
  type MachineStanding,
  type Standing,
} from '@lockstep/protocol/records'
import { jobIn } from './courses.ts'
import { noonOf } from './dates.ts'
import type { Evidence } from './evidence.ts'
import { inForce, openRetraining } from './in-force.ts'
import { WORDS } from './words.ts'

/** NFPA 70E (2024) 110.4(B). 29 CFR 1910.147 sets no interval, so nothing else here lapses with time. */
const ELECTRICAL_YEARS = 3
/** Our own choice: long enough to book a course. */
const NOTICE_MS = 90 * 24 * 3_600_000

function yearsAfter(ms: number): number {
  const date = new Date(ms)
  const month = date.getMonth()
  date.setFullYear(date.getFullYear() + ELECTRICAL_YEARS)
  // From 29 February, it is the 28th.
  return date.getMonth() === month ? date.getTime() : date.setDate(0)
}

/** Once staff have recorded the training, no simulator pass stands in for it. */
export function electricalOf({ entries, exams }: Evidence, versions: Map<string, Course>): Standing['electrical'] {
  const entry = inForce(entries, 'electrical')
    .toSorted((a, b) => a.heldOn.localeCompare(b.heldOn))
    .at(-1)
  if (entry) return { entry, dueAt: yearsAfter(noonOf(entry.heldOn)) }
  const pass = exams.findLast(
    ({ verdict, hash, job }) => verdict === 'passed' && jobIn(versions.get(hash), job)?.electrical,
  )
  return pass ? { entry: null, dueAt: yearsAfter(pass.endedAt) } : null
}

function dueOn({ exams, person }: Evidence, { scenarioId, title, simulator, handsOn }: MachineStanding): Due[] {
  const due: Due[] = []
  const add = (reason: DueReason, detail: string, date: number | null): number =>
    due.push({ reason, scenarioId, machine: title, detail, date })
  for (const { job, title, result, exam, override } of simulator.jobs) {
    const passedOnce = exams.some((one) => one.scenarioId === scenarioId && one.job === job && one.verdict === 'passed')
    const date = override?.signedAt ?? exam?.endedAt ?? null
    if (result === 'changed') add('changed', title, null)
    else if (result === 'failed' && passedOnce) add('failed', title, date)
    else if (result === 'not-passed' && passedOnce) add('part-passed', title, null)
    else if (result === 'failed' || result === 'not-passed') add('never-passed', title, null)
  }
  if (simulator.result === 'changed' && due.length === 0) add('changed', '', null)
  for (const { passed, realMachine, signedAt } of handsOn) if (!passed) add('hands-on-failed', realMachine, signedAt)
  // Only authorized employees apply locks, so only they have that to show.
  const passedAJob = simulator.jobs.some(({ result }) => result === 'passed')
  if (passedAJob && handsOn.length === 0 && person.duty === 'authorized') add('hands-on-missing', '', null)
  return due
}

/** The most pressing first. Someone inactive is never due. */
export function dueOf(
  evidence: Evidence,
  { machines, electrical }: Pick<Standing, 'machines' | 'electrical'>,
  offered: readonly Course[],
): Due[] {
  const { person, entries, owed } = evidence
  if (!person.active) return []
  const due = machines.filter((machine) => machine.offered).flatMap((machine) => dueOn(evidence, machine))
  const general = { scenarioId: null, machine: null }

  for (const { scenarioId, machine, cause, reason, signedAt } of openRetraining(entries))
    due.push({ reason: 'retraining', scenarioId, machine, detail: `${WORDS.causes[cause]}: ${reason}`, date: signedAt })

  if (electrical && electrical.dueAt - NOTICE_MS <= Date.now()) {
    const reason = electrical.dueAt <= Date.now() ? 'electrical' : 'electrical-soon'
    due.push({ ...general, reason, detail: WORDS.because.electrical, date: electrical.dueAt })
  }

  for (const { scenarioId, job, kind, overdueSince: date } of owed) {
    const course = date !== null && offered.find(({ id }) => id === scenarioId)
    if (!course) continue
    const detail = `${WORDS.runKinds[kind].name}: ${jobIn(course, job)?.title ?? job}`
    if (!due.some((one) => one.scenarioId === scenarioId && one.detail === detail))
      due.push({ reason: 'overdue', scenarioId, machine: course.title, detail, date })
  }

  // Nothing above speaks of a withdrawn machine, so there only a pass will do.
  const examined = machines.some(({ offered, simulator: { result } }) =>
    offered ? result !== 'none' : result === 'passed',
  )
  if (!examined && person.role === 'trainee' && person.duty === 'authorized')
    due.push({ ...general, reason: 'never-passed', detail: WORDS.because.unassigned, date: null })
  const isInstructed = examined || inForce(entries, 'instruction').length > 0
  if (!isInstructed && person.role === 'trainee' && person.duty !== 'authorized')
    due.push({ ...general, reason: 'not-instructed', detail: WORDS.because.notInstructed, date: null })
  return due.sort((a, b) => DUE_REASONS.indexOf(a.reason) - DUE_REASONS.indexOf(b.reason))
}

/** What stands in the way of saying that training is done and current. Homework and advance notice do not. */
export function blocking(due: readonly Due[]): Due[] {
  return due.filter(({ reason }) => reason !== 'overdue' && reason !== 'electrical-soon')
}

/** Only those who are due. */
export function mostPressingFirst<T extends Pick<Standing, 'due'>>(people: readonly T[]): T[] {
  const urgency = ({ due: [first] }: T): number => (first ? DUE_REASONS.indexOf(first.reason) : 0)
  return people.filter(({ due }) => due.length > 0).sort((a, b) => urgency(a) - urgency(b))
}
