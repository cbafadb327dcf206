import type { Finding, Layout, Revealed, RunKind } from '@lockstep/step-engine'
import { type ReactNode, useMemo } from 'react'
import { useStore } from 'zustand'
import { app, beginRun, signedIn } from '../app-state.ts'
import type { Session } from '../run/session.ts'
import { t } from '../wording.ts'
import { FindingWords, takeFocus } from './consequence.tsx'
import { tAbout } from './part-words.ts'
import { useRun, useScreen, useSession } from './session-context.ts'

const GRADE_ORDER = ['critical', 'major', 'minor']
const NEXT_KIND: Record<RunKind, RunKind> = { learn: 'practice', practice: 'exam', exam: 'exam' }

function FindingItem({ finding }: { finding: Finding }): ReactNode {
  const { run, screen } = useSession()
  const showing = useScreen(({ moment }) => moment?.view.seq === finding.seq)
  const { grade, rewound, corrected, seq } = finding
  return (
    <li data-grade={grade}>
      <p className="grade">
        {t(`debrief.grades.${grade}`)}{' '}
        {(rewound || corrected) && <span>{t(rewound ? 'debrief.rewound' : 'debrief.corrected')}</span>}
      </p>
      <FindingWords finding={finding} />
      <button
        type="button"
        className="quiet"
        aria-pressed={showing}
        onClick={() => screen.setState({ moment: showing ? null : run.reveal(seq) })}
      >
        {t('debrief.moment')}
      </button>
    </li>
  )
}

function FaultItem({ fault }: { fault: Revealed['faults'][number] }): ReactNode {
  const { name, clue, outcome, seen, reported } = fault
  return (
    <li data-reported={reported}>
      <p>
        <strong>{t(reported ? 'debrief.faultFound' : 'debrief.faultHidden', { name })}</strong> {clue}
      </p>
      <p className="fine">{reported ? outcome : t(seen ? 'debrief.faultSeen' : 'debrief.faultUnseen')}</p>
    </li>
  )
}

function summaryOf(layout: Layout, { verdict, ending, findings }: Revealed): string {
  const worst = findings.findLast(({ grade, rewound }) => grade === 'critical' && !rewound)
  if (worst) return tAbout(layout, `consequence.${worst.harm ?? 'near-miss'}.body`, worst.part)
  if (ending === 'quit') return t('debrief.summary.quit')
  if (verdict === 'incomplete') return t('debrief.summary.uncorrected')
  if (ending === 'reported') return t('debrief.summary.reported')
  if (layout.job.group?.role === 'worker') return t('debrief.summary.left')
  return t(ending === 'handed-over' ? 'debrief.summary.handed-over' : 'debrief.summary.restored')
}

function saveRunFile(session: Session): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(session.file())], { type: 'application/json' }))
  Object.assign(document.createElement('a'), {
    href,
    download: `${session.layout.id}-${session.runId.slice(0, 8)}.json`,
  }).click()
  URL.revokeObjectURL(href)
}

export function Debrief(): ReactNode {
  const session = useSession()
  const { run, layout, job } = session
  const kind = useRun((view) => view.kind)
  const showingEnergy = useScreen(({ moment }) => moment !== null)
  const entry = useStore(app, ({ catalogue }) => catalogue?.scenarios.find(({ id }) => id === layout.id))
  const revealed = useMemo(() => run.reveal()?.revealed, [run])
  const trainee = signedIn()
  if (!revealed?.verdict) return null

  const { verdict, faults, failures, rewinds, falseReports, durationMs, assistedSteps } = revealed
  const findings = revealed.findings.toSorted((a, b) => GRADE_ORDER.indexOf(a.grade) - GRADE_ORDER.indexOf(b.grade))
  const hardest = failures.toSorted((a, b) => b.count - a.count).find(({ count }) => count > 1)
  const weakest = layout.words.steps[findings[0]?.step ?? hardest?.step ?? assistedSteps[0] ?? '']
  const assisted = layout.steps.flatMap(({ id }, i) =>
    assistedSteps.includes(id) ? [t('run.stepOpen', { number: i + 1, title: layout.words.steps[id]?.title })] : [],
  )
  const next = verdict === 'passed' && !weakest ? NEXT_KIND[kind] : kind === 'exam' ? 'practice' : kind
  const figures = {
    time: `${Math.floor(durationMs / 60_000)}:${String(Math.floor(durationMs / 1000) % 60).padStart(2, '0')}`,
    retries: failures.reduce((sum, { count }) => sum + count, 0),
    rewinds,
  }

  return (
    <section className="panel outcome" data-verdict={verdict} aria-labelledby="outcome">
      <h2 id="outcome" ref={takeFocus} tabIndex={-1}>
        {t(`debrief.verdicts.${verdict}`)}
      </h2>
      <div className="outcome-body">
        <p>{summaryOf(layout, revealed)}</p>
        <dl className="figures">
          {(['time', 'retries', 'rewinds'] as const).map((name) => (
            <div key={name}>
              <dt>{t(`debrief.${name}`)}</dt>
              <dd>{figures[name]}</dd>
            </div>
          ))}
        </dl>
        {faults.length > 0 && (
          <>
            <h3>{t('debrief.faults')}</h3>
            <ul className="faults">
              {faults.map((fault) => (
                <FaultItem key={fault.id} fault={fault} />
              ))}
            </ul>
          </>
        )}
        {falseReports > 0 && <p>{t('debrief.doubt')}</p>}
        {assisted.length > 0 && <p>{t('debrief.assisted', { steps: assisted.join('; ') })}</p>}
        <h3>{t('debrief.findings')}</h3>
        {findings.length === 0 ? (
          <p>{t('debrief.noFindings')}</p>
        ) : (
          <ul className="findings">
            {findings.map((finding) => (
              <FindingItem key={`${finding.seq} ${finding.code} ${finding.part}`} finding={finding} />
            ))}
          </ul>
        )}
        {showingEnergy && <p className="energy-key">{t('energy.key')}</p>}
        <h3>{t('debrief.next')}</h3>
        <p>
          {weakest
            ? t('debrief.workOn', { ...weakest })
            : t(verdict === 'passed' ? `debrief.after.${kind}` : 'debrief.finish')}
        </p>
        <p className="fine">{t('start.limit')}</p>
      </div>
      <footer>
        {entry && !session.assigned && (
          <button type="button" className="primary" onClick={() => beginRun(entry, job, next)}>
            {t(`debrief.begin.${next}`)}
          </button>
        )}
        {trainee ? (
          <trainee.AfterRun />
        ) : (
          <a className="button" href="#/">
            {t('debrief.home')}
          </a>
        )}
        <button type="button" onClick={() => saveRunFile(session)}>
          {t('debrief.save')}
        </button>
      </footer>
    </section>
  )
}
