import type { ReactNode } from 'react'
import { t } from '../wording.ts'
import { useRun, useSession } from './session-context.ts'
import { Tasks } from './tasks.tsx'

export function StepBar(): ReactNode {
  const { layout, job } = useSession()
  const exam = useRun((view) => view.kind === 'exam')
  const currentStep = useRun((view) => view.currentStep)
  const attempt = useRun((view) => view.attemptCount + 1)
  const words = layout.words.steps[currentStep]
  const number = layout.steps.findIndex(({ id }) => id === currentStep) + 1

  return (
    <section className="step-bar" aria-label={t('run.step')}>
      <div aria-live="polite">
        <h2>
          {exam
            ? t('run.examHeading')
            : t(attempt > 1 ? 'run.headingAgain' : 'run.heading', { number, title: words?.title, attempt })}
        </h2>
        <p>{exam ? layout.words.jobs[job]?.brief : words?.goal}</p>
      </div>
      {!exam && <Tasks />}
    </section>
  )
}
