import type { Assignable, Assignment, Task } from '@lockstep/protocol/assignments'
import type { ClassDetail } from '@lockstep/protocol/people'
import { RUN_KINDS, type RunKind } from '@lockstep/step-engine'
import { type ReactNode, useId, useState } from 'react'
import { Form } from '../ui/form.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Modal } from '../ui/modal.tsx'
import { useNameOf } from '../ui/names.tsx'
import { change, useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { nextTask, TaskRows } from './task-rows.tsx'
import { TermFields, termsIn } from './terms.tsx'

interface Props {
  detail: ClassDetail
  onAssigned(id: string): void
}

function AssignmentForm({ detail, onAssigned, machines }: Props & { machines: Assignable[] }): ReactNode {
  const [kind, setKind] = useState<RunKind>('practice')
  const [tasks, setTasks] = useState<Task[]>(() => [nextTask(machines, []) ?? []].flat())
  const nameOf = useNameOf()
  const whoId = useId()
  if (tasks.length === 0) return <p className="empty">{t('assignments.form.noMachines')}</p>

  async function assign(values: Record<string, string>): Promise<void> {
    const { id } = await change<Assignment>('POST', `/api/classes/${detail.id}/assignments`, {
      ...{ kind, personId: values.personId || null, ...termsIn(values) },
      tasks: kind === 'learn' ? tasks.map(({ scenarioId, job }) => ({ scenarioId, job })) : tasks,
    })
    onAssigned(id)
  }

  return (
    <Form submit={t('assignments.form.submit')} onSubmit={assign}>
      <fieldset className="choices assignment-modes">
        <legend>{t('assignments.form.mode')}</legend>
        {RUN_KINDS.map((one) => (
          <label key={one}>
            <input type="radio" name="kind" checked={kind === one} onChange={() => setKind(one)} />
            <span>
              <strong>{t(`assignments.kinds.${one}`)}</strong>{' '}
              <small className="fine">{t(`assignments.about.${one}`)}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <TaskRows machines={machines} tasks={tasks} withFaults={kind !== 'learn'} onChange={setTasks} />
      <div className="assignment-terms">
        <div className="field">
          <label htmlFor={whoId}>{t('assignments.form.who')}</label>
          <select id={whoId} name="personId">
            <option value="">{t('assignments.form.everyone')}</option>
            {detail.people
              .filter(({ active }) => active)
              .map((person) => (
                <option key={person.id} value={person.id}>
                  {[nameOf(person), nameOf(person) === person.name && person.number].filter(Boolean).join(' · ')}
                </option>
              ))}
          </select>
        </div>
        <TermFields kind={kind} />
      </div>
    </Form>
  )
}

export function NewAssignment({ onClose, ...props }: Props & { onClose(): void }): ReactNode {
  return (
    <Modal wide title={t('assignments.new')} onClose={onClose}>
      <Loaded from={useApi<Assignable[]>('/api/assignable')}>
        {(machines) => <AssignmentForm {...props} machines={machines} />}
      </Loaded>
    </Modal>
  )
}
