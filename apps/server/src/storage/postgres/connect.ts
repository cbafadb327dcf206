import PQueue from 'p-queue'
import type pg from 'pg'
import type { Database } from '../database.ts'
import { groupCommits } from '../group-commits.ts'
import { CONNECTIONS, persist, poolFor, type Send, Unreachable, WAIT_MS, withClient } from './clients.ts'
import { queriesThrough } from './dialect.ts'
import { transactionsOn } from './transactions.ts'

/**
 * Reads queue here and not in the pool, where a crowd of them would time out and would keep the writer waiting. They
 * wait for as long as the database is answering.
 */
function readsFrom(pool: pg.Pool): Send {
  const turns = new PQueue({ concurrency: CONNECTIONS - 2 })
  let outage: Unreachable | null = null
  return (sql, values) => {
    const asked = performance.now()
    const once = (): Promise<pg.QueryResult> => withClient(pool, (send) => send(sql, values))
    return turns.add(async () => {
      const leftMs = WAIT_MS - (outage ? performance.now() - asked : 0)
      if (leftMs < 0) throw outage
      try {
        // Sign-in writes through `read`, and only a select is safe to send twice.
        const result = await (sql.startsWith('select') ? persist(pool, once, leftMs) : once())
        outage = null
        return result
      } catch (error) {
        outage = error instanceof Unreachable ? error : null
        throw error
      }
    })
  }
}

export function connectPostgres(url: string, patient: boolean): Database {
  const pool = poolFor(url, patient)
  const commit = groupCommits(transactionsOn(pool, patient))
  let lastWrite: Promise<unknown> = Promise.resolve()
  let closed: Promise<void> | undefined
  return {
    ...{ kind: 'postgres', pool, read: queriesThrough(readsFrom(pool)) },
    write(work, scope) {
      const written = commit(work, scope)
      lastWrite = written.catch(() => {})
      return written
    },
    close: () => (closed ??= lastWrite.then(() => pool.end())),
  }
}
