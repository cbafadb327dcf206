import type { ReactNode } from 'react'
import type { SWRResponse } from 'swr'
import { t } from '../wording.ts'
import { Trouble } from './trouble.tsx'

export { Trouble }

/** What was last fetched stays on show while the server cannot be reached. */
export function Loaded<T>({
  from,
  children,
}: {
  from: SWRResponse<T, Error>
  children(data: T): ReactNode
}): ReactNode {
  const { data, error } = from
  return (
    <>
      {error && (
        <div className="row">
          <Trouble>{error.message}</Trouble>
          <button type="button" className="quiet" onClick={() => from.mutate()}>
            {t('shell.retry')}
          </button>
        </div>
      )}
      {data !== undefined ? children(data) : !error && <p className="fine">{t('shell.loading')}</p>}
    </>
  )
}
