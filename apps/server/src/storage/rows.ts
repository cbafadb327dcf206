import type {
  AliasedSelectQueryBuilder,
  DeleteQueryBuilder,
  DeleteResult,
  Insertable,
  SelectQueryBuilder,
  UpdateQueryBuilder,
  UpdateResult,
} from 'kysely'
import type { Queries } from './database.ts'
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

/** Far below either database's limit on the values in one statement. */
const ROWS_AT_ONCE = 500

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
    const owned = ([rows].flat() as object[]).map((row) => ({ ...row, tenant_id: this.tenantId }))
    for (let from = 0; from < owned.length; from += ROWS_AT_ONCE) {
      const query = this.#db.insertInto(table as 'people').values(owned.slice(from, from + ROWS_AT_ONCE) as never)
      await (ifNew ? query.onConflict((conflict) => conflict.doNothing()) : query).execute()
    }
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
