import { type CompiledQuery, type QueryResult, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely'
import type { Database, Queries } from './database.ts'
import { groupCommits, type Transact } from './group-commits.ts'
import { isUnheeded } from './prepared.ts'
import { queriesVia } from './queries-via.ts'
import { type Batch, type Outcome, Pipeline, resultOf, SqliteThread } from './sqlite-thread.ts'

/** Its statements are gathered and ordered here, so Kysely need not hold each back until the last is answered. */
class Adapter extends SqliteAdapter {
  override get supportsMultipleConnections(): boolean {
    return true
  }
}

const [adapter, compiler] = [new Adapter(), new SqliteQueryCompiler()]

function queries(execute: (query: CompiledQuery) => Promise<QueryResult<never>>): Queries {
  return queriesVia(execute, {
    createAdapter: () => adapter,
    createQueryCompiler: () => compiler,
    createIntrospector: (db) => new SqliteIntrospector(db),
  })
}

const OVER = { error: new Error('the write is over') }

/** Once a statement has failed, nothing more is run. With `hurried`, one whose result is unheeded is not waited for. */
async function inTransaction(writer: SqliteThread, work: Parameters<Transact>[0], hurried: boolean): Promise<void> {
  let failure: { error: unknown } | undefined
  let last: Promise<unknown> = Promise.resolve()
  async function run(batch: Batch): Promise<Outcome[]> {
    if (failure) throw failure.error
    try {
      const outcomes = await writer.run(batch)
      // After a failure, every later outcome repeats it.
      resultOf(outcomes.at(-1))
      return outcomes
    } catch (error) {
      failure = { error }
      throw error
    }
  }
  const pipeline = new Pipeline((batch) => {
    const outcomes = last.then(() => run(batch))
    last = outcomes.catch(() => {})
    return outcomes
  })
  pipeline.add(['begin immediate'])
  try {
    await work(
      queries(async (query) => {
        if (!hurried || !isUnheeded(query)) return pipeline.send([query.sql, ...query.parameters])
        pipeline.add([query.sql, ...query.parameters])
        return { rows: [] }
      }),
    )
    await pipeline.send(['commit'])
  } catch (error) {
    failure ??= { error }
    await writer.run([['rollback']]).catch(() => {})
    throw error
  } finally {
    failure ??= OVER
  }
}

/** One thread writes. Another reads, from the first time that a read would have had to wait for a commit. */
export function connectSqlite(file: string): Database {
  let writer: SqliteThread | undefined
  let reader: SqliteThread | undefined
  let last: Promise<unknown> = Promise.resolve()
  let [writing, isReady] = [0, false]
  let closed: Promise<void> | undefined

  function withWriter<T>(use: (thread: SqliteThread) => Promise<T>): Promise<T> {
    if (closed) return Promise.reject(new Error('the database is closed'))
    const done = last.then(() => {
      writer ??= new SqliteThread({ file, readOnly: false })
      return use(writer)
    })
    last = done.then(
      () => (isReady = true),
      () => {},
    )
    return done
  }

  const reads = new Pipeline((batch) => {
    if (closed || !(reader || (writing > 0 && isReady))) return withWriter((thread) => thread.run(batch))
    reader ??= new SqliteThread({ file, readOnly: true })
    return reader.run(batch)
  })
  const read = queries(async ({ sql, parameters }) =>
    sql.startsWith('select')
      ? reads.send([sql, ...parameters])
      : resultOf((await withWriter((thread) => thread.run([[sql, ...parameters]])))[0]),
  )
  const transact: Transact = (work, runs) => {
    writing++
    return withWriter((thread) => inTransaction(thread, work, runs !== null)).finally(() => writing--)
  }
  async function close(): Promise<void> {
    await last
    // The last to close empties the write-ahead log into the file, which only the writer can do.
    await reader?.close()
    await writer?.close()
  }
  const write = groupCommits(transact, { sideBySide: true })
  return { kind: 'sqlite', pool: null, read, write, close: () => (closed ??= close()) }
}
