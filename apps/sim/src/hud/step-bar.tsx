import type { ReactNode } from 'react'
import { t } from '../wording.ts'
import { visit } from './pins.tsx'
import { useRun, useSession } from './session-context.ts'

/** A long step shows only the tasks at hand. */
const TASKS_SHOWN = 4

function Tasks(): ReactNode {
  const session = useSession()
  const { layout } = session
  const dueStep = useRun((view) => view.dueStep)
  const currentStep = useRun((view) => view.currentStep)
  const progress = useRun((view) => view.progress)
  const learning = useRun((view) => view.kind === 'learn')
  const index = layout.steps.findIndex(({ id }) => id === dueStep)
  const tasks = (layout.steps[index]?.goals ?? []).map((goal, i) => ({ ...goal, done: progress[index]?.[i] ?? false }))
  const next = tasks.find(({ done }) => !done)
  const from = Math.max(0, Math.min(next ? tasks.indexOf(next) - 1 : 0, tasks.length - TASKS_SHOWN))

  return (
    <ol className="tasks" aria-label={t('run.tasks')}>
      {dueStep !== currentStep && <li className="tasks-first">{t('run.first', { number: index + 1 })}</li>}
      {tasks.slice(from, from + TASKS_SHOWN).map((task) => {
        const words = t(`goals.${task.goal}`, { part: task.part })
        return (
          <li key={`${task.goal} ${task.part}`} data-done={task.done} aria-current={task === next || undefined}>
            {learning && !task.done ? (
              <button
                type="button"
                aria-label={t('run.goTo', { task: words })}
                onClick={() => visit(session, task.part)}
              >
                {words}
              </button>
            ) : (
              <span>
                {words}
                {task.done && <span className="unseen"> {t('run.done')}</span>}
              </span>
            )}
          </li>
        )
      })}
    </ol>
  )
}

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
