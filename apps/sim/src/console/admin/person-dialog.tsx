import type { ChangedPerson } from '@lockstep/protocol/admin'
import { DUTIES, MAX_NAME_LENGTH, type Person, ROLES } from '@lockstep/protocol/people'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { ActionButton, Field, Form } from '../ui/form.tsx'
import { Modal } from '../ui/modal.tsx'
import { useRoomAddress } from '../ui/room-address.ts'
import { change, useMe } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Choice } from './controls.tsx'

export function OneTimeLink({ person, link, onClose }: ChangedPerson & { onClose(): void }): ReactNode {
  const [copied, setCopied] = useState(false)
  const address = useRoomAddress() + link
  return (
    <Modal title={t('admin.link.title')} onClose={onClose}>
      <p>{t('admin.link.lead', { name: person.name, email: person.email })}</p>
      <Field
        label={t('admin.link.label')}
        note={t('admin.link.note')}
        value={address}
        readOnly
        onFocus={({ target }) => target.select()}
      />
      {/* Over plain HTTP there is no clipboard, and the link is selected for copying by hand. */}
      {isSecureContext && (
        <div className="row">
          <ActionButton
            className="primary"
            onPress={() => navigator.clipboard.writeText(address).then(() => setCopied(true))}
          >
            {t('admin.link.copy')}
          </ActionButton>
          <span role="status">{copied && t('admin.link.copied')}</span>
        </div>
      )}
    </Modal>
  )
}

export function ExportLink({ of }: { of: Person }): ReactNode {
  return (
    <a className="button quiet" href={`/api/admin/people/${of.id}/export`} download>
      {t('admin.person.export')}
    </a>
  )
}

interface Props {
  person: Person
  onChanged(answer: ChangedPerson): void
  onErase(): void
  onClose(): void
}

export function PersonDialog({ person, onChanged, onErase, onClose }: Props): ReactNode {
  const [role, setRole] = useState<string>(person.role)
  const isSelf = useMe().person.id === person.id
  const path = `/api/admin/people/${person.id}`
  const save = (body: object): Promise<void> => change<ChangedPerson>('PATCH', path, body).then(onChanged)
  return (
    <Modal title={t('admin.person.title')} onClose={onClose}>
      <Form
        submit={t('admin.save')}
        onSubmit={({ number, email, ...rest }) =>
          save({ ...rest, number: number?.trim() || null, email: email || null })
        }
      >
        <div className="admin-pairs">
          <Field
            label={t('admin.people.name')}
            name="name"
            defaultValue={person.name}
            maxLength={MAX_NAME_LENGTH}
            required
          />
          <Field label={t('admin.people.number')} name="number" defaultValue={person.number ?? ''} maxLength={64} />
          <Choice
            label={t('admin.people.role')}
            name="role"
            value={role}
            onChange={({ target }) => setRole(target.value)}
            options={ROLES.map((one) => [one, t(`roles.${one}`)])}
          />
          <Choice
            label={t('admin.person.duty')}
            name="duty"
            defaultValue={person.duty}
            options={DUTIES.map((one) => [one, t(`duties.${one}`)])}
          />
        </div>
        <Field
          label={t('signIn.email')}
          name="email"
          type="email"
          defaultValue={person.email ?? ''}
          required={role !== 'trainee'}
        />
        {!isSelf && <p className="fine">{t('admin.person.signsOut')}</p>}
      </Form>
      <section className="stack admin-part">
        <h3>{t('admin.person.access')}</h3>
        <div className="row">
          {person.active && person.role !== 'trainee' && (
            <ActionButton
              className="quiet"
              onPress={() => change<ChangedPerson>('POST', `${path}/password-link`).then(onChanged)}
            >
              {t('admin.person.newLink')}
            </ActionButton>
          )}
          <ActionButton className="quiet" onPress={() => save({ active: !person.active })}>
            {t(person.active ? 'admin.person.deactivate' : 'admin.person.reactivate')}
          </ActionButton>
        </div>
        <p className="fine">{t('admin.person.deactivateNote')}</p>
      </section>
      <section className="stack admin-part">
        <h3>{t('admin.person.data')}</h3>
        <div className="row">
          <Link className="button quiet" href={`/admin/audit/${person.id}`}>
            {t('admin.audit.title')}
          </Link>
          <ExportLink of={person} />
          {!isSelf && (
            <button type="button" className="quiet admin-grave" onClick={onErase}>
              {t('admin.person.erase')}
            </button>
          )}
        </div>
      </section>
    </Modal>
  )
}
