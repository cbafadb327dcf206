import { Refusal } from '@lockstep/protocol'
import {
  type Content,
  type ContentOf,
  type Course,
  type Draft,
  type DraftOf,
  doubtsAbout,
} from '@lockstep/protocol/records'
import { trainingDates } from './certification.ts'
import { jobIn, SITE_ITEM } from './courses.ts'
import { isoDay } from './dates.ts'
import { blocking } from './due.ts'
import { openRetraining } from './in-force.ts'
import { type Assessed, machineStanding } from './standing.ts'
import { WORDS } from './words.ts'

/** A site can be a day ahead of its server. */
const FURTHEST_AHEAD_MS = 24 * 3_600_000
const EARLIEST_DAY = '1980-01-01'

const unsound = (message: string): Refusal => new Refusal('BAD_MESSAGE', message)
const premature = (message: string): Refusal => new Refusal('CONFLICT', message)

export function requireCourse(offered: readonly Course[], id: string): Course {
  const course = offered.find((one) => one.id === id)
  if (!course) throw new Refusal('NOT_FOUND', `There is no machine ${id} on offer`)
  return course
}

export function requireJobOf(course: Course, id: string): Course['jobs'][number] {
  const job = jobIn(course, id)
  if (!job) throw unsound(`${course.id} has no job ${id}; use ${course.jobs.map((one) => one.id).join(' or ')}`)
  return job
}

function pastDay(day: string): string {
  if (day > isoDay(Date.now() + FURTHEST_AHEAD_MS)) throw unsound(`${day} has not come yet; record it once it is done`)
  if (day < EARLIEST_DAY) throw unsound(`${day} is too long ago; check the year`)
  return day
}

function signOff(draft: DraftOf<'sign-off'>, { evidence }: Assessed, course: Course): ContentOf<'sign-off'> {
  const { result, jobs } = machineStanding(evidence, course, true).simulator
  if (result !== 'passed')
    throw premature(`the simulator result is “${WORDS.results[result]}”, and only a pass can be signed off`)
  const passed = jobs
    .filter((job) => job.result === 'passed')
    .map(({ job, title, exam, override }) => ({
      job,
      title,
      hash: course.hash,
      runId: override ? null : (exam?.runId ?? null),
    }))
  return { ...draft, machine: course.title, jobs: passed }
}

function override(draft: DraftOf<'override'>, { evidence }: Assessed, course: Course): ContentOf<'override'> {
  const { id, title } = requireJobOf(course, draft.job)
  const now = machineStanding(evidence, course, true).simulator.jobs.find(({ job }) => job === id)
  const original = { result: now?.original ?? 'none', runId: now?.exam?.runId ?? null }
  return { ...draft, machine: course.title, jobTitle: title, hash: course.hash, original }
}

function handsOn({ items, ...draft }: DraftOf<'hands-on'>, course: Course): ContentOf<'hands-on'> {
  const job = requireJobOf(course, draft.job)
  const listed = [SITE_ITEM, ...job.points, ...job.steps]
  const stray = Object.keys(items).find((id) => !listed.some((item) => item.id === id))
  if (stray !== undefined) throw unsound(`${stray} is not on this checklist; the scenario may have changed, so reload`)
  const checked = listed.map(({ id, title }) => {
    const result = items[id]
    if (!result) throw unsound(`“${title}” is not marked`)
    return { id, title, result }
  })
  const missed = checked.find(({ result }) => result === 'missed')
  if (draft.passed && missed) throw unsound(`a check cannot be passed with “${missed.title}” missed`)
  if (draft.passed && (items[SITE_ITEM.id] !== 'seen' || !job.steps.some(({ id }) => items[id] === 'seen')))
    throw unsound('a pass needs the site’s own procedure, and at least one step, to be seen done correctly')
  const heldOn = pastDay(draft.heldOn ?? isoDay(Date.now()))
  return { ...draft, machine: course.title, jobTitle: job.title, hash: course.hash, heldOn, checked }
}

function authorisation(
  draft: DraftOf<'authorisation'>,
  { evidence, standing }: Assessed,
  course: Course,
): ContentOf<'authorisation'> {
  const { simulator, handsOn } = machineStanding(evidence, course, true)
  const gaps = [
    ...(simulator.result === 'passed' ? [] : [WORDS.because.noPass]),
    ...(handsOn.length > 0 && handsOn.every(({ passed }) => passed) ? [] : [WORDS.because.noCheck]),
    ...doubtsAbout(standing, course.id).flatMap(({ reason }) =>
      reason === 'retraining' || reason === 'electrical' ? WORDS.reasons[reason].toLowerCase() : [],
    ),
  ]
  const lacking = draft.authorized ? [...new Set(gaps)] : []
  if (!draft.reason && !draft.authorized) throw unsound('give a reason for refusing or ending the authorization')
  if (!draft.reason && lacking.length > 0) throw premature(`${lacking.join('; ')}. To authorize anyway, give a reason`)
  return { ...draft, machine: course.title, hash: course.hash, lacking }
}

function retrained({ answers, ...draft }: DraftOf<'retrained'>, { evidence }: Assessed): ContentOf<'retrained'> {
  const open = openRetraining(evidence.entries).filter(({ line }) => (answers ?? line) === line)
  if (open.length === 0) throw premature('no call for retraining is open')
  return { ...draft, heldOn: pastDay(draft.heldOn), lines: open.map(({ line }) => line) }
}

function certification(draft: DraftOf<'certification'>, { evidence, standing }: Assessed): ContentOf<'certification'> {
  const due = new Set(blocking(standing.due).map(({ reason }) => WORDS.reasons[reason].toLowerCase()))
  if (!standing.person.active) throw premature('someone inactive has no current training to certify')
  if (due.size > 0) throw premature(`training is not done and current: ${[...due].join('; ')}`)
  const days = trainingDates(evidence)
  if (days.length === 0) throw premature('there is no training on this record to certify')
  return { ...draft, trainingDates: days }
}

function withdrawal(draft: DraftOf<'withdrawal'>, { evidence }: Assessed): ContentOf<'withdrawal'> {
  const entry = evidence.entries.find(({ line }) => line === draft.withdraws)
  if (!entry) throw unsound(`this record has no line ${draft.withdraws}`)
  if (entry.kind === 'withdrawal') throw premature('a withdrawal cannot be withdrawn; sign the entry again')
  if (entry.withdrawnBy !== null) throw premature(`line ${entry.line} is withdrawn already`)
  return draft
}

/** What is stored for a draft, or a refusal that says why it cannot be signed for this person. */
export function contentOf(draft: Draft, subject: Assessed, offered: readonly Course[]): Content {
  switch (draft.kind) {
    case 'sign-off':
      return signOff(draft, subject, requireCourse(offered, draft.scenarioId))
    case 'override':
      return override(draft, subject, requireCourse(offered, draft.scenarioId))
    case 'hands-on':
      return handsOn(draft, requireCourse(offered, draft.scenarioId))
    case 'authorisation':
      return authorisation(draft, subject, requireCourse(offered, draft.scenarioId))
    case 'retraining':
      return { ...draft, machine: draft.scenarioId === null ? null : requireCourse(offered, draft.scenarioId).title }
    case 'retrained':
      return retrained(draft, subject)
    case 'instruction':
    case 'electrical':
      return { ...draft, heldOn: pastDay(draft.heldOn) }
    case 'certification':
      return certification(draft, subject)
    case 'withdrawal':
      return withdrawal(draft, subject)
  }
}
