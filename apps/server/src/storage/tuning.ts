import type { Db } from './ddl.ts'

export type TuningTables = Record<never, never>

export async function addTuning(_db: Db): Promise<void> {}
