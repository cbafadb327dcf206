import type { Db } from './ddl.ts'

export type SeveralServersTables = Record<never, never>

export async function addSeveralServers(_db: Db): Promise<void> {}
