import { secretOf } from '../accounts/secret.ts'
import { MediaFiles } from '../admin/media/files.ts'
import { loadScenarios } from '../content/assets.ts'
import { SharedShelf } from '../scenarios/shared-shelf.ts'
import type { Database, Queries } from '../storage/database.ts'
import { Tenants } from '../storage/tenants.ts'

export async function shareMedia(db: Database, dataDir: string): Promise<void> {
  const [tenants, files] = [new Tenants(db), new MediaFiles(db.kind, dataDir)]
  for (const { id } of await tenants.list()) await files.share(tenants.get(id))
}

/**
 * Copies into PostgreSQL the secret, media and scenarios that a data folder holds, so that no server needs that folder.
 * It leaves the files where they are, and can be done again.
 */
export async function shareFolder(db: Database, dataDir: string, report: (problem: string) => void): Promise<void> {
  if (db.kind === 'sqlite') return
  await secretOf(db, dataDir)
  await shareMedia(db, dataDir)
  await new SharedShelf(db, { shipped: loadScenarios().scenarios, dataDir, report }).scenarios()
}

/** The same, as part of a transaction on PostgreSQL. */
export function shareFolderIn(transaction: Queries, dataDir: string, report: (problem: string) => void): Promise<void> {
  const write: Database['write'] = (work) => work(transaction)
  return shareFolder({ kind: 'postgres', pool: null, read: transaction, write, close: async () => {} }, dataDir, report)
}
