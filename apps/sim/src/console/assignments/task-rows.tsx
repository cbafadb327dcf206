import { type Assignable, MAX_TASKS, type Task } from '@lockstep/protocol/assignments'
import type { ReactNode } from 'react'
import { t } from '../wording.ts'

/** No fault's id can be this. */
const SOUND = '(none)'

interface Props {
  machines: readonly Assignable[]
  tasks: readonly Task[]
  withFaults: boolean
  onChange(tasks: Task[]): void
}

/** A machine that is not set yet, or failing that, a job that is not. */
export function nextTask(machines: readonly Assignable[], tasks: readonly Task[]): Task | undefined {
  const all = machines.flatMap(({ id, jobs }) => jobs.map((job) => ({ scenarioId: id, job: job.id })))
  const isNew = (one: Task, byJob: boolean): boolean =>
    !tasks.some(({ scenarioId, job }) => scenarioId === one.scenarioId && (!byJob || job === one.job))
  return all.find((one) => isNew(one, false)) ?? all.find((one) => isNew(one, true)) ?? all[0]
}

export function TaskRows({ machines, tasks, withFaults, onChange }: Props): ReactNode {
  const columns = (['machine', 'job', 'fault'] as const).slice(0, withFaults ? 3 : 2)
  const next = nextTask(machines, tasks)

  function row({ scenarioId, job, fault, sound }: Task, i: number): ReactNode {
    const jobsOf = (machine: string): Assignable['jobs'] => machines.find(({ id }) => id === machine)?.jobs ?? []
    const faults = jobsOf(scenarioId).find(({ id }) => id === job)?.faults ?? []
    const menu = (
      column: (typeof columns)[number],
      value: string,
      options: readonly { id: string; title: string }[],
      taskFor: (id: string) => Task,
    ): ReactNode => (
      <select
        aria-label={t('assignments.form.ofTask', { what: t(`assignments.form.${column}`), number: i + 1 })}
        value={value}
        onChange={({ target }) => onChange(tasks.with(i, taskFor(target.value)))}
      >
        {options.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    )
    const faultOptions = [
      { id: '', title: t('assignments.form.byChance') },
      { id: SOUND, title: t('assignments.form.sound') },
      ...faults.map(({ id, name }) => ({ id, title: name })),
    ]
    return (
      <div key={i} className="task-row">
        {menu('machine', scenarioId, machines, (id) => ({ scenarioId: id, job: jobsOf(id)[0]?.id ?? '' }))}
        {menu('job', job, jobsOf(scenarioId), (id) => ({ scenarioId, job: id }))}
        {withFaults &&
          menu('fault', sound ? SOUND : (fault ?? ''), faultOptions, (id) => ({
            ...{ scenarioId, job },
            ...(id === SOUND ? { sound: true } : id && { fault: id }),
          }))}
        <button
          type="button"
          className="quiet"
          aria-label={t('assignments.form.removeTask', { number: i + 1 })}
          disabled={tasks.length === 1}
          onClick={() => onChange(tasks.toSpliced(i, 1))}
        >
          {t('assignments.form.remove')}
        </button>
      </div>
    )
  }

  return (
    <fieldset className="task-rows" aria-label={t('assignments.form.what')}>
      <div className="task-row" aria-hidden>
        {columns.map((column) => (
          <span key={column}>{t(`assignments.form.${column}`)}</span>
        ))}
        <i />
      </div>
      {tasks.map(row)}
      <div className="row">
        <button
          type="button"
          className="quiet"
          disabled={tasks.length >= MAX_TASKS}
          onClick={() => next && onChange([...tasks, next])}
        >
          {t('assignments.form.add')}
        </button>
        {withFaults && <p className="fine">{t('assignments.form.faultNote')}</p>}
      </div>
    </fieldset>
  )
}
