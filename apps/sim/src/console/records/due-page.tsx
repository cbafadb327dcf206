import type { DueList } from '@lockstep/protocol/records'
import { type ReactNode, useDeferredValue, useState } from 'react'
import { Link } from 'wouter'
import { dayOf } from '../../dates.ts'
import { Field } from '../ui/form.tsx'
import { Loaded } from '../ui/loaded.tsx'
import { useApi, useMe } from '../ui/use-api.ts'
import { t } from '../wording.ts'
import { Select } from './controls.tsx'
import { Download } from './downloads.tsx'
import { PersonLink } from './person-link.tsx'
import { DueLines } from './three-fields.tsx'

const LISTS = {
  '/api/due': { title: t('records.page.dueOnly'), empty: t('records.page.nobodyDue') },
  '/api/records': { title: t('records.page.everyone'), empty: t('records.page.nobody') },
}
type List = keyof typeof LISTS

/** "munoz" finds Muñoz. */
const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()

function People({ people, search }: { people: DueList; search: string }): ReactNode {
  const { tenant } = useMe()
  const words = folded(search).split(/\s+/)
  const found = people.filter(({ person, classes }) => {
    const text = folded([person.name, person.number, ...classes.map(({ name }) => name)].join(' '))
    return words.every((word) => text.includes(word))
  })
  if (found.length === 0) return <p className="empty">{t('records.page.noMatch')}</p>
  return (
    <div className="card scrolls">
      <table className="table due-list">
        <caption className="fine">{t('records.page.count', { count: found.length, day: dayOf(Date.now()) })}</caption>
        <colgroup>
          <col span={2} />
          <col />
        </colgroup>
        <thead>
          <tr className="on-paper">
            <td colSpan={3}>
              <bdi>{tenant.name}</bdi> {tenant.sample && <strong>{t('records.sample')}</strong>}
            </td>
          </tr>
          <tr>
            <th>{t('records.columns.name')}</th>
            <th>{t('records.columns.classes')}</th>
            <th>{t('records.columns.due')}</th>
          </tr>
        </thead>
        <tbody>
          {found.map(({ person, classes, due }) => (
            <tr key={person.id}>
              <th scope="row">
                <PersonLink person={person} />
              </th>
              <td>
                {classes.map(({ id, name }) => (
                  <p key={id}>
                    <Link href={`/classes/${id}/records`}>
                      <bdi>{name}</bdi>
                    </Link>
                  </p>
                ))}
              </td>
              <td>
                <DueLines due={due} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}

/** Across all classes: who is due, and the way to anybody's record. */
export function DuePage(): ReactNode {
  const [list, setList] = useState<List>('/api/due')
  const [typed, setTyped] = useState('')
  const search = useDeferredValue(typed)
  return (
    <div className="stack record-page">
      <header className="row spread">
        <h1>{LISTS[list].title}</h1>
        <div className="row no-print">
          <button type="button" onClick={() => print()}>
            {t('shell.print')}
          </button>
          <Download path="/api/due.csv" label={t('records.page.dueCsv')} />
          <Download path="/api/records.csv" label={t('records.page.allCsv')} />
          <Download path="/api/audit-pack.zip" label={t('records.page.pack')} />
        </div>
      </header>
      <div className="row records-bar no-print">
        <Select
          label={t('records.page.show')}
          options={Object.entries(LISTS).map(([id, { title }]) => ({ id, title }))}
          value={list}
          onChange={({ target }) => setList(target.value as List)}
        />
        <Field
          label={t('records.page.search')}
          type="search"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <Loaded from={useApi<DueList>(list)}>
        {(people) =>
          people.length > 0 ? <People people={people} search={search} /> : <p className="empty">{LISTS[list].empty}</p>
        }
      </Loaded>
    </div>
  )
}
