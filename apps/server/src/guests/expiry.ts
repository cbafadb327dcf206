import { sql } from 'kysely'
import { BY_RUN } from '../admin/personal/holdings.ts'
import { noteChore } from '../operations/chores.ts'
import type { Database, Queries } from '../storage/database.ts'
import { GUEST_TENANT } from '../storage/ids.ts'
import { Rows } from '../storage/rows.ts'
import { ALL_GUESTS, dayOf } from './usage.ts'

/** Trainees' writes wait behind each batch, so it is small. */
const RUNS_AT_ONCE = 10

/** By the server's clock. A device can claim any start. */
const FIRST_HAD = sql<number>`coalesce(arrived_at, started_at)`

interface Options {
  days: number
  /** Also those that were stored when the promise was to keep them. */
  fromBeforeExpiry?: boolean
  signal?: AbortSignal
}

function guestRuns(db: Queries, fromBeforeExpiry = false) {
  const runs = new Rows(db, GUEST_TENANT).select('runs')
  if (fromBeforeExpiry) return runs
  const kept = db
    .selectFrom('kept_runs')
    .select('run_id')
    .whereRef('kept_runs.run_id', '=', sql.ref('runs.run_id') as never)
  return runs.where((eb) => eb.not(eb.exists(kept)))
}

/** The rows and the event that tells of them go in one commit. */
async function expire(db: Queries, runIds: string[], days: number): Promise<number> {
  const rows = new Rows(db, GUEST_TENANT)
  // This is what lets the append-only tables give up their rows.
  await db
    .insertInto('expiring_runs')
    .values(runIds.map((run_id) => ({ run_id })))
    .execute()
  const waiting = rows.select('escalations').select('id').where('acknowledged_at', 'is', null)
  const calls = (await waiting.where('run_id', 'in', runIds).execute()).length
  for (const table of ['audit_trail' as 'notes', ...BY_RUN])
    await rows.delete(table).where('run_id', 'in', runIds).execute()
  const { numDeletedRows } = await rows.delete('runs').where('run_id', 'in', runIds).executeTakeFirstOrThrow()
  for (const table of ['expiring_runs', 'kept_runs'] as const)
    await db.deleteFrom(table).where('run_id', 'in', runIds).execute()
  const detail = `runs: ${numDeletedRows}, unanswered calls: ${calls}, older than days: ${days}`
  if (numDeletedRows > 0) await rows.audit({ type: 'guest-runs-expired', detail, actorId: null })
  return Number(numDeletedRows)
}

/** What was stored on a day belongs to runs from that day or before, so its count goes when the last of them has. */
async function freeQuota(db: Queries): Promise<void> {
  const { oldest } = await guestRuns(db)
    .select(sql<number | null>`min(${FIRST_HAD})`.as('oldest'))
    .executeTakeFirstOrThrow()
  const usage = db.deleteFrom('guest_usage')
  await usage.where('holder', '!=', ALL_GUESTS).where('day', '<', dayOf(Date.now())).execute()
  const days = usage.where('holder', '=', ALL_GUESTS)
  await (oldest === null ? days : days.where('day', '<', dayOf(oldest))).execute()
}

/** A guest's run from this time or before may have been deleted on purpose. */
export async function purgedUpTo(db: Queries): Promise<number> {
  const purge = await db.selectFrom('chores').select('done_at').where('name', '=', 'guest-purge').executeTakeFirst()
  return purge?.done_at ?? 0
}

/** Deletes guests' runs that the server has had for over `days`, with all that hangs on them. Gives how many. */
export async function expireGuestRuns(db: Database, { days, fromBeforeExpiry, signal }: Options): Promise<number> {
  const upTo = Math.max(-1, Date.now() - days * 24 * 3600_000)
  await db.write(async (transaction) => {
    if (upTo > (await purgedUpTo(transaction))) await noteChore(transaction, 'guest-purge', { done_at: upTo })
  })
  const old = guestRuns(db.read, fromBeforeExpiry).where(FIRST_HAD, '<=', upTo)
  const runIds = (await old.select('run_id').execute()).map(({ run_id }) => run_id)
  let expired = 0
  for (let from = 0; from < runIds.length; from += RUNS_AT_ONCE) {
    signal?.throwIfAborted()
    expired += await db.write((transaction) => expire(transaction, runIds.slice(from, from + RUNS_AT_ONCE), days))
  }
  await db.write(freeQuota)
  return expired
}
