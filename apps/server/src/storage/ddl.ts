import { type CreateTableBuilder, type Kysely, sql } from 'kysely'
import type { Tables } from './tables.ts'

export type Db = Kysely<Tables>
export type Columns = Record<string, 'text' | 'bigint' | 'blob'>

export function table(
  db: Db,
  name: string,
  required: Columns,
  optional: Columns = {},
): CreateTableBuilder<string, string> {
  return Object.entries({ ...required, ...optional }).reduce<CreateTableBuilder<string, string>>(
    (builder, [column, type]) => builder.addColumn(column, type, (c) => (column in required ? c.notNull() : c)),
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
    await db.schema.alterTable(name).addColumn(column, type).execute()
}

export async function index(db: Db, on: string, columns: string[], { unique = false } = {}): Promise<void> {
  const builder = db.schema
    .createIndex(`${on}_by_${columns.join('_')}`)
    .on(on)
    .columns(columns)
  await (unique ? builder.unique() : builder).execute()
}

export async function refuseChanges(db: Db, name: string): Promise<void> {
  for (const change of ['update', 'delete']) {
    const refuse = `select raise(abort, '${name} is append-only')`
    await sql.raw(`create trigger ${name}_no_${change} before ${change} on ${name} begin ${refuse}; end`).execute(db)
  }
}
