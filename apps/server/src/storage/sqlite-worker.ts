import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'
import { parentPort, workerData } from 'node:worker_threads'
import type { Batch, Outcome, ThreadOptions } from './sqlite-thread.ts'

const LOCKED_MS = 5000
const MOST_PREPARED = 500
/** A longer statement has a list of values in it, and is seldom sent twice. */
const LONGEST_PREPARED = 2000

const { file, readOnly }: ThreadOptions = workerData
const prepared = new Map<string, { statement: StatementSync; givesRows: boolean }>()
let db: DatabaseSync | undefined

function open(): DatabaseSync {
  const opened = new DatabaseSync(file, { timeout: LOCKED_MS, readOnly })
  if (readOnly) return opened
  try {
    // Without recursive triggers, REPLACE would slip past the append-only rule.
    opened.exec(
      'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma recursive_triggers = on',
    )
    // What is erased must not linger in the file's free space.
    opened.exec('pragma secure_delete = on')
    // In kibibytes: enough for the pages that thousands of open runs are adding to.
    opened.exec('pragma cache_size = -16000')
    return opened
  } catch (error) {
    opened.close()
    throw error
  }
}

/** A backup reads for a long time, and every write would wait with this. */
function withoutWaiting(opened: DatabaseSync, sql: string): Outcome {
  opened.exec('pragma busy_timeout = 0')
  try {
    return opened.prepare(sql).all()
  } finally {
    opened.exec(`pragma busy_timeout = ${LOCKED_MS}`)
  }
}

function execute(sql: string, values: SQLInputValue[]): Outcome {
  db ??= open()
  // SQLite rolls back by itself on a full disk, and a second rollback would hide that cause.
  if (sql === 'rollback' && !db.isTransaction) return 0
  if (sql.startsWith('pragma wal_checkpoint')) return withoutWaiting(db, sql)
  let known = prepared.get(sql)
  if (!known) {
    const statement = db.prepare(sql)
    known = { statement, givesRows: statement.columns().length > 0 }
    // A pragma can act as it is prepared, and a change of schema can alter the columns that a statement gives.
    if (!/^(select|insert|update|delete|with|begin|commit)\b/.test(sql) || prepared.size >= MOST_PREPARED)
      prepared.clear()
    else if (sql.length <= LONGEST_PREPARED) prepared.set(sql, known)
  }
  return known.givesRows ? known.statement.all(...values) : Number(known.statement.run(...values).changes)
}

parentPort?.on('message', (batch: Batch | null) => {
  if (!batch) {
    db?.close()
    return parentPort?.close()
  }
  const outcomes: Outcome[] = []
  // In a transaction, what follows a failure might be left outside it.
  const isWhole = db?.isTransaction || batch[0]?.[0].startsWith('begin')
  let failure: Outcome | undefined
  for (const [sql, ...values] of batch) {
    try {
      outcomes.push(failure && isWhole ? failure : execute(sql, values as SQLInputValue[]))
    } catch (error) {
      failure = { failed: error instanceof Error ? error.message : String(error) }
      outcomes.push(failure)
    }
  }
  parentPort?.postMessage(outcomes)
})
