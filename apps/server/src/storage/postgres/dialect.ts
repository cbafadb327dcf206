import {
  type BinaryOperationNode,
  IdentifierNode,
  OperatorNode,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  PrimitiveValueListNode,
  ValueListNode,
} from 'kysely'
import type { Queries } from '../database.ts'
import { queriesVia } from '../queries-via.ts'
import type { Send } from './clients.ts'
import { toPostgres } from './values.ts'

class Compiler extends PostgresQueryCompiler {
  protected override visitIdentifier(node: IdentifierNode): void {
    super.visitIdentifier(node.name === 'rowid' ? IdentifierNode.create('ctid') : node)
  }

  /** As on SQLite, a list may be empty, `like` ignores the case of ASCII letters, and a backslash is no escape. */
  protected override visitBinaryOperation(node: BinaryOperationNode): void {
    const name = OperatorNode.is(node.operator) && node.operator.operator
    const list = node.rightOperand
    if ((PrimitiveValueListNode.is(list) || ValueListNode.is(list)) && list.values.length === 0) {
      this.append(name === 'in' ? 'false' : 'true')
      return
    }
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
  return queriesVia(
    async ({ sql, parameters }) => {
      const { rows, rowCount } = await send(sql, parameters.map(toPostgres))
      return { rows, numAffectedRows: BigInt(rowCount ?? 0) }
    },
    {
      createAdapter: () => new Adapter(),
      createQueryCompiler: () => new Compiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
    },
  )
}
