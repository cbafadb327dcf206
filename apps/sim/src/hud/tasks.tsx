import { type Goal, isChoosable, isProp, type Layout, type Part, partsById } from '@lockstep/step-engine'
import type { ReactNode } from 'react'
import { t } from '../wording.ts'
import { Dialog } from './dialog.tsx'
import { tAbout } from './part-words.ts'
import { visit } from './pins.tsx'
import { useRun, useSession } from './session-context.ts'

/** A long step shows only the tasks at hand. */
const TASKS_SHOWN = 4

interface Task extends Goal {
  done: boolean
}

/** Where a task is done, or the device that it is done to. What is worn has no place. */
function placeOf({ parts }: Layout, { goal, part: id }: Goal): Part | undefined {
  if (goal === 'meterProved' || goal === 'meterReproved')
    return parts.find((part) => part.kind === 'fixture' && part.model === 'proving-unit')
  const part = partsById(parts).get(id)
  if (part && (isChoosable(part) || isProp(part))) return part
  return parts.find((one) => one.kind === 'instrument' && one.from === id)
}

function useTasks(): { number: number; tasks: Task[]; next: Task | undefined } {
  const { layout } = useSession()
  const dueStep = useRun((view) => view.dueStep)
  const progress = useRun((view) => view.progress)
  const index = layout.steps.findIndex(({ id }) => id === dueStep)
  const tasks = (layout.steps[index]?.goals ?? []).map((goal, i) => ({ ...goal, done: progress[index]?.[i] ?? false }))
  return { number: index + 1, tasks, next: tasks.find(({ done }) => !done) }
}

function TaskItems({ tasks, next }: { tasks: Task[]; next: Task | undefined }): ReactNode {
  const session = useSession()
  const { layout, hands, screen } = session
  const learning = useRun((view) => view.kind === 'learn')

  function goTo({ id, kind }: Part): void {
    screen.setState({ dialog: null })
    if (kind !== 'device') visit(session, id)
    else if (session.run.getState().devices[id]?.on === null) hands.pickUp(id)
  }

  return tasks.map((task) => {
    const words = tAbout(layout, `goals.${task.goal}`, task.part)
    const place = learning && !task.done && placeOf(layout, task)
    return (
      <li key={`${task.goal} ${task.part}`} data-done={task.done} aria-current={task === next || undefined}>
        {place ? (
          <button type="button" aria-label={t('run.goTo', { task: words })} onClick={() => goTo(place)}>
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
  })
}

export function Tasks(): ReactNode {
  const { screen } = useSession()
  const behind = useRun((view) => view.dueStep !== view.currentStep)
  const { number, tasks, next } = useTasks()
  const from = tasks.length > TASKS_SHOWN && next ? tasks.indexOf(next) : 0
  const tally = { done: tasks.filter(({ done }) => done).length, count: tasks.length }
  return (
    <div className="step-tasks">
      <ol className="tasks" aria-label={t('run.tasks')} onBlur={({ currentTarget }) => currentTarget.scrollTo(0, 0)}>
        {behind && <li className="tasks-first">{t('run.first', { number })}</li>}
        <TaskItems tasks={tasks.slice(from, from + TASKS_SHOWN)} next={next} />
      </ol>
      <button
        type="button"
        className="quiet"
        aria-label={t('run.allTasksLabel', tally)}
        onClick={() => screen.setState({ dialog: 'tasks' })}
      >
        {t('run.allTasks', tally)}
      </button>
    </div>
  )
}

export function TasksDialog(): ReactNode {
  const { layout } = useSession()
  const { number, tasks, next } = useTasks()
  const words = layout.words.steps[layout.steps[number - 1]?.id ?? '']
  return (
    <Dialog title={t('run.heading', { number, title: words?.title })}>
      <p className="fine">{words?.goal}</p>
      <ol className="tasks">
        <TaskItems tasks={tasks} next={next} />
      </ol>
    </Dialog>
  )
}
