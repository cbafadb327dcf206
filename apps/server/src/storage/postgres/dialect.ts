import {
  type BinaryOperationNode,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  OperatorNode,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
} from 'kysely'
import type { Queries } from '../database.ts'
import type { Tables } from '../tables.ts'
import type { Send } from './clients.ts'
import { toPostgres } from './values.ts'

class Compiler extends PostgresQueryCompiler {
  /** As on SQLite, `like` ignores the case of ASCII letters, and a backslash is no escape. */
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const name = OperatorNode.is(node.operator) && node.operator.operator
    const isLike = name === 'like' || name === 'not like'
    const operator = isLike ? OperatorNode.create(name === 'like' ? 'ilike' : 'not ilike') : node.operator
    super.visitBinaryOperation({ ...node, operator })
    if (isLike) this.append(" escape ''")
  }
}

/** A migration is a write, and so already holds the lock. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

/** Kysely's queries, each sent by `send`. Whoever gives that decides which connection and transaction it is in. */
export function queriesThrough(send: Send): Queries {
  const connection: DatabaseConnection = {
    async executeQuery({ sql, parameters }) {
      const { rows, rowCount } = await send(sql, parameters.map(toPostgres))
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) }
    },
    streamQuery() {
      throw new Error('Queries are not streamed')
    },
  }
  class Driver extends DummyDriver {
    override async acquireConnection(): Promise<DatabaseConnection> {
      return connection
    }
  }
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => new Driver(),
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  })
}
