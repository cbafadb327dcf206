import { DatabaseSync, type SQLInputValue } from 'node:sqlite'
import { Kysely, sql } from 'kysely'
import { GenericSqliteDialect } from 'kysely-generic-sqlite'
import type { Queries } from './database.ts'
import { isPostgres } from './ddl.ts'
import { type Place, visit } from './place.ts'
import type { Tables } from './tables.ts'

export type Row = Record<string, unknown>

/** Lends `use` a SQLite file on this thread, in the mode that it already has. */
export async function withFile<T>(file: string, use: (db: Queries) => Promise<T>): Promise<T> {
  const db = new DatabaseSync(file, { timeout: 1000 })
  const query = (_isSelect: boolean, text: string, values: readonly unknown[] = []): { rows: Row[] } => ({
    rows: db.prepare(text).all(...(values as SQLInputValue[])),
  })
  const dialect = new GenericSqliteDialect(() => ({ db, query, close() {} }))
  return use(new Kysely<Tables>({ dialect })).finally(() => db.close())
}

/** Lends `use` the database as it stands at one moment. No writer waits for it. */
export async function withSnapshot<T>(place: Place, use: (db: Queries) => Promise<T>): Promise<T> {
  if ('file' in place)
    return withFile(place.file, async (db) => {
      await sql`begin`.execute(db)
      return use(db)
    })
  const { inSnapshot } = await import('./postgres/transactions.ts')
  return visit(place, ({ pool }) => inSnapshot(pool as NonNullable<typeof pool>, use))
}

/** A row of bytes may be a quarter of a megabyte of video. */
function pageSizeAfter(page: Row[]): number {
  return Object.values(page[0] ?? {}).some((value) => value instanceof Uint8Array) ? 32 : 500
}

/** A whole table, in the order that it is stored in. `db` must be in a transaction. */
export async function* pagesOf(db: Queries, table: string): AsyncGenerator<Row[]> {
  const from = sql.table(table)
  let after = 0
  async function next(size: number): Promise<Row[]> {
    if (isPostgres(db)) return (await sql<Row>`fetch ${sql.lit(size)} from pages`.execute(db)).rows
    const query = sql<Row>`select rowid as "#", * from ${from} where rowid > ${after} order by rowid limit ${size}`
    const { rows } = await query.execute(db)
    after = Number(rows.at(-1)?.['#'])
    return rows.map(({ '#': _, ...row }) => row)
  }
  if (isPostgres(db)) await sql`close all; declare pages no scroll cursor for select * from ${from}`.execute(db)
  for (let page = await next(1); page.length > 0; page = await next(pageSizeAfter(page))) yield page
  if (isPostgres(db)) await sql`close pages`.execute(db)
}
