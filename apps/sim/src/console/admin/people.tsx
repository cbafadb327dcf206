import type { ChangedPerson, ListedPerson, Page } from '@lockstep/protocol/admin'
import { MAX_NAME_LENGTH, ROLES } from '@lockstep/protocol/people'
import { type ReactNode, useState } from 'react'
import { Field, Form } from '../ui/form.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { Modal } from '../ui/modal.tsx'
import { useNameOf, useNamesHidden } from '../ui/names.tsx'
import { change, useMe } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Choice, Listing, Pager, queryOf, usePaged } from './controls.tsx'
import { Erasure } from './erasure.tsx'
import { OneTimeLink, PersonDialog } from './person-dialog.tsx'

type Open =
  { dialog: 'invite' } | { dialog: 'manage' | 'erase'; person: ListedPerson } | ({ dialog: 'link' } & ChangedPerson)

function PersonRow({ person, onManage }: { person: ListedPerson; onManage(): void }): ReactNode {
  const hidden = useNamesHidden() && person.role === 'trainee'
  const nameOf = useNameOf()
  const name = hidden ? nameOf(person) : person.name
  return (
    <tr>
      <th scope="row" className="admin-name">
        <bdi>{name}</bdi> {person.id === useMe().person.id && <span className="fine">{t('admin.people.you')}</span>}
      </th>
      <td className="admin-short">{t(`roles.${person.role}`)}</td>
      <td className="admin-address">
        {!hidden && person.email?.split(/(?=@)/).map((part) => <span key={part}>{part}</span>)}
      </td>
      <td>{!hidden && person.number}</td>
      <td className="admin-classes">{person.classes.join(', ')}</td>
      <td>
        {!person.active ? (
          <span className="badge bad">{t('admin.people.deactivated')}</span>
        ) : person.invited ? (
          <span className="badge warn">{t('admin.people.invited')}</span>
        ) : (
          <span className="badge">{t('admin.people.active')}</span>
        )}
      </td>
      <td className="admin-buttons">
        <button type="button" className="quiet" aria-label={t('admin.people.manageOne', { name })} onClick={onManage}>
          {t('admin.people.manage')}
        </button>
      </td>
    </tr>
  )
}

function Invitation({ onInvited }: { onInvited(answer: ChangedPerson): void }): ReactNode {
  return (
    <Form
      submit={t('admin.people.makeLink')}
      onSubmit={(values) => change<ChangedPerson>('POST', '/api/staff', values).then(onInvited)}
    >
      <Field label={t('admin.people.name')} name="name" maxLength={MAX_NAME_LENGTH} autoComplete="off" required />
      <Field label={t('signIn.email')} name="email" type="email" autoComplete="off" required />
      <Choice
        label={t('admin.people.role')}
        note={t('admin.people.roleNote')}
        name="role"
        options={(['instructor', 'admin'] as const).map((role) => [role, t(`roles.${role}`)])}
      />
    </Form>
  )
}

export function People(): ReactNode {
  const [query, setQuery] = useState({ search: '', role: '', page: 0 })
  const [open, setOpen] = useState<Open | null>(null)
  const [erased, setErased] = useState(false)
  const people = usePaged<Page<ListedPerson>>(`/api/admin/people?${queryOf(query)}`)
  const close = (): void => setOpen(null)
  const show = (next: Open): void => {
    setErased(false)
    setOpen(next)
  }
  const onChanged = (answer: ChangedPerson): void => setOpen(answer.link ? { dialog: 'link', ...answer } : null)
  return (
    <>
      <div className="row admin-filters">
        <Field
          label={t('admin.people.search')}
          placeholder={t('admin.people.searchFor')}
          type="search"
          size={30}
          maxLength={254}
          value={query.search}
          onChange={({ target }) => setQuery({ ...query, search: target.value, page: 0 })}
        />
        <Choice
          label={t('admin.people.role')}
          value={query.role}
          onChange={({ target }) => setQuery({ ...query, role: target.value, page: 0 })}
          options={[['', t('admin.people.everyone')], ...ROLES.map((role) => [role, t(`roles.${role}`)] as const)]}
        />
        <p className="fine admin-grows" role="status">
          {t(erased ? 'admin.erasure.done' : 'admin.people.lead')}
        </p>
        <button type="button" className="primary" onClick={() => show({ dialog: 'invite' })}>
          {t('admin.people.invite')}
        </button>
      </div>
      <Loaded from={people}>
        {({ items, total }) => (
          <>
            {items.length === 0 ? (
              <p className="empty">{t('admin.people.none')}</p>
            ) : (
              <Listing
                headings={[
                  ...(['name', 'role', 'email', 'number', 'classes', 'status'] as const).map((key) =>
                    t(`admin.people.${key}`),
                  ),
                  '',
                ]}
              >
                {items.map((person) => (
                  <PersonRow key={person.id} person={person} onManage={() => show({ dialog: 'manage', person })} />
                ))}
              </Listing>
            )}
            <Pager page={query.page} total={total} onTurn={(page) => setQuery({ ...query, page })} />
          </>
        )}
      </Loaded>
      {open?.dialog === 'invite' && (
        <Modal title={t('admin.people.invite')} onClose={close}>
          <Invitation onInvited={onChanged} />
        </Modal>
      )}
      {open?.dialog === 'link' && <OneTimeLink {...open} onClose={close} />}
      {open?.dialog === 'manage' && (
        <PersonDialog
          person={open.person}
          onChanged={onChanged}
          onErase={() => show({ ...open, dialog: 'erase' })}
          onClose={close}
        />
      )}
      {open?.dialog === 'erase' && (
        <Erasure
          person={open.person}
          onClose={close}
          onErased={() => {
            close()
            setErased(true)
          }}
        />
      )}
    </>
  )
}
