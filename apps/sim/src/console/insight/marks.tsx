import type { Severity } from '@lockstep/protocol/insight'
import type { ReactNode } from 'react'
import { t } from '../wording.ts'

export interface Share {
  tone: Severity | 'success'
  count: number
}

/** A picture of numbers that are written beside it. Each tone has its own hatching. */
export function Bar({ shares, of, children }: { shares: Share[]; of: number; children: ReactNode }): ReactNode {
  return (
    <span className="tally">
      <span className="tally-track" aria-hidden>
        {shares.map(
          ({ tone, count }) =>
            count > 0 && <span key={tone} className={`tone ${tone}`} style={{ width: `${(100 * count) / of}%` }} />,
        )}
      </span>
      <span className="tally-figure">{children}</span>
    </span>
  )
}

export function SeverityMark({ of }: { of: Severity }): ReactNode {
  return (
    <span className="severity">
      <span className={`tone ${of}`} aria-hidden />
      {t(`insight.severities.${of}`)}
    </span>
  )
}

interface ReplayLinkProps {
  runId: string
  at?: { seq: number } | 'critical'
  className?: string
  label?: string
  children: ReactNode
}

/** In a tab of its own, so that the debrief stays where it was. */
export function ReplayLink({ runId, at, className, label, children }: ReplayLinkProps): ReactNode {
  const moment = at === 'critical' ? '?at=critical' : at ? `?seq=${at.seq}` : ''
  return (
    <a
      href={`/replay.html#/${encodeURIComponent(runId)}${moment}`}
      target="_blank"
      rel="noopener"
      className={className}
      aria-label={label}
      title={label ? `${label} (${t('insight.newTab')})` : t('insight.newTab')}
    >
      {children}
    </a>
  )
}

export function Panel({ title, lead, children }: { title: string; lead?: string; children: ReactNode }): ReactNode {
  return (
    <section className="card stack" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {lead && <p className="fine">{lead}</p>}
      </header>
      {children}
    </section>
  )
}

export function Table({
  heads,
  className = '',
  children,
}: {
  heads: string[]
  className?: string
  children: ReactNode
}): ReactNode {
  return (
    <table className={`table ${className}`}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  )
}
