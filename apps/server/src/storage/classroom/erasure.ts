import { sql } from 'kysely'
import type { Db } from '../ddl.ts'
import { isBundled } from './replay.ts'

const isErased = (person: string): string =>
  `exists (select 1 from people where id = ${person} and erased_at is not null)`
const runOf = (row: string): string => `from runs where tenant_id = ${row}.tenant_id and run_id = ${row}.run_id`
const ownerIsErased = isErased(`(select owner ${runOf('old')})`)

/** The only rows of each append-only table that may be deleted. None may ever be updated. */
const ERASABLE = {
  actions: `${isBundled('old')} or ${ownerIsErased}`,
  action_bundles: ownerIsErased,
  conflicting_actions: ownerIsErased,
  agent_transcripts: ownerIsErased,
  // What Tau noted of their conversation. What staff did stays.
  audit_trail: `old.request_id is not null and ${ownerIsErased}`,
  record_entries: isErased('old.person_id'),
  signatures: isErased('old.person_id'),
}

async function refuse(db: Db, name: string, change: string, when: string, reason: string): Promise<void> {
  const body = `begin select raise(abort, '${reason}'); end`
  await sql.raw(`create trigger ${name} before ${change} when ${when} ${body}`).execute(db)
}

export async function allowErasure(db: Db): Promise<void> {
  for (const [table, erasable] of Object.entries(ERASABLE)) {
    await sql.raw(`drop trigger ${table}_no_delete`).execute(db)
    await refuse(db, `${table}_no_delete`, `delete on ${table}`, `not (${erasable})`, `${table} is append-only`)
  }
  // Or someone could be marked as erased, lose one failed exam, and be brought back.
  for (const change of ['update', 'delete'])
    await refuse(db, `erased_no_${change}`, `${change} on people`, 'old.erased_at is not null', 'erasure is final')
  // A message can still be on its way when its sender is erased.
  await refuse(db, 'erased_no_run', 'insert on runs', isErased('new.owner'), 'this person has been erased')
  for (const table of ['trails', 'notes'])
    await refuse(
      db,
      `${table}_no_orphan`,
      `insert on ${table}`,
      `not exists (select 1 ${runOf('new')})`,
      'the run is gone',
    )
}
