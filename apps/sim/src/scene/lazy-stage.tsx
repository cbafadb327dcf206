import { type ComponentProps, type ReactNode, useEffect, useState } from 'react'
import { t } from '../wording.ts'
import { fetchFoundry } from './light/foundry-link.ts'
import type Stage from './stage.tsx'

let fetching: Promise<{ Loaded: typeof Stage } | { error: unknown }> | undefined

/** Starts every download that the picture needs, whatever the machine. */
export function fetchStage(): NonNullable<typeof fetching> {
  if (!fetching) {
    fetching = import('./stage.tsx').then(
      (stage) => ({ Loaded: stage.default }),
      (error: unknown) => ({ error }),
    )
    fetchFoundry()
  }
  return fetching
}

/** Not `lazy`, since React keeps a fallback up for 300 ms however soon the wait is over. */
export function LazyStage(props: ComponentProps<typeof Stage>): ReactNode {
  const [fetched, setFetched] = useState<Awaited<typeof fetching>>()
  useEffect(() => void fetchStage().then(setFetched), [])
  if (!fetched) return <p className="curtain">{t('scene.loading')}</p>
  if ('error' in fetched) throw fetched.error
  return <fetched.Loaded {...props} />
}
