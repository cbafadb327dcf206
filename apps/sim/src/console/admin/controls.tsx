import { PAGE_SIZE } from '@lockstep/protocol/admin'
import { type ReactNode, type SelectHTMLAttributes, useId, useRef } from 'react'
import type { SWRResponse } from 'swr'
import { useApi } from '../ui/use-api.ts'
import { t } from '../wording.ts'

export function Choice({
  label,
  note,
  options,
  ...select
}: {
  label: string
  note?: string
  options: readonly (readonly [value: string, label: string])[]
} & SelectHTMLAttributes<HTMLSelectElement>): ReactNode {
  const id = useId()
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} aria-describedby={note && `${id}-note`} {...select}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
      {note && (
        <small id={`${id}-note`} className="fine">
          {note}
        </small>
      )}
    </div>
  )
}

/** The last page stays up while the next is fetched, so that nothing jumps and the pager keeps the focus. */
export function usePaged<T>(path: string): SWRResponse<T, Error> {
  const fetched = useApi<T>(path)
  const last = useRef(fetched.data)
  last.current = fetched.error ? fetched.data : (fetched.data ?? last.current)
  return { ...fetched, data: last.current }
}

export function Pager({ page, total, onTurn }: { page: number; total: number; onTurn(page: number): void }): ReactNode {
  if (page === 0 && total <= PAGE_SIZE) return null
  const last = Math.min(total, (page + 1) * PAGE_SIZE)
  return (
    <nav className="row admin-pager" aria-label={t('admin.pager.label')}>
      <span role="status">{t('admin.pager.range', { first: Math.min(last, page * PAGE_SIZE + 1), last, total })}</span>
      <button type="button" className="quiet" disabled={page === 0} onClick={() => onTurn(page - 1)}>
        {t('admin.pager.previous')}
      </button>
      <button type="button" className="quiet" disabled={last >= total} onClick={() => onTurn(page + 1)}>
        {t('admin.pager.next')}
      </button>
    </nav>
  )
}

/** A table in a card. An empty heading is that of a column of buttons. */
export function Listing({ headings, children }: { headings: string[]; children: ReactNode }): ReactNode {
  return (
    <div className="card scrolls">
      <table className="table admin-table">
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading}>{heading || <span className="unseen">{t('admin.actions')}</span>}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  )
}

/** Leaves out whatever is empty. */
export function queryOf(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value)
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()
}

/** The file chosen in a form's field, if any. One that is too large is refused before it is sent. */
export function fileIn(form: HTMLFormElement, name: string, megabytes: number): File | null {
  const file = new FormData(form).get(name)
  if (!(file instanceof File) || file.name === '') return null
  if (file.size > megabytes * 2 ** 20) throw new Error(t('admin.tooLarge', { file: file.name, megabytes }))
  return file
}
