import { createHash } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import type { ErasureWarning } from '@lockstep/protocol/admin'
import type { Person } from '@lockstep/protocol/people'
import type { PersonRecord } from '@lockstep/protocol/records'
import type { ExpressionOrFactory, SqlBool } from 'kysely'
import { requirePerson } from '../../accounts/people.ts'
import { fill, WORDS } from '../../records/words.ts'
import type { Rows } from '../../storage/rows.ts'
import type { Tables } from '../../storage/tables.ts'
import { requireAnAdmin } from '../people-routes.ts'
import { BY_PERSON, BY_RUN, runsOf } from './holdings.ts'
import { ERASED_TEXT, lastingMentions, strikeMentions } from './mentions.ts'

/** Changes whenever there is evidence that an earlier warning did not name. */
async function stampOf(rows: Rows, id: string): Promise<string> {
  const evidence = await Promise.all([
    runsOf(rows, id).where('kind', '=', 'exam').where('verdict', 'is not', null).orderBy('run_id').execute(),
    rows
      .select('record_entries')
      .select(['person_id', 'line'])
      .where((eb) => eb.or({ person_id: id, signer_id: id }))
      .orderBy('person_id')
      .orderBy('line')
      .execute(),
  ])
  return createHash('sha256')
    .update(JSON.stringify([id, evidence]))
    .digest('hex')
    .slice(0, 32)
}

export async function warningFor(
  rows: Rows,
  person: Person,
  settings: object,
  readRecord: () => Promise<PersonRecord>,
): Promise<ErasureWarning> {
  const { id } = person
  // Taken first, so that evidence which arrives meanwhile spoils it.
  const stamp = await stampOf(rows, id)
  const { runs, entries } = await readRecord()
  const ofTheirRuns = runsOf(rows, id)
  const [said, calls, signed, supervised, notes, messages, practice] = await Promise.all([
    rows.select('agent_transcripts').select('line').where('run_id', 'in', ofTheirRuns).execute(),
    rows
      .select('escalations')
      .select('id')
      .where('run_id', 'in', ofTheirRuns)
      .where('acknowledged_at', 'is', null)
      .execute(),
    rows.select('record_entries').select('line').where('signer_id', '=', id).execute(),
    rows
      .select('runs')
      .select('run_id')
      .where('supervisor_id', '=', id)
      .where('owner', '!=', id)
      .where('verdict', 'is not', null)
      .execute(),
    rows.select('notes').select('id').where('author_id', '=', id).execute(),
    rows.select('messages').select('id').distinct().where('sent_by', '=', id).execute(),
    rows.select('assignments').select('id').where(dependsOn(rows, id)).execute(),
  ])
  const exams = runs.filter(({ counts, verdict }) => counts && verdict)
  return {
    person,
    stamp,
    exams,
    entries: entries.map(({ line, kind, text, signedAt, signer }) => ({ line, kind, text, signedAt, signer })),
    counts: {
      otherRuns: runs.length - exams.length,
      conversation: said.length,
      waitingCalls: calls.length,
      written: notes.length + messages.length,
      closedAssignments: practice.length,
      signed: signed.length,
      supervised: supervised.length,
      mentions: await lastingMentions(rows, person, settings),
    },
  }
}

/** Other people's open assignments that could issue no sound run without this person. */
function dependsOn(rows: Rows, id: string): ExpressionOrFactory<Tables, 'assignments', SqlBool> {
  return (eb) =>
    eb.and([
      eb('closed_at', 'is', null),
      eb('person_id', 'is', null).or('person_id', '!=', id),
      eb('supervisor_id', '=', id).or('from_run_id', 'in', runsOf(rows, id)),
    ])
}

/** All but a nameless row in `people`, which other people's records still point at. Gives the classes that it changed. */
export async function erase(rows: Rows, id: string, stamp: string, actorId: string): Promise<string[]> {
  const person = await requirePerson(rows, id)
  if (stamp !== (await stampOf(rows, id)))
    throw new Refusal(
      'CONFLICT',
      'Nothing was erased: there is evidence that your warning did not name. Read it again.',
    )
  const now = Date.now()
  await strikeMentions(rows, person)
  // This is what lets the append-only tables give up their rows.
  await rows
    .update('people')
    .set({ name: fill(WORDS.erased, { mark: id.slice(0, 6) }), number: null, email: null, active: 0, erased_at: now })
    .where('id', '=', id)
    .execute()
  await requireAnAdmin(rows)

  const closed = await rows
    .update('assignments')
    .set({ closed_at: now })
    .where(dependsOn(rows, id))
    .returning(['id', 'class_id'])
    .execute()
  for (const one of closed) await rows.audit({ type: 'assignment-closed', detail: one.id, actorId })
  // The seat stays taken, so that their card never signs anyone else in.
  const left = await rows
    .update('enrolments')
    .set({ left_at: now })
    .where('person_id', '=', id)
    .returning('class_id')
    .execute()
  await rows.update('notes').set({ text: ERASED_TEXT }).where('author_id', '=', id).execute()
  await rows.update('messages').set({ text: ERASED_TEXT, dismissed_at: now }).where('sent_by', '=', id).execute()

  const theirs = runsOf(rows, id)
  await rows.delete('audit_trail').where('run_id', 'in', theirs).where('request_id', 'is not', null).execute()
  for (const table of BY_RUN) await rows.delete(table).where('run_id', 'in', theirs).execute()
  for (const table of BY_PERSON) await rows.delete(table).where('person_id', '=', id).execute()
  const { numDeletedRows } = await rows.delete('runs').where('owner', '=', id).executeTakeFirstOrThrow()
  await rows.audit({ type: 'person-erased', detail: `runs: ${numDeletedRows}`, actorId, personId: id })
  return [...new Set([...closed, ...left].map(({ class_id }) => class_id))]
}
