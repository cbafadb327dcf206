import { type Course, MAX_REMARKS } from '@lockstep/protocol/records'
import { type ReactNode, type SelectHTMLAttributes, useId, useState } from 'react'
import { Field } from '../ui/form.tsx'
import { t } from '../wording.ts'

interface SelectProps extends SelectHTMLAttributes<HTMLSelectElement> {
  label: string
  options: readonly { id: string; title: string }[]
}

export function Select({ label, options, ...select }: SelectProps): ReactNode {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.title}
          </option>
        ))}
      </select>
    </div>
  )
}

export function Words({ label, name, required }: { label: string; name: string; required?: boolean }): ReactNode {
  return (
    <label className="field">
      {label}
      <textarea name={name} rows={2} maxLength={MAX_REMARKS} required={required} />
    </label>
  )
}

/** Neither is chosen at first, so that nobody signs a result by default. */
export function YesOrNo({ label, name, yes, no }: Record<'label' | 'name' | 'yes' | 'no', string>): ReactNode {
  return (
    <fieldset className="choices yes-or-no">
      <legend>{label}</legend>
      {Object.entries({ yes, no }).map(([value, words]) => (
        <label key={value}>
          <input type="radio" name={name} value={value} required />
          {words}
        </label>
      ))}
    </fieldset>
  )
}

export function PastDay({ label }: { label: string }): ReactNode {
  const now = new Date()
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
  return <Field label={label} type="date" name="heldOn" defaultValue={today} max={today} required />
}

export interface Subject {
  scenarioId?: string | undefined
  job?: string | undefined
}

interface MachineProps {
  courses: readonly Course[]
  first: Subject
  /** Given, the job is asked for too. */
  children?(job: Course['jobs'][number], course: Course): ReactNode
}

export function MachineChoice({ courses, first, children }: MachineProps): ReactNode {
  const [chosen, choose] = useState(first)
  const course = courses.find(({ id }) => id === chosen.scenarioId) ?? courses[0]
  const job = course?.jobs.find(({ id }) => id === chosen.job) ?? course?.jobs[0]
  if (!course || !job) return null
  return (
    <>
      <div className="pair">
        <Select
          label={t('records.form.machine')}
          name="scenarioId"
          options={courses}
          value={course.id}
          onChange={({ target }) => choose({ scenarioId: target.value })}
        />
        {children && (
          <Select
            label={t('records.columns.job')}
            name="job"
            options={course.jobs}
            value={job.id}
            onChange={({ target }) => choose({ scenarioId: course.id, job: target.value })}
          />
        )}
      </div>
      {children?.(job, course)}
    </>
  )
}
