import { type Finding, partName } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { t } from '../wording.ts'
import { shortName, tAbout } from './part-words.ts'
import { useSession } from './session-context.ts'

/** For a panel that appears by itself, so that a screen reader and the keyboard both start at its heading. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus({ preventScroll: true })

export function FindingWords({ finding: { code, part, citation } }: { finding: Finding }): ReactNode {
  const { layout } = useSession()
  return (
    <>
      <p>
        <strong>{t(`errors.${code}.what`, { part: shortName(layout, part) })}</strong> {t(`errors.${code}.why`)}
      </p>
      <p className="fine">
        {partName(layout, part)}
        {citation && ` · ${citation}`}
      </p>
    </>
  )
}

export function Consequence(): ReactNode {
  const { run, layout } = useSession()
  const finding = run.reveal()?.revealed.findings.findLast(({ grade }) => grade === 'critical')
  if (!finding) return null
  const harm = finding.harm ?? 'near-miss'
  return (
    <section className="panel outcome" data-verdict="failed" aria-labelledby="outcome">
      <h2 id="outcome" ref={takeFocus} tabIndex={-1}>
        {tAbout(layout, `consequence.${harm}.title`, finding.part)}
      </h2>
      <div className="outcome-body">
        <p>{tAbout(layout, `consequence.${harm}.body`, finding.part)}</p>
        <FindingWords finding={finding} />
        <p className="energy-key">{t('energy.key')}</p>
      </div>
      <footer>
        <button type="button" className="primary" onClick={() => run.dispatch({ type: 'rewind' })}>
          {t('consequence.rewind')}
        </button>
        <button type="button" onClick={() => run.dispatch({ type: 'quit' })}>
          {t('consequence.end')}
        </button>
      </footer>
    </section>
  )
}
