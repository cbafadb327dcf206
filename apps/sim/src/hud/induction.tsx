import { type ReactNode, useEffect, useState } from 'react'
import { recall, remember } from '../saving/preferences.ts'
import { t } from '../wording.ts'
import { useHands, useRun, useScreen, useSession } from './session-context.ts'

const PAGES = ['job', 'stopping', 'kit', 'hands'] as const

/** Ticks once the trainee has done it, and stays ticked. */
function TryIt({ happening, children }: { happening: boolean; children: string }): ReactNode {
  const [done, setDone] = useState(false)
  if (happening && !done) setDone(true)
  return <li data-done={done}>{children}</li>
}

function Tries(): ReactNode {
  return (
    <ul className="tries">
      <TryIt happening={useScreen((screen) => screen.lookedAround)}>{t('induction.tryLook')}</TryIt>
      <TryIt happening={useHands((hand) => hand.held !== null)}>{t('induction.tryGrab')}</TryIt>
      <TryIt happening={useHands((hand) => hand.chosen !== null)}>{t('induction.tryChoose')}</TryIt>
    </ul>
  )
}

/** A first run's welcome. It sits beside the scene and blocks no control. */
export function Induction(): ReactNode {
  const { layout, job } = useSession()
  const [page, setPage] = useState(recall('inducted') ? PAGES.length : 0)
  // Someone who has got through the first step has no more need of it.
  const underWay = useRun((view) => view.kind === 'exam' || (view.progress[0]?.every(Boolean) ?? false))
  const name = underWay ? undefined : PAGES[page]
  const exam = useRun((view) => view.kind === 'exam')
  useEffect(() => {
    if (!name && !exam) remember('inducted', 'yes')
  }, [name, exam])
  if (!name) return null

  const last = page === PAGES.length - 1
  return (
    <section className="panel induction" aria-label={t('induction.label')}>
      <div aria-live="polite">
        <h2>
          {t(`induction.${name}.title`)} <small>{t('induction.page', { page: page + 1, pages: PAGES.length })}</small>
        </h2>
        {name === 'hands' ? <Tries /> : <p>{t(`induction.${name}.body`, { brief: layout.words.jobs[job]?.brief })}</p>}
      </div>
      <footer>
        {!last && (
          <button type="button" className="quiet" onClick={() => setPage(PAGES.length)}>
            {t('induction.skip')}
          </button>
        )}
        <button type="button" className="primary" onClick={() => setPage(page + 1)}>
          {t(last ? 'induction.finish' : 'induction.next')}
        </button>
      </footer>
    </section>
  )
}
