import type { OwnAssignment } from '@lockstep/protocol/assignments'
import type { ReactNode } from 'react'
import { Trouble } from '../console/ui/trouble.tsx'
import { useAttempt } from '../console/ui/use-api.ts'
import { momentOf } from '../dates.ts'
import { t as shared } from '../wording.ts'
import { startTask } from './carry-on.ts'
import { useBackdrop } from './frame.tsx'
import { replayOf } from './in-run.tsx'
import { t } from './wording.ts'

type OwnTask = OwnAssignment['tasks'][number]

export const isToDo = ({ canStart, status, retest }: OwnTask): boolean =>
  canStart && status !== 'passed' && retest !== 'passed'

function TaskItem({ of, task, index }: { of: OwnAssignment; task: OwnTask; index: number }): ReactNode {
  const { busy, trouble, run } = useAttempt()
  const { status, runsLeft, lastRun, canStart, late, retest } = task
  const verb = t(`task.${status === 'in-progress' ? 'carryOn' : lastRun ? 'again' : 'start'}`)
  const name = `${task.machineTitle}: ${task.jobTitle}`
  const counts = runsLeft !== null && isToDo(task) && status !== 'in-progress'
  return (
    <li>
      <div>
        <h3>{task.jobTitle}</h3>
        <p className="fine">{task.machineTitle}</p>
        <p className="standing">
          <span className="mark" data-status={status}>
            {t(`status.${status}`)}
          </span>
          {retest && (
            <span className="mark" data-status={retest}>
              {t('task.retest', { status: t(`status.${retest}`) })}
            </span>
          )}
          {late && retest !== 'passed' && (
            <span className="mark late">{t(status === 'passed' ? 'task.late' : 'task.overdue')}</span>
          )}
          {counts && t('task.runsLeft', { count: runsLeft })}
          {lastRun?.verdict && (
            <a href={replayOf(lastRun.runId)} aria-label={`${t('runs.replay')}: ${name}`}>
              {t('runs.replay')}
            </a>
          )}
        </p>
      </div>
      {canStart && (
        <button
          type="button"
          className={isToDo(task) ? 'primary' : undefined}
          aria-label={`${verb}: ${name}`}
          disabled={busy}
          onClick={() => run(() => startTask(of.id, index))}
        >
          {verb}
        </button>
      )}
      {!canStart && status !== 'passed' && !retest && (
        <p className="fine">{t(status === 'out-of-runs' ? 'task.askForMore' : 'task.unavailable')}</p>
      )}
      <Trouble>{trouble}</Trouble>
    </li>
  )
}

function AssignmentCard({ of }: { of: OwnAssignment }): ReactNode {
  const { kind, purpose, dueAt, supervisor, tasks } = of
  const title = purpose === 'set' ? shared(`kinds.${kind}.name`) : t(`purpose.${purpose}`)
  return (
    <section className="own-assignment" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {dueAt !== null && <p>{t('task.due', { at: momentOf(dueAt) })}</p>}
      </header>
      {tasks.some(isToDo) && (
        <p className="fine">
          {purpose === 'from-here' ? t('purpose.fromHereAbout') : shared(`kinds.${kind}.about`)}{' '}
          {supervisor && t('task.supervised', { name: supervisor })}
        </p>
      )}
      <ul>
        {tasks.map((task, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a task is known by its place, and a job can be set twice
          <TaskItem key={index} of={of} task={task} index={index} />
        ))}
      </ul>
    </section>
  )
}

/** What is still to do comes first, and of that, what is due soonest. */
function inOrder(assignments: readonly OwnAssignment[]): OwnAssignment[] {
  const rank = ({ tasks, dueAt }: OwnAssignment): number =>
    tasks.some(isToDo) ? (dueAt ?? Number.MAX_SAFE_INTEGER - 1) : Number.MAX_SAFE_INTEGER
  return assignments.toSorted((a, b) => rank(a) - rank(b))
}

export function OwnAssignments({ assignments }: { assignments: readonly OwnAssignment[] }): ReactNode {
  const ordered = inOrder(assignments)
  useBackdrop(ordered.flatMap(({ tasks }) => tasks).find(isToDo))
  if (ordered.length === 0) return <p className="home-empty">{t('task.none')}</p>
  return ordered.map((one) => <AssignmentCard key={one.id} of={one} />)
}
