import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, UserError } from '../content/documents.ts'
import type { Database } from './database.ts'
import { connectSqlite } from './sqlite.ts'

export const DATABASE_FILE = 'lockstep.db'

/** Where a database is: a SQLite file, or PostgreSQL's address. */
export type Place = { file: string } | { url: string }

export const placeOf = (dataDir: string, url?: string): Place =>
  url ? { url } : { file: join(dataDir, DATABASE_FILE) }

/** An empty list from the wrong folder would look like nobody needing help. */
export function requireFile(dataDir: string): void {
  if (!existsSync(join(dataDir, DATABASE_FILE)))
    throw new UserError(`${dataDir} holds no Lockstep data; give --data the folder that serve uses`)
}

/** It never holds a password, or a setting that might. */
export function nameOf(place: Place): string {
  if ('file' in place) return place.file
  // An address for a Unix socket has no host, which a URL with a user cannot lack.
  const url = URL.parse(place.url) ?? URL.parse(place.url.replace('@/', '@localhost/'))
  // A password with a bare slash, hash or question mark in it would be read as part of the path.
  if (
    !url ||
    !/^postgres(ql)?:$/.test(url.protocol) ||
    url.hash ||
    /@/.test(url.pathname + [...url.searchParams.keys()])
  )
    throw new UserError(
      'DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE, with any / ? # or @ in the password percent-encoded',
    )
  return `PostgreSQL at ${url.searchParams.get('host') ?? url.host}${url.pathname}`
}

/** Opens it as it is, with no migration. The driver is loaded only by a site that uses it. */
export async function connect(place: Place, { patient = false } = {}): Promise<Database> {
  if ('file' in place) return connectSqlite(place.file)
  nameOf(place)
  return (await import('./postgres/connect.ts')).connectPostgres(place.url, patient)
}

/** Lends `use` a connection of its own, on which nothing is timed out. */
export async function visit<T>(place: Place, use: (db: Database) => Promise<T>): Promise<T> {
  const db = await connect(place, { patient: true })
  return use(db).finally(() => db.close().catch(() => {}))
}

export function cannotOpen(place: Place, error: unknown): UserError {
  if (error instanceof UserError) return error
  const onPostgres = /permission denied/.test(causeOf(error))
    ? 'make this user the owner of the database'
    : 'check DATABASE_URL, and that the database is running'
  const mend = 'file' in place ? 'check the folder, or choose another with --data' : onPostgres
  return new UserError(`${nameOf(place)}: cannot open the database: ${causeOf(error)}; ${mend}`)
}
