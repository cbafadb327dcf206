import type { ErrorTally, Insight, Slip } from '@lockstep/protocol/insight'
import { ERRORS } from '@lockstep/step-engine'
import { type ReactNode, useState } from 'react'
import words from '../../../../../assets/messages/en/console/insight.json'
import { momentOf } from '../../dates.ts'
import { t as tTrainee } from '../../wording.ts'
import { Loaded } from '../ui/loaded.tsx'
import { Modal } from '../ui/modal.tsx'
import { Name } from '../ui/names.tsx'
import { useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Bar, Panel, ReplayLink, SeverityMark, Table } from './marks.tsx'
import { modeName, type Report, stepName } from './report.ts'

const PARAGRAPHS: Record<string, string> = words.insight.paragraphs

function Paragraph({ of: { code, citation } }: { of: ErrorTally }): ReactNode {
  if (!citation) return <p className="fine">{t('insight.debrief.noParagraph')}</p>
  return (
    <p className="paragraph">
      <cite>{citation}</cite> {PARAGRAPHS[ERRORS[code].paragraph ?? '']}
    </p>
  )
}

function Common({ report, error }: { report: Report; error: Insight['commonest'][number] }): ReactNode {
  const { code, severity, people, times, example } = error
  return (
    <li className="card">
      <p className="row spread">
        <SeverityMark of={severity} />
        <strong>
          {t('insight.debrief.madeBy', {
            count: people,
            people: t('insight.people', { count: report.totals.people }),
            times: t('insight.times', { count: times }),
          })}
        </strong>
      </p>
      <h3>{t(`insight.errors.${code}`)}</h3>
      <p>{tTrainee(`errors.${code}.why`)}</p>
      <Paragraph of={error} />
      <p className="example">
        <ReplayLink className="button primary" runId={example.runId} at={example}>
          {t('insight.debrief.example')}
        </ReplayLink>
        <span className="fine">{stepName(report, example)}</span>
      </p>
    </li>
  )
}

/** The times that one error was made. */
function Moments({ report, error, onClose }: { report: Report; error: ErrorTally; onClose(): void }): ReactNode {
  const { code, severity, times } = error
  const columns = (['who', 'step', 'part', 'mode', 'when', 'replay'] as const).map((name) =>
    t(`insight.columns.${name}`),
  )
  return (
    <Modal wide title={t(`insight.errors.${code}`)} onClose={onClose}>
      <p>{tTrainee(`errors.${code}.why`)}</p>
      <Paragraph of={error} />
      <Loaded from={useApi<Slip[]>(report.pathTo('/slips', { code, severity }))}>
        {(slips) => (
          <>
            <Table heads={columns}>
              {slips.map((slip) => (
                <tr key={`${slip.runId} ${slip.seq} ${slip.part}`}>
                  <th scope="row">
                    <Name of={slip.person} />
                  </th>
                  <td>{stepName(report, slip)}</td>
                  <td>{slip.part}</td>
                  <td>{slip.stopped ? t('insight.slips.stopped') : modeName(slip.kind)}</td>
                  <td>{momentOf(slip.at)}</td>
                  <td>
                    <ReplayLink runId={slip.runId} at={slip}>
                      {t('insight.slips.replay')}
                    </ReplayLink>
                  </td>
                </tr>
              ))}
            </Table>
            {slips.length < times && (
              <p className="fine">{t('insight.slips.latest', { shown: slips.length, times })}</p>
            )}
          </>
        )}
      </Loaded>
    </Modal>
  )
}

function ErrorChart({ report, of }: { report: Report; of: 'findings' | 'misses' }): ReactNode {
  const [opened, open] = useState<ErrorTally | null>(null)
  const columns = (['error', 'people', 'times'] as const).map((name) => t(`insight.columns.${name}`))
  const everyone = report.totals.people
  return (
    <Panel title={t(`insight.${of}.title`)} lead={t(`insight.${of}.lead`)}>
      {report[of].length === 0 ? (
        <p className="empty">{t(`insight.${of}.none`)}</p>
      ) : (
        <Table className="error-chart" heads={columns}>
          {report[of].map((error) => (
            <tr key={`${error.severity} ${error.code}`}>
              <th scope="row">
                <span className="error-name">
                  {of === 'findings' && <SeverityMark of={error.severity} />}
                  <button type="button" className="as-link" aria-haspopup="dialog" onClick={() => open(error)}>
                    {t(`insight.errors.${error.code}`)}
                  </button>
                </span>
              </th>
              <td>
                <Bar shares={[{ tone: error.severity, count: error.people }]} of={everyone}>
                  {t('insight.outOf', { count: error.people, of: everyone })}
                </Bar>
              </td>
              <td>{error.times}</td>
            </tr>
          ))}
        </Table>
      )}
      {opened && <Moments report={report} error={opened} onClose={() => open(null)} />}
    </Panel>
  )
}

export function Debrief({ report }: { report: Report }): ReactNode {
  const { commonest } = report
  return (
    <>
      <section className="stack" aria-label={t('insight.debrief.title')}>
        <header className="row spread">
          <h2>{t('insight.debrief.title')}</h2>
          {commonest.length > 0 && <p className="fine">{t('insight.debrief.paraphrase')}</p>}
        </header>
        {commonest.length === 0 ? (
          <p className="empty">{t('insight.debrief.none')}</p>
        ) : (
          <ol className="commonest">
            {commonest.map((error) => (
              <Common key={error.code} report={report} error={error} />
            ))}
          </ol>
        )}
      </section>
      <div className="error-charts">
        <ErrorChart report={report} of="findings" />
        <ErrorChart report={report} of="misses" />
      </div>
    </>
  )
}
