import { DatabaseSync, type SQLInputValue } from 'node:sqlite'
import { createNodeOnMessageCallback } from 'kysely-generic-sqlite/worker-helper-node'

createNodeOnMessageCallback<{ file: string }>(({ file }) => {
  const db = new DatabaseSync(file, { timeout: 5000 })
  // Without recursive triggers, REPLACE would slip past the append-only rule.
  db.exec(
    'pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on; pragma recursive_triggers = on',
  )
  // What is erased must not linger in the file's free space.
  db.exec('pragma secure_delete = on')
  return {
    db,
    close: () => db.close(),
    query(_isSelect, sql, parameters = []) {
      // SQLite rolls back by itself on a full disk, and a second rollback would hide that cause.
      if (sql === 'rollback' && !db.isTransaction) return { rows: [] }
      const statement = db.prepare(sql === 'begin' ? 'begin immediate' : sql)
      const values = parameters as SQLInputValue[]
      if (statement.columns().length > 0) return { rows: statement.all(...values) }
      return { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) }
    },
  }
})
