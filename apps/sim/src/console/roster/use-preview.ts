import { type Fixes, MAX_ROSTER_MEGABYTES, type RosterPreview } from '@lockstep/protocol/roster'
import { useEffect, useState } from 'react'
import { api } from '../../api.ts'
import { t } from '../wording.ts'

const TYPING_MS = 250

export const queryOf = (fixes: Fixes): string =>
  String(
    new URLSearchParams(
      Object.entries(fixes).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
    ),
  )

interface Answer {
  list: Blob
  query: string
  preview: RosterPreview | null
  trouble: string | null
}

/** The last answer stays on show until the next one comes, but only a current one may be imported. */
export function usePreview(
  classId: string,
  list: Blob | null,
  fixes: Fixes,
): Pick<Answer, 'preview' | 'trouble'> & { isCurrent: boolean } {
  const [answer, setAnswer] = useState<Answer | null>(null)
  const query = queryOf(fixes)
  useEffect(() => {
    if (!list) return setAnswer(null)
    let isWanted = true
    const settle = (preview: RosterPreview | null, trouble: string | null): void => {
      if (isWanted) setAnswer({ list, query, preview, trouble })
    }
    const timer = setTimeout(
      () =>
        list.size > MAX_ROSTER_MEGABYTES * 2 ** 20
          ? settle(null, t('roster.import.tooLarge', { megabytes: MAX_ROSTER_MEGABYTES }))
          : api<RosterPreview>('POST', `/api/classes/${classId}/roster/preview?${query}`, list).then(
              (preview) => settle(preview, preview.problem),
              (error: Error) => settle(null, error.message),
            ),
      query === '' && !(list instanceof File) ? TYPING_MS : 0,
    )
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [classId, list, query])
  return {
    preview: answer?.preview ?? null,
    trouble: answer?.trouble ?? null,
    isCurrent: answer?.list === list && answer.query === query,
  }
}
