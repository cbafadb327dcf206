import { type Card, type ClassDetail, MAX_NAME_LENGTH, type Person } from '@lockstep/protocol/people'
import type { Imported } from '@lockstep/protocol/roster'
import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { Field, Form } from '../ui/form.tsx'
import { Modal } from '../ui/modal.tsx'
import { Name, useNameOf, useNamesHidden } from '../ui/names.tsx'
import { change } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { CardModal, ClassCode } from './cards.tsx'
import { ImportList } from './import-list.tsx'
import { Private } from './private.tsx'
import { TableHead } from './table-head.tsx'

const SEARCH_FROM = 12
const MOST_SHOWN = 300

const detailsIn = ({ name, number, email }: Record<string, string>): object => ({
  name,
  number: number?.trim() || null,
  email: email?.trim() || null,
})

function DetailFields({ of }: { of?: Person }): ReactNode {
  return (
    <>
      <Field
        label={t('roster.people.name')}
        name="name"
        defaultValue={of?.name}
        maxLength={MAX_NAME_LENGTH}
        autoComplete="off"
        required
      />
      <Field
        label={t('roster.people.optionalId')}
        name="number"
        defaultValue={of?.number ?? ''}
        maxLength={64}
        autoComplete="off"
      />
      <Field
        label={t('roster.people.optionalEmail')}
        name="email"
        type="email"
        defaultValue={of?.email ?? ''}
        autoComplete="off"
      />
    </>
  )
}

function WalkIn({ detail }: { detail: ClassDetail }): ReactNode {
  const [card, setCard] = useState<Card | null>(null)
  const nameOf = useNameOf()
  async function add(values: Record<string, string>, form: HTMLFormElement): Promise<void> {
    setCard(null)
    setCard(await change<Card>('POST', `/api/classes/${detail.id}/people`, detailsIn(values)))
    form.reset()
    form.querySelector('input')?.focus()
  }
  const added = detail.people.find(({ id }) => id === card?.personId)
  const hasNamesake = detail.people.some(
    (other) => other !== added && other.name.toLowerCase() === added?.name.toLowerCase(),
  )
  return (
    <section className="card stack" aria-labelledby="walk-in">
      <h2 id="walk-in">{t('roster.people.walkIn')}</h2>
      <Form submit={t('roster.people.add')} onSubmit={add}>
        <DetailFields />
      </Form>
      <div role="status" className="walk-in-pin">
        {card && added && (
          <>
            <p>{t('roster.people.added', { name: nameOf(added) })}</p>
            <strong className="typed-code">
              <Private>{card.pin.replace(/\d{4}$/, ' $&')}</Private>
            </strong>
            {hasNamesake && <p className="fine">{t('roster.people.namesake')}</p>}
          </>
        )}
      </div>
    </section>
  )
}

function PersonRow({ detail, person }: { detail: ClassDetail; person: Person }): ReactNode {
  const [asking, ask] = useState<'card' | 'edit' | 'remove' | null>(null)
  const name = useNameOf()(person)
  const close = (): void => ask(null)
  const path = `/api/classes/${detail.id}/people/${person.id}`
  return (
    <tr>
      <th scope="row">
        <Link href={`/records/${person.id}`}>
          <Name bare of={person} />
        </Link>{' '}
        {!person.active && <span className="badge warn">{t('roster.people.inactive')}</span>}
      </th>
      <td>
        <Private>{person.number}</Private>
      </td>
      <td>
        <Private>{person.email}</Private>
      </td>
      <td>
        <div className="row row-actions">
          {(['card', 'edit', 'remove'] as const).map((action) => (
            <button
              key={action}
              type="button"
              className="quiet"
              aria-label={`${t(`roster.people.${action}`)}: ${name}`}
              onClick={() => ask(action)}
            >
              {t(`roster.people.${action}`)}
            </button>
          ))}
        </div>
        {asking === 'card' && <CardModal detail={detail} person={person} onClose={close} />}
        {asking === 'edit' && (
          <Modal title={t('roster.people.editTitle')} onClose={close}>
            <Form
              submit={t('roster.classes.save')}
              onSubmit={(values) => change('PATCH', path, detailsIn(values)).then(close)}
            >
              <DetailFields of={person} />
              <p className="fine">{t('roster.people.editLead')}</p>
            </Form>
          </Modal>
        )}
        {asking === 'remove' && (
          <Modal title={t('roster.people.removeTitle')} onClose={close}>
            <Form danger submit={t('roster.people.remove')} onSubmit={() => change('DELETE', path)}>
              <strong>
                <Name of={person} />
              </strong>
              <p>{t('roster.people.removeLead')}</p>
            </Form>
          </Modal>
        )}
      </td>
    </tr>
  )
}

const searchable = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()

function PeopleTable({ detail }: { detail: ClassDetail }): ReactNode {
  const [sought, seek] = useState('')
  const isHidden = useNamesHidden()
  const canSearch = detail.size >= SEARCH_FROM && !isHidden
  const wanted = canSearch ? searchable(sought.trim()) : ''
  const found = detail.people.filter(({ name, number, email }) =>
    searchable([name, number, email].join(' ')).includes(wanted),
  )
  return (
    <section className="card stack" aria-labelledby="people-count">
      <header className="row spread">
        <h2 id="people-count">{t('roster.people.count', { count: detail.size })}</h2>
        {canSearch && (
          <input
            type="search"
            aria-label={t('roster.people.search')}
            placeholder={t('roster.people.search')}
            value={sought}
            onChange={({ target }) => seek(target.value)}
          />
        )}
      </header>
      <table className="table people-table">
        <TableHead headings={[t('roster.people.name'), t('roster.kinds.id'), t('roster.kinds.email')]} />
        <tbody>
          {found.slice(0, MOST_SHOWN).map((person) => (
            <PersonRow key={person.id} detail={detail} person={person} />
          ))}
        </tbody>
      </table>
      {found.length === 0 && <p className="fine">{t('roster.people.noneFound')}</p>}
      {found.length > MOST_SHOWN && (
        <p className="fine">{t('roster.people.more', { count: found.length - MOST_SHOWN })}</p>
      )}
    </section>
  )
}

function summaryOf(counts: Imported): string {
  return (['new', 'joins', 'updated', 'unchanged', 'skipped'] as const)
    .filter((outcome) => counts[outcome] > 0)
    .map((outcome) => t(`roster.imported.${outcome}`, { count: counts[outcome] }))
    .join(' ')
}

export function PeopleTab({ detail }: { detail: ClassDetail }): ReactNode {
  const [isImporting, setImporting] = useState(false)
  const [imported, setImported] = useState<Imported | null>(null)
  const isEmpty = detail.size === 0
  function finish(counts: Imported | null): void {
    setImported(counts)
    setImporting(false)
  }
  return (
    <div className="people-tab">
      <div className="stack">
        {isEmpty || isImporting ? (
          <ImportList
            classId={detail.id}
            onBegin={() => setImporting(true)}
            onDone={finish}
            onCancel={isEmpty ? null : () => finish(null)}
          />
        ) : (
          <>
            <div className="row">
              <Link href={`/classes/${detail.id}/cards`} className="button primary">
                {t('roster.cards.open')}
              </Link>
              <ClassCode detail={detail} />
              <button type="button" onClick={() => setImporting(true)}>
                {t('roster.import.title')}
              </button>
              <p role="status">{imported && summaryOf(imported)}</p>
            </div>
            <PeopleTable detail={detail} />
          </>
        )}
      </div>
      <WalkIn detail={detail} />
    </div>
  )
}
