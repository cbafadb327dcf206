import type { DraftStatus } from '@lockstep/protocol'
import type { Scenario } from '@lockstep/step-engine'
import { createStore } from 'zustand/vanilla'

const ASK_EVERY_MS = 500

interface DraftState {
  status: DraftStatus | null
  shown: { hash: string; scenario: Scenario } | null
  lost: boolean
}

export const draft = createStore<DraftState>(() => ({ status: null, shown: null, lost: false }))

async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path)
  if (!response.ok) throw new Error(response.statusText)
  return response.json()
}

/** Asking, unlike watching, works with every editor and on every kind of drive. */
export async function followDraft(): Promise<void> {
  try {
    const status = await fetchJson<DraftStatus>('/api/draft')
    const hash = status.listing?.hash
    if (hash && hash !== draft.getState().shown?.hash)
      draft.setState({ shown: { hash, scenario: await fetchJson(`/api/scenarios/${hash}`) } })
    draft.setState({ status, lost: false })
  } catch {
    draft.setState({ lost: true })
  }
  setTimeout(followDraft, ASK_EVERY_MS)
}
