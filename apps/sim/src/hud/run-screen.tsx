import { CoachPanel } from '@lockstep/coach-hud'
import { availableModes } from '@lockstep/protocol'
import { type ReactNode, useEffect } from 'react'
import { useStore } from 'zustand'
import { t } from '../wording.ts'
import { Consequence } from './consequence.tsx'
import { Debrief } from './debrief.tsx'
import { Dialogs } from './dialogs.tsx'
import { FreeArea } from './free-area.tsx'
import { Induction } from './induction.tsx'
import { Kit } from './kit.tsx'
import { Notices } from './notices.tsx'
import { PartCard } from './part-card.tsx'
import { Pins } from './pins.tsx'
import { useHands, useRun, useScreen, useSession } from './session-context.ts'
import { StepBar } from './step-bar.tsx'
import { TopBar } from './top-bar.tsx'

const COACH_WORDS = t('coach', { returnObjects: true })

/** Escape is the only key that works from anywhere, and it only ever backs out. */
function useEscape(): void {
  const { hands } = useSession()
  useEffect(() => {
    const onKey = ({ key, target }: KeyboardEvent): void => {
      if (
        key === 'Escape' &&
        !(target instanceof Element && target.closest('dialog, input, textarea, [contenteditable]'))
      )
        hands.back()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [hands])
}

export function RunScreen(): ReactNode {
  const { run, conversation, saving } = useSession()
  const status = useRun((view) => view.status)
  const reeling = useScreen((screen) => screen.reeling)
  const tenant = useScreen((screen) => screen.tenant)
  const close = useHands((hand) => hand.chosen !== null)
  const takenOver = useStore(saving, (state) => state.takenOver)
  useEscape()

  if (takenOver) {
    return (
      <main className="taken-over">
        <p role="alert">{t('saving.takenOver')}</p>
        <button type="button" className="primary" onClick={() => location.reload()}>
          {t('saving.takeBack')}
        </button>
      </main>
    )
  }
  const stopped = status === 'halted' || status === 'ended'
  const explaining = stopped && !reeling
  const hurt = reeling && run.reveal()?.revealed.findings.some(({ grade, rewound }) => grade === 'critical' && !rewound)
  return (
    <main className="run" data-side={explaining ? 'outcome' : close ? 'part' : 'none'}>
      <header className="bars">
        <TopBar />
        {!explaining && <StepBar />}
      </header>
      <div className="side" inert={reeling}>
        {explaining ? status === 'halted' ? <Consequence /> : <Debrief /> : <PartCard />}
        {!stopped && <Induction />}
      </div>
      <Pins />
      <FreeArea>{!explaining && <Notices />}</FreeArea>
      {!explaining && <Kit />}
      <CoachPanel run={run} conversation={conversation} modes={availableModes(tenant)} words={COACH_WORDS} />
      {hurt && <div className="flash" />}
      <Dialogs />
    </main>
  )
}
