import { type DraftInput, SITE_ITEM_ID } from '@lockstep/protocol/records'
import { practiseFrom } from '../assignments/practise.ts'
import { coursesOffered } from '../records/courses.ts'
import { sign } from '../records/signing.ts'
import { newId } from '../storage/ids.ts'
import { COURSE } from './lessons.ts'
import { type SampleClass, unlessRefused } from './sample-class.ts'

const REACHED_IN_SEAT = 8

/** Each entry, and the seats whose records get it. */
async function entriesOf({ site, tenant }: SampleClass): Promise<[number[], DraftInput][]> {
  const [{ scenarioId, job } = { scenarioId: '', job: '' }] = COURSE.exam.tasks
  const course = (await coursesOffered(site.library, tenant)).find(({ id }) => id === scenarioId)
  const { points = [], steps = [] } = course?.jobs.find(({ id }) => id === job) ?? {}
  const items = Object.fromEntries([{ id: SITE_ITEM_ID }, ...points, ...steps].map(({ id }) => [id, 'seen'] as const))
  const check = { kind: 'hands-on', scenarioId, job, realMachine: 'Sample conveyor, line 1' } as const
  const remarks = 'Sample entry. Had to be reminded of the site’s own procedure.'
  return [
    [[1, 2, 4, 5, 9, 10, 11], { kind: 'sign-off', scenarioId }],
    [[1, 2, 4, 11], { ...check, items, passed: true }],
    [[5], { ...check, items: { ...items, [SITE_ITEM_ID]: 'missed' }, passed: false, remarks }],
    [[1, 2], { kind: 'authorisation', scenarioId, authorized: true, covers: 'Clearing jams on the sample conveyor' }],
    [[1, 2], { kind: 'certification' }],
    [
      [REACHED_IN_SEAT],
      { kind: 'retraining', scenarioId, cause: 'deficiency', reason: 'Sample entry. Reached in before isolating.' },
    ],
  ]
}

/** A note at the worst moment of a failed exam, and practice from just before it. */
async function followUp({ site, tenant, instructor }: SampleClass, personId: string): Promise<void> {
  const slips = tenant.read.select('slips').select(['run_id', 'seq']).where('person_id', '=', personId)
  const worst = await slips.where('kind', '=', 'exam').orderBy('severity', 'desc').executeTakeFirst()
  if (!worst) return
  const { run_id, seq } = worst
  const at_ms = (await tenant.actions(run_id))[seq - 1]?.atMs ?? 0
  const text = 'Sample note. Switch to the true energy here: the machine is stopped, but nothing is isolated.'
  const note = { id: newId(), run_id, seq, at_ms, text, author_id: instructor.person.id, created_at: Date.now() }
  await tenant.write((rows) => rows.insert('notes', note))
  await practiseFrom(site, instructor, run_id, { seq: seq - 1, who: 'trainee' })
}

/** What the sample instructor signs and writes after the exam. It is done once. */
export async function doPaperwork(sample: SampleClass): Promise<void> {
  const { site, tenant, instructor, members } = sample
  if (await tenant.read.select('record_entries').select('line').executeTakeFirst()) return
  const idsIn = (seats: number[]): string[] =>
    members.filter(({ enrolment }) => seats.includes(enrolment.seat)).map(({ person }) => person.id)
  for (const [seats, entry] of await entriesOf(sample))
    await sign(site.library, { tenant, signer: instructor.person, personIds: idsIn(seats), entry }).catch(unlessRefused)
  for (const id of idsIn([REACHED_IN_SEAT])) await followUp(sample, id).catch(unlessRefused)
}
