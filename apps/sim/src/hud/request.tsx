import { partName } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { t } from '../wording.ts'
import { OfferButtons } from './offers/offer-buttons.tsx'
import { useRun, useSession } from './session-context.ts'

/** A co-worker waits for an answer, and the work can go on meanwhile. The two answers look alike. */
export function CoWorkerRequest(): ReactNode {
  const { layout, job } = useSession()
  const request = useRun((view) => view.request)
  if (!request) return null
  const { by, about } = request
  const asked = (about === 'shortcut' && layout.words.jobs[job]?.shortcut) || t(`request.${about}.ask`)
  const answers = [true, false].map((agree) => ({
    label: t(`request.${about}.${agree ? 'agree' : 'refuse'}`),
    intent: { type: 'answer', part: by, agree } as const,
  }))
  return (
    <section className="panel request" aria-labelledby="request">
      <div role="alert">
        <h2 id="request">{t('request.asks', { name: partName(layout, by) })}</h2>
        <q>{asked}</q>
      </div>
      <div className="actions">
        <OfferButtons offers={answers} />
      </div>
    </section>
  )
}
