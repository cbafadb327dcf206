import { sql } from 'kysely'
import { Migrator } from 'kysely/migration'
import { UserError } from '../content/documents.ts'
import type { Queries } from './database.ts'
import { isPostgres, tableNames } from './ddl.ts'
import { MIGRATIONS } from './migrations.ts'
import { nameOf, type Place } from './place.ts'

export const LATEST_VERSION = Object.keys(MIGRATIONS).at(-1) as string

/** The name of its last migration, or null if it has had none. It refuses data from a later release. */
export async function versionOf(db: Queries, place: Place): Promise<string | null> {
  if (!(await tableNames(db)).includes('kysely_migration')) return null
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db)
  if (rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name))) {
    const other = 'file' in place ? '--data' : 'DATABASE_URL'
    const cause = `it was written by a later Lockstep; upgrade, or choose another with ${other}`
    throw new UserError(`${nameOf(place)}: cannot open the database: ${cause}`)
  }
  return rows.at(-1)?.name ?? null
}

async function schemaOf(db: Queries): Promise<string> {
  const query = sql<{ schema: string | null; encoding: string }>`
    select current_schema() as schema, getdatabaseencoding() as encoding`
  const [found] = (await query.execute(db)).rows
  if (found?.encoding !== 'UTF8') throw new Error(`its encoding is ${found?.encoding}, and must be UTF8`)
  if (!found.schema) throw new Error('this user has no schema to make tables in')
  return found.schema
}

/** Called inside a write, so that it is all done or not at all, and by one server at a time. */
export async function migrate(db: Queries, version: string): Promise<void> {
  const migrator = new Migrator({
    ...{ db, provider: { getMigrations: async () => MIGRATIONS }, disableTransactions: !db.isTransaction },
    ...(isPostgres(db) && { migrationTableSchema: await schemaOf(db) }),
  })
  const { error } = await migrator.migrateTo(version)
  if (error) throw error
}
