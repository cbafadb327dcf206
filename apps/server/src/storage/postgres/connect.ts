import type { Database } from '../database.ts'
import { groupCommits } from '../group-commits.ts'
import { persist, poolFor, type Send, withClient } from './clients.ts'
import { queriesThrough } from './dialect.ts'
import { transactionsOn } from './transactions.ts'

export function connectPostgres(url: string, patient: boolean): Database {
  const pool = poolFor(url, patient)
  const once: Send = (sql, values) => withClient(pool, (send) => send(sql, values))
  // Sign-in writes through `read`, and only a select is safe to send twice.
  const read = queriesThrough((sql, values) =>
    sql.startsWith('select') ? persist(pool, () => once(sql, values)) : once(sql, values),
  )
  const write = groupCommits(transactionsOn(pool, patient))
  let closed: Promise<void> | undefined
  return { kind: 'postgres', pool, read, write, close: () => (closed ??= pool.end()) }
}
