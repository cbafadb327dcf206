import { type CreateTableBuilder, type Kysely, PostgresIntrospector, type RawBuilder, sql } from 'kysely'
import type { Tables } from './tables.ts'

export type Db = Kysely<Tables>
export type Columns = Record<string, 'text' | 'bigint' | 'blob'>

export const isPostgres = (db: Db): boolean => db.introspection instanceof PostgresIntrospector

/** Breaks ties among rows that are only ever added. Without it, PostgreSQL may order them anew for each page. */
export const AS_STORED = sql.ref('rowid')

/** Text sorts by its bytes on both databases, whatever PostgreSQL's locale is. */
const ON_POSTGRES = { text: 'text collate "C"', bigint: 'bigint', blob: 'bytea' }

export const typeOf = (db: Db, type: Columns[string]): RawBuilder<unknown> =>
  sql.raw(isPostgres(db) ? ON_POSTGRES[type] : type)

export function table(
  db: Db,
  name: string,
  required: Columns,
  optional: Columns = {},
): CreateTableBuilder<string, string> {
  return Object.entries({ ...required, ...optional }).reduce<CreateTableBuilder<string, string>>(
    (builder, [column, type]) =>
      builder.addColumn(column, typeOf(db, type), (c) => (column in required ? c.notNull() : c)),
    db.schema.createTable(name),
  )
}

/** A table whose rows each belong to a tenant, and are told apart within it by `key`. */
export async function tenantTable(
  db: Db,
  name: string,
  key: string[],
  required: Columns,
  optional: Columns = {},
): Promise<void> {
  await table(db, name, { tenant_id: 'text', ...required }, optional)
    .addPrimaryKeyConstraint(`${name}_key`, ['tenant_id', ...key])
    .execute()
}

export async function addColumns(db: Db, name: string, optional: Columns): Promise<void> {
  for (const [column, type] of Object.entries(optional))
    await db.schema.alterTable(name).addColumn(column, typeOf(db, type)).execute()
}

export async function index(db: Db, on: string, columns: string[], { unique = false } = {}): Promise<void> {
  const builder = db.schema
    .createIndex(`${on}_by_${columns.join('_')}`)
    .on(on)
    .columns(columns)
  await (unique ? builder.unique() : builder).execute()
}

type Change = 'insert' | 'update' | 'delete'

export interface Refusal {
  /** The trigger's. */
  name: string
  change: Change
  on: string
  /** SQL over `old` and `new`, which both databases understand. Without it, every such change is refused. */
  when?: string
  reason: string
}

function postgresTrigger({ name, change, on, when = 'true', reason }: Refusal): string {
  const row = change === 'delete' ? 'old' : 'new'
  const body = `begin if tg_op = 'TRUNCATE' then raise '${reason}'; elsif ${when} then raise '${reason}'; end if; return ${row}; end`
  const call = `execute function ${name}()`
  // Truncating deletes rows without asking their triggers.
  const truncate = change === 'delete' ? `create trigger ${name}_truncate before truncate on ${on} ${call}` : ''
  return `create or replace function ${name}() returns trigger language plpgsql as $$ ${body} $$;
    create trigger ${name} before ${change} on ${on} for each row ${call}; ${truncate}`
}

export async function refuse(db: Db, refusal: Refusal): Promise<void> {
  const { name, change, on, when, reason } = refusal
  const body = `${when ? `when ${when} ` : ''}begin select raise(abort, '${reason}'); end`
  const trigger = isPostgres(db) ? postgresTrigger(refusal) : `create trigger ${name} before ${change} on ${on} ${body}`
  await sql.raw(trigger).execute(db)
}

/** Undoes `refuse`. */
export async function dropRefusal(db: Db, name: string): Promise<void> {
  await sql.raw(isPostgres(db) ? `drop function ${name} cascade` : `drop trigger ${name}`).execute(db)
}

export async function refuseChanges(db: Db, on: string): Promise<void> {
  for (const change of ['update', 'delete'] as const)
    await refuse(db, { name: `${on}_no_${change}`, change, on, reason: `${on} is append-only` })
}

/** Replaces the rule of an append-only table, so that only rows for which `erasable` holds may be deleted. */
export async function allowDeleting(db: Db, on: string, erasable: string): Promise<void> {
  const name = `${on}_no_delete`
  await dropRefusal(db, name)
  await refuse(db, { name, change: 'delete', on, when: `not (${erasable})`, reason: `${on} is append-only` })
}

/** In the order they were made, so that each comes after those it refers to. */
export async function tableNames(db: Db): Promise<string[]> {
  const query = isPostgres(db)
    ? sql<{ name: string }>`select relname as name from pg_class
        where relkind = 'r' and relnamespace = (select oid from pg_namespace where nspname = current_schema()) order by oid`
    : sql<{
        name: string
      }>`select name from sqlite_master where type = 'table' and name not like 'sqlite%' order by rowid`
  return (await query.execute(db)).rows.map(({ name }) => name)
}

/** On PostgreSQL, each process's last commit. It is no part of the site's data. */
export const RECEIPTS = 'commit_receipts'
