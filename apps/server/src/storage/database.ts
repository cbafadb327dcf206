import { mkdirSync } from 'node:fs'
import type { Kysely } from 'kysely'
import type { Pool } from 'pg'
import { UserError } from '../content/documents.ts'
import { refuseIfLeftBehind, refuseIfMoved } from './moving.ts'
import { cannotOpen, connect, nameOf, type Place, placeOf, requireFile, visit } from './place.ts'
import type { Tables } from './tables.ts'
import { LATEST_VERSION, migrate, versionOf } from './versions.ts'

export { DATABASE_FILE } from './place.ts'

export type Queries = Kysely<Tables>

export interface WriteScope {
  /**
   * A promise that the write changes only this run's rows, and relies on no other run's. On PostgreSQL it then waits
   * only for writes to the same run and those with no scope, so servers do not queue behind each other.
   */
  run?: string | undefined
}

export interface Database {
  kind: 'sqlite' | 'postgres'
  pool: Pool | null
  read: Queries
  /**
   * Resolves after the commit. Nothing that `work` reads can change under it, whichever process tries. Writes that
   * arrive together share a commit, and are run again if another of them fails, so `work` must touch nothing but its
   * transaction, and must not carry on after a statement fails. Using `read` inside it waits for ever.
   */
  write<T>(work: (transaction: Queries) => Promise<T>, scope?: WriteScope): Promise<T>
  close(): Promise<void>
}

export interface OpenOptions {
  /** PostgreSQL's address. Without it, the database is a file in the data folder. */
  url?: string | undefined
  /** Refuse an empty database, where a server would start a new site in it. */
  mustExist?: boolean
  /**
   * Called once before data of an earlier version is migrated, while every writer waits. It may read the database on a
   * connection of its own. If it throws, nothing is migrated. What it gives back is called if the migration fails.
   */
  beforeMigrating?:
    | ((upgrade: { dataDir: string; place: Place; from: string; to: string }) => Promise<(() => void) | undefined>)
    | undefined
}

function upgrade(dataDir: string, place: Place, { beforeMigrating }: OpenOptions): Promise<void> {
  return visit(place, ({ write }) =>
    write(async (db) => {
      // Another server may have got here first.
      const from = await versionOf(db, place)
      if (from === LATEST_VERSION) return
      const undo = from ? await beforeMigrating?.({ dataDir, place, from, to: LATEST_VERSION }) : undefined
      await migrate(db, LATEST_VERSION).catch((error: unknown) => {
        undo?.()
        throw error
      })
    }),
  )
}

export async function openDatabase(dataDir: string, options: OpenOptions = {}): Promise<Database> {
  const place = placeOf(dataDir, options.url)
  if ('file' in place) {
    refuseIfMoved(dataDir)
    if (options.mustExist) requireFile(dataDir)
  }
  const db = await connect(place)
  try {
    if (!options.mustExist) mkdirSync(dataDir, { recursive: true })
    const version = await versionOf(db.read, place)
    if (!version && 'url' in place) {
      await refuseIfLeftBehind(dataDir)
      if (options.mustExist)
        throw new UserError(`${nameOf(place)} holds no Lockstep data; set DATABASE_URL as it is for serve`)
    }
    if (version !== LATEST_VERSION) await upgrade(dataDir, place, options)
  } catch (error) {
    await db.close().catch(() => {})
    throw cannotOpen(place, error)
  }
  return db
}
