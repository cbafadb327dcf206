import type { BackupView } from '@lockstep/protocol/admin'
import { noteChore } from '../operations/chores.ts'
import type { Site } from '../serve/site.ts'
import { FIRST_TENANT } from '../storage/ids.ts'
import { type Place, visit } from '../storage/place.ts'

export async function backupStatus({ db, operations }: Pick<Site, 'db' | 'operations'>): Promise<BackupView> {
  const rows = await db.read.selectFrom('chores').selectAll().execute()
  const [daily, byHand] = ['daily-backup', 'backup'].map((name) => rows.find((row) => row.name === name))
  const { backupDir, backupsKept } = operations
  return {
    now: Date.now(),
    lastAt: Math.max(daily?.done_at ?? 0, byHand?.done_at ?? 0) || null,
    daily: backupDir ? { folder: backupDir, kept: backupsKept } : null,
    failure: backupDir && daily?.failed_at ? { at: daily.failed_at, cause: daily.failure ?? '' } : null,
  }
}

/** Tells the admin page of a backup that was made by the command. An older database has nowhere to note it. */
export async function noteBackup(place: Place): Promise<void> {
  await visit(place, ({ write }) => write((db) => noteChore(db, 'backup', { done_at: Date.now() }))).catch(() => {})
}

export function addBackupRoutes(site: Site): void {
  site.routes.get(
    '/api/admin/backups',
    'admin',
    async ({ tenant }): Promise<BackupView | null> =>
      // A backup holds every tenant, and its folder and failures are the business of whoever runs the server.
      tenant.tenantId === FIRST_TENANT ? backupStatus(site) : null,
  )
}
