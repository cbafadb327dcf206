import { type DatabaseConnection, type Dialect, DummyDriver, Kysely } from 'kysely'
import type { Queries } from './database.ts'
import type { Tables } from './tables.ts'

class Driver extends DummyDriver {
  readonly #connection: DatabaseConnection

  constructor(executeQuery: DatabaseConnection['executeQuery']) {
    super()
    this.#connection = {
      executeQuery,
      streamQuery() {
        throw new Error('Queries are not streamed')
      },
    }
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this.#connection
  }

  override async beginTransaction(): Promise<void> {
    throw new Error('A transaction is made by `Database.write`')
  }
}

/** Kysely's queries, each given to `execute`, which decides what connection and transaction it is in. */
export function queriesVia(
  execute: DatabaseConnection['executeQuery'],
  dialect: Omit<Dialect, 'createDriver'>,
): Queries {
  return new Kysely<Tables>({ dialect: { ...dialect, createDriver: () => new Driver(execute) } })
}
