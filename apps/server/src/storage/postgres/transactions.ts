import { randomUUID } from 'node:crypto'
import { crc32 } from 'node:zlib'
import type pg from 'pg'
import { causeOf } from '../../content/documents.ts'
import type { Queries } from '../database.ts'
import { RECEIPTS } from '../ddl.ts'
import type { Transact } from '../group-commits.ts'
import { Unsettled } from '../unsettled.ts'
import { persist, type Send, Unreachable, WAIT_MS, withClient } from './clients.ts'
import { queriesThrough } from './dialect.ts'

const MAKE_RECEIPTS = `create table if not exists ${RECEIPTS} (writer text primary key, number bigint, at timestamptz)`

const [SITE, RUN] = [0x4c6f636b, 0x4c6f636c]
/** PostgreSQL has room for 64 locks a connection, on average. */
const MOST_RUN_LOCKS = 200

/** The whole site, or else a share in it and each run, in one order so that two servers cannot deadlock. */
function locksFor(runs: string[] | null): string {
  const keys = [...new Set(runs?.map((run) => crc32(run) >>> 1))].sort((a, b) => a - b)
  if (!runs || keys.length > MOST_RUN_LOCKS) return `select pg_advisory_xact_lock(${SITE}, 0)`
  const own = `select pg_advisory_xact_lock(${RUN}, key) from unnest('{${keys}}'::int[]) as key`
  return `select pg_advisory_xact_lock_shared(${SITE}, 0); ${own}`
}

/** Each statement then sees all that was committed before the locks were won, whatever the database's defaults are. */
const BEGIN = `begin isolation level read committed;
  select set_config('synchronous_commit', 'on', true) where current_setting('synchronous_commit') = 'off'`

async function orRollBack<T>(send: Send, work: () => Promise<T>): Promise<T> {
  try {
    return await work()
  } catch (error) {
    await send('rollback').catch(() => {})
    throw error
  }
}

/** A write may ask several things at once. None is sent once it is over, when it would fall outside the transaction. */
async function oneAtATime(send: Send, work: (transaction: Queries) => Promise<void>): Promise<void> {
  let last: Promise<unknown> = Promise.resolve()
  let isOver = false
  const inTurn: Send = (sql, values) => {
    const sent = last.then(() => (isOver ? Promise.reject(new Error('the write is over')) : send(sql, values)))
    last = sent.catch(() => {})
    return sent
  }
  await work(queriesThrough(inTurn)).finally(() => {
    isOver = true
    return last
  })
}

/** `patient` is for a database that may not have its tables yet. */
export function transactionsOn(pool: pg.Pool, patient: boolean): Transact {
  const writer = randomUUID()
  let commits = 0

  /** Winning the locks shows that the transaction is over, one way or the other. */
  async function wasCommitted(number: number, locks: string): Promise<boolean> {
    const ask = (send: Send): Promise<boolean> =>
      orRollBack(send, async () => {
        await send(`${BEGIN}; ${locks}; ${patient ? MAKE_RECEIPTS : ''}`)
        const { rows } = await send(`select 1 from ${RECEIPTS} where writer = $1 and number = $2`, [writer, number])
        await send('rollback')
        return rows.length > 0
      })
    return persist(pool, () => withClient(pool, ask), 4 * WAIT_MS).catch((cause: unknown) => {
      throw new Unsettled(`the database did not say whether it had saved this: ${causeOf(cause)}`, { cause })
    })
  }

  return (work, runs) =>
    persist(pool, async () => {
      const [number, locks] = [++commits, locksFor(runs)]
      const tidy = number === 1 && !runs ? `delete from ${RECEIPTS} where at < now() - interval '1 day'` : ''
      const receipt = `insert into ${RECEIPTS} values ('${writer}', ${number}, now())
        on conflict (writer) do update set number = excluded.number, at = excluded.at`
      let asked = false
      const attempt = async (send: Send): Promise<void> => {
        await send([BEGIN, locks, patient ? MAKE_RECEIPTS : '', tidy].join(';'))
        await oneAtATime(send, work)
        asked = true
        // After a failure that `work` swallowed, a bare commit would roll back in silence. The receipt fails instead.
        await send(`${receipt}; commit`)
      }
      try {
        await withClient(pool, (send) => orRollBack(send, () => attempt(send)))
      } catch (error) {
        if (!(asked && error instanceof Unreachable && (await wasCommitted(number, locks)))) throw error
      }
    })
}

export function inSnapshot<T>(pool: pg.Pool, use: (db: Queries) => Promise<T>): Promise<T> {
  return withClient(pool, async (send) => {
    // Or a scan may join another halfway through the table, and give its rows out of order.
    await send('begin isolation level repeatable read, read only; set local synchronize_seqscans = off')
    return use(queriesThrough(send)).finally(() => send('rollback').catch(() => {}))
  })
}
