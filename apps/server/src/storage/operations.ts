import { sql } from 'kysely'
import { ERASABLE } from './classroom/erasure.ts'
import { allowDeleting, type Db, table } from './ddl.ts'
import { GUEST_TENANT } from './ids.ts'

export interface OperationsTables {
  /**
   * Work that one server does for the whole site. The `backup` command is only noted here. For `guest-purge`,
   * `done_at` is the time up to which guests' runs were deleted.
   */
  chores: {
    name: 'daily-backup' | 'backup' | 'guest-expiry' | 'guest-purge'
    claimed_at: number | null
    done_at: number | null
    failed_at: number | null
    failure: string | null
  }
  /** Bytes stored on a day, counted from 1970: by all guests, or by one guest or hashed address that stored much. */
  guest_usage: { holder: string; day: number; bytes: number }
  /** Guests' runs from before they could expire. They were promised no end, so only a command deletes them. */
  kept_runs: { run_id: string }
  /** Empty, but inside the commit that deletes these guests' runs. */
  expiring_runs: { run_id: string }
}

const IS_EXPIRING = `old.tenant_id = '${GUEST_TENANT}' and exists (select 1 from expiring_runs where run_id = old.run_id)`

export async function addOperations(db: Db): Promise<void> {
  const times = { claimed_at: 'bigint', done_at: 'bigint', failed_at: 'bigint' } as const
  await table(db, 'chores', { name: 'text' }, { ...times, failure: 'text' })
    .addPrimaryKeyConstraint('chores_key', ['name'])
    .execute()
  await table(db, 'guest_usage', { holder: 'text', day: 'bigint', bytes: 'bigint' })
    .addPrimaryKeyConstraint('guest_usage_key', ['holder', 'day'])
    .execute()
  for (const name of ['kept_runs', 'expiring_runs'])
    await table(db, name, { run_id: 'text' }).addPrimaryKeyConstraint(`${name}_key`, ['run_id']).execute()
  await sql`insert into kept_runs select run_id from runs where tenant_id = ${GUEST_TENANT}`.execute(db)

  for (const log of ['actions', 'action_bundles', 'conflicting_actions', 'agent_transcripts', 'audit_trail'] as const)
    await allowDeleting(db, log, `(${ERASABLE[log]}) or (${IS_EXPIRING})`)
  // Or each batch of runs that expires would read the whole trail.
  await db.schema
    .createIndex('audit_trail_of_run')
    .ifNotExists()
    .on('audit_trail')
    .columns(['tenant_id', 'run_id'])
    .execute()
}
