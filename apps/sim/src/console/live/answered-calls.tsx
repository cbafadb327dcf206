import type { HelpCall } from '@lockstep/protocol/live'
import { type ReactNode, useState } from 'react'
import { momentOf } from '../../dates.ts'
import { Name } from '../ui/names.tsx'
import { t } from '../wording.ts'
import { CallDetails } from './call-details.tsx'

const COLUMNS = ['who', 'kind', 'calledAt', 'acknowledgedAt', 'by', 'details'] as const

export function AnsweredCalls({ calls }: { calls: readonly HelpCall[] }): ReactNode {
  const [opened, setOpened] = useState<HelpCall | null>(null)
  const answered = calls
    .flatMap((call) => (call.acknowledged ? { call, ...call.acknowledged } : []))
    .sort((a, b) => b.at - a.at)
  if (answered.length === 0) return null
  return (
    <details className="answered-calls">
      <summary>{t('live.calls.answered', { count: answered.length })}</summary>
      <div className="scrolls">
        <table className="table">
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column}>{t(`live.calls.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {answered.map(({ call, at, by }) => (
              <tr key={call.id}>
                <th scope="row">
                  <Name of={call.person} />
                </th>
                <td>{t(`live.calls.${call.kind}`)}</td>
                <td>{momentOf(call.createdAt)}</td>
                <td>
                  {momentOf(at)} {at >= call.dueAt && <span className="badge bad">{t('live.calls.overdue')}</span>}
                </td>
                <td>
                  <bdi>{by}</bdi>
                </td>
                <td>
                  <button type="button" className="quiet" onClick={() => setOpened(call)}>
                    {t('live.calls.details')}
                  </button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {opened && <CallDetails call={opened} onClose={() => setOpened(null)} />}
    </details>
  )
}
