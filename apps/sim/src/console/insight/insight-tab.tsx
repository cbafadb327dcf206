import './insight.css'
import type { Insight, InsightFilter } from '@lockstep/protocol/insight'
import type { ClassDetail } from '@lockstep/protocol/people'
import { RUN_KINDS } from '@lockstep/step-engine'
import { type ReactNode, useState } from 'react'
import { SWRConfig } from 'swr'
import { Loaded } from '../ui/loaded.tsx'
import { useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Coaching } from './coaching.tsx'
import { Debrief } from './debrief.tsx'
import { People, retestsOwed } from './people.tsx'
import { insightPath, modeName, type Report } from './report.ts'
import { Steps } from './steps.tsx'

const REFRESH_MS = 15_000
const VIEWS = { debrief: Debrief, steps: Steps, people: People, coaching: Coaching }
type View = keyof typeof VIEWS

interface FilterProps {
  machines: Insight['machines']
  filter: InsightFilter
  onChange(filter: InsightFilter): void
}

function Filters({ machines, filter, onChange }: FilterProps): ReactNode {
  return (
    <div className="row">
      <select
        aria-label={t('insight.machine')}
        value={filter.machine ?? ''}
        onChange={({ target }) => onChange({ ...filter, machine: target.value })}
      >
        <option value="">{t('insight.allMachines')}</option>
        {machines.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <select
        aria-label={t('insight.mode')}
        value={filter.kind ?? ''}
        onChange={({ target }) => onChange({ ...filter, kind: RUN_KINDS.find((kind) => kind === target.value) })}
      >
        <option value="">{t('insight.allModes')}</option>
        {RUN_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {modeName(kind)}
          </option>
        ))}
      </select>
    </div>
  )
}

function totalsOf({ runs, people, unfinished, examined, passedExams }: Insight['totals']): string {
  return [
    t('insight.totals', { runs: t('insight.runs', { count: runs }), people: t('insight.people', { count: people }) }),
    unfinished > 0 && t('insight.unfinished', { count: unfinished }),
    examined > 0 && t('insight.examined', { passed: passedExams, examined }),
  ]
    .filter(Boolean)
    .join(' ')
}

function Views({ detail }: { detail: ClassDetail }): ReactNode {
  const [view, setView] = useState<View>('debrief')
  const [filter, setFilter] = useState<InsightFilter>({})
  const pathTo: Report['pathTo'] = (part, query) => insightPath(detail.id, part, { ...filter, ...query })
  const Shown = VIEWS[view]
  return (
    <Loaded from={useApi<Insight>(pathTo(''), REFRESH_MS)}>
      {(insight) => {
        if (insight.machines.length === 0) return <p className="empty">{t('insight.empty')}</p>
        const report = { ...insight, pathTo }
        const owed = retestsOwed(report, detail)
        return (
          <div className="insight stack">
            <div className="row spread">
              <nav className="row views" aria-label={t('insight.views.label')}>
                {(Object.keys(VIEWS) as View[]).map((name) => (
                  <button key={name} type="button" aria-pressed={name === view} onClick={() => setView(name)}>
                    {t(`insight.views.${name}`)}
                    {name === 'people' && owed > 0 && (
                      <span className="badge bad">{t('insight.toRetest', { count: owed })}</span>
                    )}
                  </button>
                ))}
              </nav>
              <p className="fine totals">{insight.totals.runs > 0 && totalsOf(insight.totals)}</p>
              <Filters machines={insight.machines} filter={filter} onChange={setFilter} />
            </div>
            {insight.totals.runs > 0 ? (
              <Shown report={report} detail={detail} />
            ) : (
              <p className="empty">{t('insight.emptyFiltered')}</p>
            )}
          </div>
        )
      }}
    </Loaded>
  )
}

export function InsightTab({ detail }: { detail: ClassDetail }): ReactNode {
  // The last report stays while the next is fetched, so that a filter keeps the keyboard's focus.
  return (
    <SWRConfig value={{ keepPreviousData: true }}>
      <Views detail={detail} />
    </SWRConfig>
  )
}
