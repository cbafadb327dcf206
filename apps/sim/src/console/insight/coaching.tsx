import { ENOUGH_HINTS, type HintTally, MOST_HINTS } from '@lockstep/protocol/insight'
import { ERROR_CODES } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { momentOf } from '../../dates.ts'
import { Name } from '../ui/names.tsx'
import { t } from '../wording.ts'
import { Bar, Panel, ReplayLink, Table } from './marks.tsx'
import { jobName, type Report, stepName } from './report.ts'

const triesOf = ({ succeeded, missed, helped }: HintTally): number => succeeded + missed + helped
const isEnough = (hint: HintTally): boolean => triesOf(hint) >= ENOUGH_HINTS

function HintRow({ report, hint }: { report: Report; hint: HintTally }): ReactNode {
  const { advice, directness, succeeded, missed, helped, given } = hint
  const tries = triesOf(hint)
  const error = ERROR_CODES.find((code) => code === hint.about)
  const others = { missed, helped, open: given - tries }
  const figure = t('insight.outOf', { count: succeeded, of: tries })
  return (
    <tr>
      <th scope="row">
        <q>{advice}</q>
        <p className="fine">
          {t(`insight.hints.directness.${directness}`)} ·{' '}
          {error ? t(`insight.errors.${error}`) : t('insight.hints.next')} · {stepName(report, hint)}
        </p>
      </th>
      <td>
        {isEnough(hint) ? (
          <Bar shares={[{ tone: 'success', count: succeeded }]} of={tries}>
            {figure}
          </Bar>
        ) : (
          <>
            {tries > 0 && figure} <span className="fine">{t('insight.hints.tooFew')}</span>
          </>
        )}
        <p className="fine">
          {(['missed', 'helped', 'open'] as const)
            .filter((name) => others[name] > 0)
            .map((name) => t(`insight.hints.${name}`, { count: others[name] }))
            .join(', ')}
        </p>
      </td>
    </tr>
  )
}

function HintTable({ report, hints }: { report: Report; hints: HintTally[] }): ReactNode {
  return (
    <Table className="hint-chart" heads={[t('insight.hints.hint'), t('insight.hints.success')]}>
      {hints.map((hint) => (
        <HintRow
          key={[hint.scenarioId, hint.job, hint.step, hint.about, hint.directness].join()}
          {...{ report, hint }}
        />
      ))}
    </Table>
  )
}

/** A hint with few tries gets no bar and no rank, since one lucky try would put it first. */
function Hints({ report }: { report: Report }): ReactNode {
  const { hints } = report
  const judged = hints.filter(isEnough).sort((a, b) => b.succeeded / triesOf(b) - a.succeeded / triesOf(a))
  const few = hints.filter((hint) => !isEnough(hint))
  return (
    <Panel title={t('insight.hints.title')} lead={t('insight.hints.lead')}>
      {judged.length > 0 ? (
        <HintTable report={report} hints={judged} />
      ) : (
        <p className="empty">
          {few.length > 0 ? t('insight.hints.noneEnough', { enough: ENOUGH_HINTS }) : t('insight.hints.none')}
        </p>
      )}
      {few.length > 0 && (
        <details>
          <summary>{t('insight.hints.few', { count: few.length, enough: ENOUGH_HINTS })}</summary>
          <HintTable report={report} hints={few} />
        </details>
      )}
      {hints.length === MOST_HINTS && <p className="fine">{t('insight.hints.most', { count: MOST_HINTS })}</p>}
    </Panel>
  )
}

function Questions({ report }: { report: Report }): ReactNode {
  const { latest, total } = report.questions
  return (
    <Panel title={t('insight.questions.title')} lead={t('insight.questions.lead')}>
      {total === 0 && <p className="empty">{t('insight.questions.none')}</p>}
      {latest.map((question) => (
        <figure key={`${question.runId} ${question.line}`} className="question">
          <blockquote dir="auto">{question.text}</blockquote>
          <figcaption className="fine">
            <Name of={question.person} /> · {jobName(report, question)} · {momentOf(question.at)} ·{' '}
            <ReplayLink runId={question.runId} at={question}>
              {t('insight.questions.context')}
            </ReplayLink>
          </figcaption>
        </figure>
      ))}
      {latest.length < total && (
        <p className="fine">{t('insight.questions.latest', { shown: latest.length, total })}</p>
      )}
    </Panel>
  )
}

export function Coaching({ report }: { report: Report }): ReactNode {
  return (
    <div className="error-charts">
      <Hints report={report} />
      <Questions report={report} />
    </div>
  )
}
