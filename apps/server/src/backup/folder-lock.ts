import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { causeOf, UserError } from '../content/documents.ts'

// SQLite's locks are the only ones in Node that the system lets go of when a process dies, so an empty database is used.
const LOCK_FILE = 'in-use.lock'

type Release = () => void

/** Null if another process is in the way. A file that cannot be locked at all holds nobody up. */
export function tryLock(file: string, statements: string): Release | null {
  let db: DatabaseSync | undefined
  try {
    mkdirSync(dirname(file), { recursive: true })
    db = new DatabaseSync(file)
    db.exec(statements)
  } catch (error) {
    db?.close()
    return /database is locked/.test(causeOf(error)) ? null : () => {}
  }
  return () => void (db.isOpen && db.close())
}

/** Any number of servers can hold it at once. */
export function holdToServe(dataDir: string): Release {
  const release = tryLock(join(dataDir, LOCK_FILE), 'begin; select * from sqlite_master')
  if (!release) throw new UserError(`${dataDir} is being restored; start the server when that has finished`)
  return release
}

export const holdAlone = (dataDir: string): Release | null =>
  tryLock(join(dataDir, LOCK_FILE), 'pragma journal_mode = off; begin exclusive')
