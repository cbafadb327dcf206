import type { BackupView } from '@lockstep/protocol/admin'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { momentOf } from '../../dates.ts'
import { useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'

const HOUR_MS = 3600_000
/** A daily backup can be most of two days after the last, on a computer that is off at night. */
const OVERDUE_MS = 48 * HOUR_MS
const AGO = new Intl.RelativeTimeFormat('en-GB')

/** Null too for the admin of a tenant who does not run the server. */
const useBackups = (): BackupView | null => useApi<BackupView | null>('/api/admin/backups', 60_000).data ?? null

function ageOf(ms: number): string {
  if (ms < 60_000) return t('admin.backups.justNow')
  if (ms < HOUR_MS) return AGO.format(-Math.floor(ms / 60_000), 'minute')
  return ms < OVERDUE_MS
    ? AGO.format(-Math.floor(ms / HOUR_MS), 'hour')
    : AGO.format(-Math.floor(ms / 24 / HOUR_MS), 'day')
}

function summaryOf({ now, lastAt, failure }: BackupView): { words: string; isWell: boolean } {
  const last = lastAt === null ? t('admin.backups.never') : t('admin.backups.last', { age: ageOf(now - lastAt) })
  if (failure) return { words: `${t('admin.backups.failed')} ${last}`, isWell: false }
  return { words: last, isWell: lastAt !== null && now - lastAt < OVERDUE_MS }
}

/** At the head of every admin page, so that a backup that has stopped is noticed. */
export function BackupAge(): ReactNode {
  const view = useBackups()
  if (!view) return null
  const { words, isWell } = summaryOf(view)
  return (
    <Link href="/admin/settings" className={`admin-backup-age ${isWell ? 'fine' : 'admin-notice'}`}>
      {words}
    </Link>
  )
}

export function Backups(): ReactNode {
  const view = useBackups()
  if (!view) return null
  const { now, lastAt, daily, failure } = view
  return (
    <section className="card stack admin-backups" aria-label={t('admin.backups.title')}>
      <h2>{t('admin.backups.title')}</h2>
      <p>
        {lastAt === null
          ? t('admin.backups.never')
          : t('admin.backups.lastAt', { age: ageOf(now - lastAt), moment: momentOf(lastAt) })}
      </p>
      {failure && (
        <p className="admin-evidence">
          {t('admin.backups.failure', { moment: momentOf(failure.at), cause: failure.cause })}
        </p>
      )}
      {daily ? (
        <p className="fine">
          {t('admin.backups.daily', { count: daily.kept })} <code className="admin-command">{daily.folder}</code>
        </p>
      ) : (
        <p className="admin-notice">
          {t('admin.backups.off')} <code className="admin-command">--backups FOLDER</code>
        </p>
      )}
    </section>
  )
}
