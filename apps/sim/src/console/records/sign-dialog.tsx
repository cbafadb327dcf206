import type { Course, EntryKind, Named } from '@lockstep/protocol/records'
import { type ReactNode, useState } from 'react'
import { Form } from '../ui/form.tsx'
import { Modal } from '../ui/modal.tsx'
import { Name, useNameOf } from '../ui/names.tsx'
import { change, useMe } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Select, type Subject } from './controls.tsx'
import { draftOf, EntryFields } from './entry-fields.tsx'

const KINDS = [
  'retraining',
  'retrained',
  'instruction',
  'electrical',
  'certification',
  'sign-off',
  'override',
  'authorisation',
  'hands-on',
] as const

/** What is about to be signed. With no kind, the signer chooses one. */
export interface Signing extends Subject {
  people: Named[]
  kind?: EntryKind
  /** Those of them whose passes all ended part-way through a job. */
  stoppedEarly?: Named[]
  withdraws?: { line: number; text: string }
}

interface Props {
  signing: Signing
  courses: readonly Course[]
  /** Needed to sign for more than one person. */
  classId?: string
  onSigned?(count: number): void
  onClose(): void
}

export function SignDialog({ signing, courses, classId, onSigned, onClose }: Props): ReactNode {
  const { people, withdraws, stoppedEarly = [] } = signing
  const [kind, setKind] = useState<EntryKind>(signing.kind ?? KINDS[0])
  const kinds = KINDS.filter((one) => one !== 'hands-on' || people.length === 1)
  const signer = useMe().person.name
  const nameOf = useNameOf()

  async function sign(values: Record<string, string>): Promise<void> {
    const entry = { ...draftOf(kind, values), ...(withdraws && { withdraws: withdraws.line }) }
    const personIds = people.map(({ id }) => id)
    const sent = classId
      ? change('POST', `/api/classes/${classId}/records`, { personIds, entry })
      : change('POST', `/api/people/${personIds[0]}/record`, entry)
    await sent.catch(({ message }: Error) => {
      // A refusal says who is in the way, and names may be hidden.
      throw new Error(
        people.reduce((text, one) => text.replace(`\n${one.name}: `, () => `\n${nameOf(one)}: `), message),
      )
    })
    onSigned?.(people.length)
    onClose()
  }

  return (
    <Modal
      title={t(signing.kind ? `records.kinds.${kind}` : 'records.form.title')}
      wide={kind === 'hands-on'}
      onClose={onClose}
    >
      <p className="signed-for">
        {t('records.form.for')}{' '}
        {people.map((person, i) => (
          <strong key={person.id}>
            {i > 0 && ', '}
            <Name of={person} />
          </strong>
        ))}
      </p>
      {!signing.kind && (
        <Select
          label={t('records.form.kind')}
          options={kinds.map((id) => ({ id, title: t(`records.kinds.${id}`) }))}
          value={kind}
          onChange={({ target }) => setKind(target.value as EntryKind)}
        />
      )}
      <Form key={kind} submit={t('records.form.submit', { name: signer })} onSubmit={sign} className="stack sign-form">
        <p>{t(`records.form.leads.${kind}`)}</p>
        {stoppedEarly.length > 0 && (
          <blockquote>{t('records.form.stoppedEarly', { names: stoppedEarly.map(nameOf).join(', ') })}</blockquote>
        )}
        {withdraws && <blockquote>{withdraws.text}</blockquote>}
        <EntryFields kind={kind} courses={courses} first={signing} />
        <p className="fine">{t('records.form.lasting')}</p>
      </Form>
    </Modal>
  )
}
