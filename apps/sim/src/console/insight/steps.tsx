import type { JobTally, StepTally } from '@lockstep/protocol/insight'
import { type ReactNode, useState } from 'react'
import { t } from '../wording.ts'
import { Bar, Panel, SeverityMark, Table } from './marks.tsx'
import { jobName, type Report } from './report.ts'

const GRADES = ['critical', 'major', 'minor'] as const

const keyOf = ({ scenarioId, job }: JobTally): string => `${scenarioId}/${job}`

function StepRow({ step, number, people }: { step: StepTally; number: number; people: number }): ReactNode {
  const shares = GRADES.map((tone) => ({ tone, count: step[tone] })).filter(({ count }) => count > 0)
  const parts = shares.map(({ tone, count }) =>
    t('insight.steps.part', { count, severity: t(`insight.severities.${tone}`).toLowerCase() }),
  )
  return (
    <tr className={shares.length + step.miss === 0 ? 'clean' : undefined}>
      <th scope="row">
        <span className="step-number">{number}</span> {step.title}
      </th>
      <td>
        <Bar shares={shares} of={people}>
          {parts.join(', ') || 0}
        </Bar>
      </td>
      <td>
        <Bar shares={[{ tone: 'miss', count: step.miss }]} of={people}>
          {step.miss}
        </Bar>
      </td>
    </tr>
  )
}

export function Steps({ report }: { report: Report }): ReactNode {
  const [chosen, choose] = useState('')
  const job = report.jobs.find((one) => keyOf(one) === chosen) ?? report.jobs[0]
  if (!job) return null
  const people = t('insight.people', { count: job.people })
  return (
    <Panel title={t('insight.steps.title')} lead={t('insight.steps.lead', { people })}>
      <div className="row spread">
        <label className="row">
          {t('insight.columns.job')}
          <select value={keyOf(job)} onChange={({ target }) => choose(target.value)}>
            {report.jobs.map((one) => (
              <option key={keyOf(one)} value={keyOf(one)}>
                {jobName(report, one)} ({t('insight.runs', { count: one.runs })})
              </option>
            ))}
          </select>
        </label>
        <p className="row legend" aria-hidden>
          {[...GRADES, 'miss' as const].map((severity) => (
            <SeverityMark key={severity} of={severity} />
          ))}
        </p>
      </div>
      <Table
        className="step-chart"
        heads={[t('insight.columns.step'), t('insight.steps.findings'), t('insight.steps.misses')]}
      >
        {job.steps.map((step, i) => (
          <StepRow key={step.id} step={step} number={i + 1} people={job.people} />
        ))}
      </Table>
    </Panel>
  )
}
