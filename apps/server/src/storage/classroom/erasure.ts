import { allowDeleting, type Db, refuse } from '../ddl.ts'
import { isBundled } from './replay.ts'

const isErased = (person: string): string =>
  `exists (select 1 from people where id = ${person} and erased_at is not null)`
const runOf = (row: string): string => `from runs where tenant_id = ${row}.tenant_id and run_id = ${row}.run_id`
const ownerIsErased = isErased(`(select owner ${runOf('old')})`)

/** The only rows of each append-only table that may be deleted. None may ever be updated. */
export const ERASABLE = {
  actions: `${isBundled('old')} or ${ownerIsErased}`,
  action_bundles: ownerIsErased,
  conflicting_actions: ownerIsErased,
  agent_transcripts: ownerIsErased,
  // What Tau noted of their conversation. What staff did stays.
  audit_trail: `old.request_id is not null and ${ownerIsErased}`,
  record_entries: isErased('old.person_id'),
  signatures: isErased('old.person_id'),
}

export async function allowErasure(db: Db): Promise<void> {
  for (const [table, erasable] of Object.entries(ERASABLE)) await allowDeleting(db, table, erasable)
  // Or someone could be marked as erased, lose one failed exam, and be brought back.
  const final = { on: 'people', when: 'old.erased_at is not null', reason: 'erasure is final' }
  for (const change of ['update', 'delete'] as const)
    await refuse(db, { name: `erased_no_${change}`, change, ...final })
  // A message can still be on its way when its sender is erased.
  const erased = { on: 'runs', when: isErased('new.owner'), reason: 'this person has been erased' }
  await refuse(db, { name: 'erased_no_run', change: 'insert', ...erased })
  const orphan = { when: `not exists (select 1 ${runOf('new')})`, reason: 'the run is gone' }
  for (const on of ['trails', 'notes']) await refuse(db, { name: `${on}_no_orphan`, change: 'insert', on, ...orphan })
}
