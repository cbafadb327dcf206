import type { Db } from './ddl.ts'

export type OperationsTables = Record<never, never>

export async function addOperations(_db: Db): Promise<void> {}
