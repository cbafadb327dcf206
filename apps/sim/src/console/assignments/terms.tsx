import { type Assignment, MAX_RUNS_ALLOWED, type NewTerms } from '@lockstep/protocol/assignments'
import type { Person } from '@lockstep/protocol/people'
import type { RunKind } from '@lockstep/step-engine'
import { type ReactNode, useId } from 'react'
import { Field, Form } from '../ui/form.tsx'
import { Modal } from '../ui/modal.tsx'
import { change, useApi, useMe } from '../ui/use-api.ts'
import { t } from '../wording.ts'

/** As a `datetime-local` field writes it, by this browser's clock. */
function localOf(ms: number): string {
  return new Date(ms - new Date(ms).getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

/** A due date that has gone by can stay, but not be chosen. */
export function termsIn({ due, runs, supervisorId }: Record<string, string>, was: number | null = null): NewTerms {
  const dueAt = was !== null && due === localOf(was) ? was : due ? new Date(due).getTime() : null
  if (dueAt !== null && dueAt !== was && dueAt < Date.now()) throw new Error(t('assignments.form.past'))
  return { dueAt, runsAllowed: runs ? Number(runs) : null, ...(supervisorId && { supervisorId }) }
}

function Supervisor({ chosen }: { chosen: Assignment['supervisor'] }): ReactNode {
  const { person } = useMe()
  const id = useId()
  const first = chosen ?? person
  const others = useApi<Person[]>('/api/staff').data?.filter((one) => one.id !== first.id) ?? []
  return (
    <div className="field">
      <label htmlFor={id}>{t('assignments.form.supervisor')}</label>
      <select id={id} name="supervisorId">
        {[first, ...others].map((one) => (
          <option key={one.id} value={one.id}>
            {one.name}
          </option>
        ))}
      </select>
      <small className="fine">{t('assignments.form.supervisorNote')}</small>
    </div>
  )
}

export function TermFields({ kind, of }: { kind: RunKind; of?: Assignment }): ReactNode {
  const isExam = kind === 'exam'
  return (
    <>
      <Field
        label={t('assignments.form.due')}
        note={t('assignments.form.dueNote')}
        name="due"
        type="datetime-local"
        max="2199-12-31T23:59"
        defaultValue={of?.dueAt ? localOf(of.dueAt) : ''}
      />
      <Field
        key={String(isExam)}
        label={t('assignments.form.runs')}
        note={t('assignments.form.runsNote')}
        name="runs"
        type="number"
        min={1}
        max={MAX_RUNS_ALLOWED}
        defaultValue={of ? (of.runsAllowed ?? '') : isExam ? 1 : ''}
      />
      {isExam && <Supervisor chosen={of?.supervisor ?? null} />}
    </>
  )
}

export function ChangeTerms({ of, onClose }: { of: Assignment; onClose(): void }): ReactNode {
  const save = async (values: Record<string, string>): Promise<void> =>
    change('PATCH', `/api/assignments/${of.id}`, termsIn(values, of.dueAt)).then(onClose)
  return (
    <Modal title={t('assignments.change')} onClose={onClose}>
      <Form submit={t('assignments.form.save')} onSubmit={save}>
        <TermFields kind={of.kind} of={of} />
        {of.kind === 'exam' && <p className="fine">{t('assignments.form.changeNote')}</p>}
      </Form>
    </Modal>
  )
}
