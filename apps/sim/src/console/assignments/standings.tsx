import { type AssignmentDetail, type PersonStanding, STATUSES, type Status } from '@lockstep/protocol/assignments'
import { type ReactNode, useState } from 'react'
import { dayOf } from '../../dates.ts'
import { ActionButton } from '../ui/form.tsx'
import { Name, useNamesHidden } from '../ui/names.tsx'
import { change } from '../ui/use-api.ts'
import { t } from '../wording.ts'

const TONES: Partial<Record<Status, string>> = { passed: 'good', failed: 'warn', 'out-of-runs': 'bad' }

function StatusBadge({ status, retest }: { status: Status; retest?: boolean }): ReactNode {
  const words = t(`assignments.status.${status}`)
  return (
    <span className={`badge ${TONES[status] ?? status}`}>
      {retest ? t('assignments.table.retestIs', { status: words }) : words}
    </span>
  )
}

function TaskCell({ of, task }: { of: AssignmentDetail; task: PersonStanding['tasks'][number] }): ReactNode {
  const { status, late, runsUsed, lastRun, retest } = task
  const unpassed = status === 'failed' || status === 'out-of-runs'
  const moment = !lastRun?.verdict ? '?live=1' : lastRun.verdict === 'failed' ? '?at=critical' : ''
  return (
    <td>
      <div className="row task-standing">
        <StatusBadge status={status} />
        {late && retest !== 'passed' && (
          <span className="badge warn">{t(`assignments.table.${status === 'passed' ? 'late' : 'overdue'}`)}</span>
        )}
        {lastRun && (
          <a href={`/replay.html#/${lastRun.runId}${moment}`}>
            {t(lastRun.verdict ? 'assignments.table.replay' : 'assignments.table.watch')}
          </a>
        )}
        {lastRun && (
          <span className="fine">
            {(of.runsAllowed ?? 0) > 1
              ? t('assignments.table.runsOf', { used: runsUsed, allowed: of.runsAllowed })
              : t('assignments.table.runs', { count: runsUsed })}
            , {dayOf(lastRun.startedAt)}
          </span>
        )}
        {retest && <StatusBadge status={retest} retest />}
        {of.kind === 'exam' && unpassed && lastRun && (retest === null || retest === 'out-of-runs') && (
          <ActionButton className="quiet" onPress={() => change('POST', `/api/runs/${task.retestFrom}/retest`)}>
            {t('assignments.table.assignRetest')}
          </ActionButton>
        )}
      </div>
    </td>
  )
}

function TaskHead({ task }: { task: AssignmentDetail['tasks'][number] }): ReactNode {
  const { machineTitle, jobTitle, fault, sound, available } = task
  // Whatever is on the projector, the trainees can read.
  const secret = useNamesHidden()
  return (
    <th scope="col" className="task-head">
      <strong>{jobTitle}</strong>
      <span>{machineTitle}</span>
      {!secret && (fault || sound) && (
        <span>{fault ? t('assignments.table.fault', { name: fault.name }) : t('assignments.table.sound')}</span>
      )}
      {!available && <span className="badge bad">{t('assignments.table.unavailable')}</span>}
    </th>
  )
}

/** Who is waiting, done or absent. */
export function Standings({ of }: { of: AssignmentDetail }): ReactNode {
  const [wanted, setWanted] = useState<Status | null>(null)
  const { people, tally, tasks } = of
  const only = wanted && tally[wanted] > 0 ? wanted : null
  return (
    <>
      {people.length > 1 && (
        <fieldset className="row status-filter" aria-label={t('assignments.table.filter')}>
          {[null, ...STATUSES.filter((status) => tally[status] > 0)].map((status) => (
            <button
              key={status}
              type="button"
              className="quiet"
              aria-pressed={status === only}
              onClick={() => setWanted(status)}
            >
              {status ? t(`assignments.status.${status}`) : t('assignments.table.everyone')}{' '}
              <strong>{status ? tally[status] : people.length}</strong>
            </button>
          ))}
        </fieldset>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table must scroll by keyboard */}
      <div className="scrolls" tabIndex={0}>
        <table className="table standings">
          <thead>
            <tr>
              <th scope="col">{t('assignments.table.trainee')}</th>
              {tasks.length > 1 && <th scope="col">{t('assignments.table.overall')}</th>}
              {tasks.map((task, i) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: a task is known by its place
                <TaskHead key={i} task={task} />
              ))}
            </tr>
          </thead>
          <tbody>
            {people
              .filter(({ status }) => status === (only ?? status))
              .map(({ personId, name, status, tasks: own }) => (
                <tr key={personId}>
                  <th scope="row">
                    <Name of={{ id: personId, name }} />
                  </th>
                  {tasks.length > 1 && (
                    <td>
                      <StatusBadge status={status} />
                    </td>
                  )}
                  {own.map((task, i) => (
                    // biome-ignore lint/suspicious/noArrayIndexKey: a task is known by its place
                    <TaskCell key={i} of={of} task={task} />
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </div>
      {people.length === 0 && <p className="empty">{t(`assignments.table.${of.personId ? 'left' : 'nobody'}`)}</p>}
      {tally.absent > 0 && <p className="fine">{t('assignments.table.key')}</p>}
    </>
  )
}
