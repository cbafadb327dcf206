import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { Kysely, SqliteAdapter } from 'kysely'
import { Migrator } from 'kysely/migration'
import { GenericSqliteWorkerDialect } from 'kysely-generic-sqlite/worker'
import { createNodeWorkerExecutor } from 'kysely-generic-sqlite/worker-helper-node'
import { causeOf, UserError } from '../content/documents.ts'
import { MIGRATIONS } from './migrations.ts'
import type { Tables } from './tables.ts'

export const DATABASE_FILE = 'lockstep.db'

export type Queries = Kysely<Tables>

export interface Database {
  kind: 'sqlite' | 'postgres'
  read: Queries
  /**
   * Resolves after the commit. Writes that arrive together share one, and are run again if another of them fails, so
   * `work` must touch nothing but its transaction. Using `read` inside it waits for ever.
   */
  write<T>(work: (transaction: Queries) => Promise<T>): Promise<T>
  close(): Promise<void>
}

/** So that a failed migration is not left half applied. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true
  }
}

interface Write {
  work: (transaction: Queries) => Promise<unknown>
  resolve: (result: never) => void
  reject: (error: unknown) => void
}

function groupCommits(db: Queries): Database['write'] {
  let waiting: Write[] = []
  let last = Promise.resolve()

  async function commit(batch: Write[]): Promise<void> {
    try {
      const results: unknown[] = []
      await db.transaction().execute(async (transaction) => {
        for (const { work } of batch) results.push(await work(transaction))
      })
      for (const [i, { resolve }] of batch.entries()) resolve(results[i] as never)
    } catch (error) {
      if (batch.length === 1) batch[0]?.reject(error)
      // One bad write must not fail those that happened to share its commit.
      else for (const write of batch) await commit([write])
    }
  }

  return (work) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, resolve, reject }) > 1) return
      last = last.then(() => {
        const batch = waiting
        waiting = []
        return commit(batch)
      })
    })
}

export async function openDatabase(dataDir: string, _options: { url?: string | undefined } = {}): Promise<Database> {
  const file = join(dataDir, DATABASE_FILE)
  const worker = (): Worker => new Worker(new URL('./sqlite-worker.ts', import.meta.url))
  const dialect = new GenericSqliteWorkerDialect(createNodeWorkerExecutor({ worker, data: { file } }))
  dialect.createAdapter = () => new TransactionalAdapter()
  const db = new Kysely<Tables>({ dialect })
  try {
    mkdirSync(dataDir, { recursive: true })
    const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest()
    if (error) throw error
  } catch (error) {
    await db.destroy().catch(() => {})
    const newer = /previously executed migration .* is missing/.test(causeOf(error))
    const cause = newer ? 'it was written by a later Lockstep; upgrade' : `${causeOf(error)}; check the folder`
    throw new UserError(`${file}: cannot open the database: ${cause}, or choose another with --data`)
  }
  return { kind: 'sqlite', read: db, write: groupCommits(db), close: () => db.destroy() }
}
