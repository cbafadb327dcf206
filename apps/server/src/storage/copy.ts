import { createHash } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { sql } from 'kysely'
import { causeOf, UserError } from '../content/documents.ts'
import type { Queries } from './database.ts'
import { RECEIPTS, tableNames } from './ddl.ts'
import { cannotOpen, nameOf, type Place, visit } from './place.ts'
import { pagesOf, type Row, withFile, withSnapshot } from './snapshot.ts'
import { migrate, versionOf } from './versions.ts'

export interface Copied {
  version: string
  /** How many each table has. */
  rows: Record<string, number>
}

export interface CopyOptions {
  /** The site that the target holds is dropped, in the commit that puts this one there. */
  replace?: boolean
  /** More to do in that commit, once the copy is verified. */
  finish?: (target: Queries) => Promise<void>
}

/** These hold nothing of the site's, and each database has its own. */
const BOOKKEEPING = ['kysely_migration', 'kysely_migration_lock', 'socket_io_attachments']

/** Lockstep's own tables, each after those it refers to. */
function tablesAt(version: string): Promise<string[]> {
  return withFile(':memory:', async (db) => {
    await migrate(db, version)
    return (await tableNames(db)).filter((name) => !BOOKKEEPING.includes(name))
  })
}

/** Tells one table's contents from another's, whatever order their rows come in. */
class Digest {
  rows = 0
  sum = 0n

  add(page: Row[]): void {
    for (const row of page) {
      const hash = createHash('sha256')
      for (const name of Object.keys(row).sort()) {
        const value = row[name]
        hash.update(JSON.stringify([name, value instanceof Uint8Array ? [value.length] : value]))
        if (value instanceof Uint8Array) hash.update(value)
      }
      this.sum += BigInt(`0x${hash.digest('hex')}`)
    }
    this.rows += page.length
  }
}

async function copyTable(source: Queries, target: Queries, table: string): Promise<number> {
  const [sent, kept] = [new Digest(), new Digest()]
  for await (const page of pagesOf(source, table)) {
    sent.add(page)
    await target
      .insertInto(table as 'tenants')
      .values(page as never)
      .execute()
  }
  for await (const page of pagesOf(target, table)) kept.add(page)
  if (sent.rows !== kept.rows || sent.sum !== kept.sum) throw new Error('it did not read back as it was written')
  return sent.rows
}

async function makeRoom(target: Queries, to: Place, replace: boolean): Promise<void> {
  const held = (await tableNames(target)).filter((name) => name !== RECEIPTS)
  if (held.length === 0) return
  if (!replace)
    throw new UserError(`${nameOf(to)} is not empty; make a new database, and let nothing else use it first`)
  const version = await versionOf(target, to)
  const own = version ? [...BOOKKEEPING, ...(await tablesAt(version))] : []
  for (const table of own.reverse()) await target.schema.dropTable(table).ifExists().execute()
}

/** `source` is the database at `from`, held still by the caller. */
export async function copyFrom(source: Queries, from: Place, to: Place, options: CopyOptions = {}): Promise<Copied> {
  const version = await versionOf(source, from)
  if (!version) throw new UserError(`${nameOf(from)} holds no Lockstep data`)
  const tables = await tablesAt(version)
  const made = 'file' in to && !existsSync(to.file) ? ['', '-wal', '-shm'].map((end) => to.file + end) : []
  let begun = false

  async function fill(target: Queries): Promise<Copied['rows']> {
    await makeRoom(target, to, options.replace === true)
    begun = true
    await migrate(target, version as string)
    // A new database starts with a few rows, such as the guests' tenant.
    for (const table of tables.toReversed()) await sql`delete from ${sql.table(table)}`.execute(target)
    const rows: Copied['rows'] = {}
    for (const table of tables)
      rows[table] = await copyTable(source, target, table).catch((cause: unknown) => {
        throw new Error(`table ${table}: ${causeOf(cause)}`, { cause })
      })
    await options.finish?.(target)
    // Until it has counted, PostgreSQL plans every query as if for an empty table.
    if ('url' in to) await sql`analyze ${sql.join(tables.map((table) => sql.table(table)))}`.execute(target)
    return rows
  }

  try {
    return { version, rows: await visit(to, ({ write }) => write(fill)) }
  } catch (error) {
    for (const file of made) rmSync(file, { force: true })
    if (!begun || error instanceof UserError) throw cannotOpen(to, error)
    throw new UserError(`Cannot copy ${nameOf(from)} to ${nameOf(to)}: ${causeOf(error)}`, { cause: error })
  }
}

/** Copies every table as it stands at one moment, and at the version it has, in one commit that is checked first. */
export async function copyDatabase(from: Place, to: Place, options: CopyOptions = {}): Promise<Copied> {
  if ('file' in from && !existsSync(from.file)) throw new UserError(`${from.file} does not exist`)
  return withSnapshot(from, (source) => copyFrom(source, from, to, options)).catch((error: unknown) => {
    throw cannotOpen(from, error)
  })
}
