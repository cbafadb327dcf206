import type { SelectQueryBuilder } from 'kysely'
import type { Owned, Rows } from '../../storage/rows.ts'
import type { Tables } from '../../storage/tables.ts'

/**
 * How each table's rows belong to a person: through their `run_id`, by their `person_id`, or not at all. Export and
 * erasure both go by this, so a new table does not compile until it is listed. Those `apart` are dealt with by name.
 */
const BELONGING = {
  actions: 'run',
  action_bundles: 'run',
  conflicting_actions: 'run',
  agent_transcripts: 'run',
  escalations: 'run',
  trails: 'run',
  notes: 'run',
  slips: 'run',
  hints: 'run',
  unanswered_questions: 'run',
  messages: 'person',
  assignments: 'person',
  record_entries: 'person',
  signatures: 'person',
  invitations: 'person',
  people: 'apart',
  enrolments: 'apart',
  runs: 'apart',
  audit_trail: 'apart',
  classes: 'nobody',
  devices: 'nobody',
  pauses: 'nobody',
  scenarios: 'nobody',
  scenario_uploads: 'nobody',
  media: 'nobody',
  media_files: 'nobody',
  media_pieces: 'nobody',
} as const satisfies Record<Owned, 'run' | 'person' | 'apart' | 'nobody'>

type By<Way> = { [T in Owned]: (typeof BELONGING)[T] extends Way ? T : never }[Owned]

const tablesBy = <Way>(way: Way): By<Way>[] =>
  Object.entries(BELONGING).flatMap(([table, by]) => (by === way ? [table as By<Way>] : []))

/** Kysely cannot follow a union of tables, so each list is typed as one that has the column. */
export const BY_RUN = tablesBy('run' as const) as 'notes'[]
export const BY_PERSON = tablesBy('person' as const) as 'messages'[]

export function runsOf(rows: Rows, personId: string): SelectQueryBuilder<Tables, 'runs', { run_id: string }> {
  return rows.select('runs').select('run_id').where('owner', '=', personId)
}
