import type { PersonRecord } from '@lockstep/protocol/records'
import { type PackedTrail, unpackTrail } from '@lockstep/protocol/trail'
import { type Letterhead, page } from '../../records/export/paper.ts'
import { recordSheet } from '../../records/export/record-paper.ts'
import type { PackedFile } from '../../records/export/zip.ts'
import { WORDS } from '../../records/words.ts'
import { runFileOf } from '../../replay/stored-runs.ts'
import { arrivalsOf } from '../../storage/action-log.ts'
import { AS_STORED } from '../../storage/ddl.ts'
import type { Rows } from '../../storage/rows.ts'
import { unsqueeze } from '../../storage/squeeze.ts'
import type { TenantStore } from '../../storage/tenant-store.ts'
import { BY_PERSON, BY_RUN, runsOf } from './holdings.ts'

const README = `Everything that Lockstep holds about one person. Times in the JSON files are in UTC.

record.html           Their simulator training record.
person.json           Their details, classes, assignments, messages and audit events, and what they wrote as staff.
runs/N/run.json       One run. To see it scored again: lockstep play run.json
runs/N/held.json      Its results, the conversation with Tau, calls for help, notes, and the paths of hand and camera.

Other people appear by id, or by name where they signed or supervised. Password hashes and sign-in secrets are left out.
A run holds its scenario's thresholds and its seed, from which its hidden faults follow.
`

const DOCUMENTS = ['action', 'attempts', 'findings', 'details', 'entry', 'tasks']

/** Dates as dates, and documents as documents. */
function readable(column: string, value: unknown): unknown {
  if (column === 'tenant_id' || column === 'token_hash') return undefined
  if (typeof value === 'number' && column.endsWith('_at')) return new Date(value).toISOString()
  if (column === 'points' && value instanceof Uint8Array) return unpackTrail(unsqueeze<PackedTrail>(value))
  if (typeof value !== 'string') return value
  return DOCUMENTS.includes(column) ? JSON.parse(value) : value
}

/** Whichever of these a table has first gives the order in which its rows came about. */
const SEQUENCE = ['page', 'line', 'created_at', 'signed_at', 'seq']

function inOrder(rows: object[]): object[] {
  const column = SEQUENCE.find((name) => name in (rows[0] ?? {}))
  return column ? rows.toSorted((a, b) => Reflect.get(a, column) - Reflect.get(b, column)) : rows
}

function documentOf(tables: Record<string, object[]>): Record<string, object[]> {
  const rowOf = (row: object): object =>
    Object.fromEntries(Object.entries(row).map(([column, value]) => [column, readable(column, value)]))
  return Object.fromEntries(Object.entries(tables).map(([table, rows]) => [table, inOrder(rows).map(rowOf)]))
}

async function heldOfPerson(rows: Rows, id: string): Promise<object> {
  const seats = rows.select('enrolments').where('person_id', '=', id)
  const held: Record<string, object[]> = {
    people: await rows.select('people').selectAll().where('id', '=', id).execute(),
    classes: await rows.select('classes').select(['id', 'name']).where('id', 'in', seats.select('class_id')).execute(),
    enrolments: await seats.selectAll().execute(),
  }
  for (const table of BY_PERSON)
    held[table] = await rows.select(table).selectAll().where('person_id', '=', id).execute()
  return documentOf({
    ...held,
    notes_written: await rows.select('notes').selectAll().where('author_id', '=', id).execute(),
    messages_sent: await rows.select('messages').selectAll().where('sent_by', '=', id).execute(),
    // What an entry says is somebody else's record.
    entries_signed: await rows
      .select('record_entries')
      .select(['person_id', 'line', 'signed_at'])
      .where('signer_id', '=', id)
      .execute(),
    audit_trail: await rows
      .select('audit_trail')
      .selectAll()
      .where((eb) => eb.or({ actor_id: id, person_id: id }).or('run_id', 'in', runsOf(rows, id)))
      .orderBy('created_at')
      .orderBy(AS_STORED)
      .execute(),
  })
}

const json = (document: unknown): string => `${JSON.stringify(document, null, 1)}\n`

export async function* personalFiles(
  tenant: TenantStore,
  head: Letterhead,
  record: PersonRecord,
): AsyncGenerator<PackedFile> {
  const { read } = tenant
  const { id, name } = record.person
  yield ['README.txt', README]
  yield ['record.html', page(head, `${WORDS.title}: ${name}`, recordSheet(head, record))]
  yield ['person.json', json(await heldOfPerson(read, id))]
  const runs = await read.select('runs').selectAll().where('owner', '=', id).orderBy('started_at').execute()
  // Folders are numbered, since a browser can choose a run's id.
  for (const [i, run] of runs.entries()) {
    const held: Record<string, object[]> = { runs: [run] }
    for (const table of BY_RUN)
      held[table] = await read.select(table).selectAll().where('run_id', '=', run.run_id).execute()
    // The log is given whole, however it is packed.
    const log = await arrivalsOf(read, run.run_id)
    held.actions = log.map(({ action, receivedAt }) => ({ ...action, received_at: receivedAt }))
    delete held.action_bundles
    yield [`runs/${i + 1}/run.json`, json(await runFileOf(tenant, run))]
    yield [`runs/${i + 1}/held.json`, json(documentOf(held))]
  }
}
