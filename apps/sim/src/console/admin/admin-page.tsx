import type { ReactNode } from 'react'
import { Link, Redirect, useParams } from 'wouter'
import { t } from '../wording.ts'
import { AuditTrail } from './audit-trail.tsx'
import { BackupAge } from './backups.tsx'
import { Devices } from './devices/devices.tsx'
import { Machines } from './machines.tsx'
import { Media } from './media.tsx'
import { People } from './people.tsx'
import { Settings } from './settings.tsx'
import './admin.css'

const TABS = [
  ['people', People],
  ['settings', Settings],
  ['media', Media],
  ['machines', Machines],
  ['devices', Devices],
  ['audit', AuditTrail],
] as const

export function AdminPage(): ReactNode {
  const { tab, id } = useParams<{ tab?: string; id?: string }>()
  const [, Page] = TABS.find(([path]) => path === tab) ?? []
  return (
    <div className="stack admin">
      <header className="class-head no-print">
        <h1>{t('admin.title')}</h1>
        <nav className="tabs" aria-label={t('admin.pages')}>
          {TABS.map(([path]) => (
            <Link key={path} href={`/admin/${path}`} aria-current={path === tab ? 'page' : undefined}>
              {t(`admin.${path}.title`)}
            </Link>
          ))}
        </nav>
        <BackupAge />
      </header>
      {Page ? <Page key={id} /> : <Redirect replace to="/admin/people" />}
    </div>
  )
}
