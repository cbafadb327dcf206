import type { Person } from '@lockstep/protocol/people'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { Name, useNamesHidden } from '../ui/names.tsx'
import { t } from '../wording.ts'

/** A number tells who someone is as well as a name does, so it is hidden with them. */
export function Particulars({ person, brief }: { person: Person; brief?: boolean }): ReactNode {
  const number = !useNamesHidden() && person.number
  const isUsual = brief && person.duty === 'authorized'
  const duty = !isUsual && t('records.page.duty', { duty: t(`records.duties.${person.duty}`).toLowerCase() })
  return (
    <p className="fine">{[number, duty, !person.active && t('records.states.inactive')].filter(Boolean).join(' · ')}</p>
  )
}

export function PersonLink({ person }: { person: Person }): ReactNode {
  return (
    <>
      <Link href={`/records/${person.id}`} className="person-link">
        <Name bare of={person} />
      </Link>
      <Particulars brief person={person} />
    </>
  )
}
