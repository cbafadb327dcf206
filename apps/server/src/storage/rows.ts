import type {
  AliasedSelectQueryBuilder,
  Compilable,
  DeleteQueryBuilder,
  DeleteResult,
  Insertable,
  InsertQueryBuilder,
  InsertResult,
  SelectQueryBuilder,
  UpdateQueryBuilder,
  UpdateResult,
} from 'kysely'
import type { Queries, WriteScope } from './database.ts'
import { prepare } from './prepared.ts'
import type { Tables } from './tables.ts'

export type Owned = { [T in keyof Tables]: Tables[T] extends { tenant_id: string } ? T : never }[keyof Tables]
export type NewRow<T extends Owned> = Omit<Insertable<Tables[T]>, 'tenant_id'>

/** It names people by id alone, so that erasing someone leaves the trail as it is. */
export interface AuditEvent {
  type: string
  detail?: string
  /** Who did it. Null is the command line. */
  actorId: string | null
  /** Whom it was about. */
  personId?: string | null
  runId?: string | null
}

export const scopeOf = (tenantId: string, runId: string): WriteScope => ({ run: `${tenantId}/${runId}` })

/** Far below either database's limit on the values in one statement. */
const ROWS_AT_ONCE = 500

type Prepared<Args extends unknown[], Row> = (rows: Rows, ...args: Args) => Promise<Row[]>

/** By table and columns. */
const inserts = new Map<string, Prepared<unknown[], unknown>>()

const isValue = (one: unknown): boolean =>
  one !== undefined && (typeof one !== 'object' || !one || one instanceof Uint8Array)

/**
 * Queries that start out limited to one tenant's rows. A joined table must be tied to the first by `tenant_id`.
 * Kysely cannot follow a table name that is a type parameter, so each query is built as if on `people`.
 */
export class Rows {
  readonly tenantId: string
  readonly #db: Queries

  constructor(db: Queries, tenantId: string) {
    this.#db = db
    this.tenantId = tenantId
  }

  /** A query on a busy path, under the rules of `prepare`. */
  static prepare<Args extends unknown[], Row>(
    build: (rows: Rows, ...args: Args) => Compilable<Row>,
    options?: { unheeded: boolean },
  ): Prepared<Args, Row> {
    const run = prepare((db, tenantId: string, ...args: Args) => build(new Rows(db, tenantId), ...args), options)
    return (rows, ...args) => run(rows.#db, rows.tenantId, ...args)
  }

  #own(table: Owned): ['people.tenant_id', '=', string] {
    return [`${table as 'people'}.tenant_id`, '=', this.tenantId]
  }

  select<T extends Owned>(table: T): SelectQueryBuilder<Tables, T, object> {
    return this.#db.selectFrom(table as 'people').where(...this.#own(table)) as never
  }

  /** A query over the rows that one of these `select`s gives. */
  over<Row, Name extends string>(
    inner: AliasedSelectQueryBuilder<Row, Name>,
  ): SelectQueryBuilder<Record<Name, Row>, Name, object> {
    return this.#db.selectFrom(inner) as never
  }

  update<T extends Owned>(table: T): UpdateQueryBuilder<Tables, T, T, UpdateResult> {
    return this.#db.updateTable(table as 'people').where(...this.#own(table)) as never
  }

  delete<T extends Owned>(table: T): DeleteQueryBuilder<Tables, T, DeleteResult> {
    return this.#db.deleteFrom(table as 'people').where(...this.#own(table)) as never
  }

  /** With `ifNew`, a row whose key is taken is passed over. */
  async insert<T extends Owned>(
    table: T,
    rows: NewRow<T> | readonly NewRow<T>[],
    { ifNew = false } = {},
  ): Promise<void> {
    const all: object[] = Array.isArray(rows) ? rows : [rows]
    const [only] = all.length === 1 ? all : []
    const values = only && Object.values(only)
    if (only && values?.every(isValue)) await Rows.#insertOne(table, Object.keys(only), ifNew)(this, ...values)
    else
      for (let from = 0; from < all.length; from += ROWS_AT_ONCE)
        await this.#inserting(table, all.slice(from, from + ROWS_AT_ONCE), ifNew).execute()
  }

  #inserting(table: Owned, rows: object[], ifNew: boolean): InsertQueryBuilder<Tables, 'people', InsertResult> {
    const owned = rows.map((row) => ({ ...row, tenant_id: this.tenantId }))
    const query = this.#db.insertInto(table as 'people').values(owned as never)
    return ifNew ? query.onConflict((conflict) => conflict.doNothing()) : query
  }

  static #insertOne(table: Owned, columns: string[], ifNew: boolean): Prepared<unknown[], unknown> {
    const key = `${table} ${ifNew} ${columns}`
    const known = inserts.get(key)
    if (known) return known
    const build = (rows: Rows, ...values: unknown[]): Compilable =>
      rows.#inserting(table, [Object.fromEntries(columns.map((column, i) => [column, values[i]]))], ifNew)
    const insert = Rows.prepare(build, { unheeded: true })
    inserts.set(key, insert)
    return insert
  }

  audit({ type, detail = '', actorId, personId = null, runId = null }: AuditEvent): Promise<void> {
    return this.insert('audit_trail', {
      type,
      detail,
      actor_id: actorId,
      person_id: personId,
      run_id: runId,
      created_at: Date.now(),
    })
  }
}
