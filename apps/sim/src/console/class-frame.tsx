import type { ClassDetail } from '@lockstep/protocol/people'
import type { ReactNode } from 'react'
import { Link, Redirect } from 'wouter'
import { CLASS_TABS } from './pages.ts'
import { Loaded } from './ui/loaded.tsx'
import { Classmates } from './ui/names.tsx'
import { useApi } from './ui/use-api.ts'
import { t } from './wording.ts'

export function ClassFrame({ classId, tab }: { classId: string; tab: string | undefined }): ReactNode {
  const { Page, under } = CLASS_TABS.find(({ path }) => path === tab) ?? {}
  return (
    <Loaded from={useApi<ClassDetail>(`/api/classes/${classId}`)}>
      {(detail) => (
        <Classmates value={detail.people}>
          <header className="class-head no-print">
            <h1>
              <bdi>{detail.name}</bdi> {detail.archived && <span className="badge">{t('shell.archived')}</span>}
            </h1>
            <nav className="tabs" aria-label={t('shell.classPages')}>
              {CLASS_TABS.filter(({ label }) => label).map(({ path, label }) => (
                <Link
                  key={path}
                  href={`/classes/${classId}/${path}`}
                  aria-current={path === (under ?? tab) ? 'page' : undefined}
                >
                  {label}
                </Link>
              ))}
            </nav>
            <p className="class-code">
              {t('shell.classCode')} <strong>{detail.code}</strong>
            </p>
          </header>
          {Page ? (
            <Page detail={detail} />
          ) : (
            <Redirect replace to={`/classes/${classId}/${detail.size > 0 ? 'live' : 'people'}`} />
          )}
        </Classmates>
      )}
    </Loaded>
  )
}
