import type { ReactNode } from 'react'
import { t } from '../wording.ts'

/** For a table whose last column holds buttons. */
export function TableHead({ headings }: { headings: string[] }): ReactNode {
  return (
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading}>{heading}</th>
        ))}
        <th>
          <span className="unseen">{t('roster.classes.actions')}</span>
        </th>
      </tr>
    </thead>
  )
}
