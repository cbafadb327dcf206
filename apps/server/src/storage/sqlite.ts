import { Worker } from 'node:worker_threads'
import { Kysely, SqliteAdapter } from 'kysely'
import { GenericSqliteWorkerDialect } from 'kysely-generic-sqlite/worker'
import { createNodeWorkerExecutor } from 'kysely-generic-sqlite/worker-helper-node'
import type { Database } from './database.ts'
import { groupCommits } from './group-commits.ts'
import type { Tables } from './tables.ts'

/** So that a failed migration is not left half applied. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

export function connectSqlite(file: string): Database {
  const worker = (): Worker => new Worker(new URL('./sqlite-worker.ts', import.meta.url))
  const dialect = new GenericSqliteWorkerDialect(createNodeWorkerExecutor({ worker, data: { file } }))
  dialect.createAdapter = () => new TransactionalAdapter()
  const db = new Kysely<Tables>({ dialect })
  const write = groupCommits((work) => db.transaction().execute(work))
  return { kind: 'sqlite', pool: null, read: db, write, close: () => db.destroy() }
}
