import { Refusal } from '@lockstep/protocol'
import type { Me } from '@lockstep/protocol/accounts'
import { createContext, use, useState } from 'react'
import useSWR, { mutate, type SWRResponse } from 'swr'
import { api, type Method } from '../../api.ts'

export const ME = '/api/me'

function noteSignOut(error: unknown): never {
  if (error instanceof Refusal && error.code === 'SIGN_IN') mutate(ME)
  throw error
}

/** What a route gives, kept fresh. A null path waits. */
export function useApi<T>(path: string | null, refreshMs = 0): SWRResponse<T, Error> {
  return useSWR(path, (url: string) => api<T>('GET', url).catch(noteSignOut), {
    refreshInterval: refreshMs,
    shouldRetryOnError: (error: Error) => !(error instanceof Refusal),
  })
}

/** Makes a change, and then fetches again whatever is on show. */
export async function change<T>(method: Method, path: string, body?: unknown): Promise<T> {
  const answer = await api<T>(method, path, body).catch(noteSignOut)
  await mutate(() => true)
  return answer
}

export interface Attempt {
  busy: boolean
  trouble: string | null
  run(work: () => Promise<unknown>): Promise<void>
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, 'run'>>({ busy: false, trouble: null })
  async function run(work: () => Promise<unknown>): Promise<void> {
    setState({ busy: true, trouble: null })
    try {
      await work()
      setState({ busy: false, trouble: null })
    } catch (error) {
      setState({ busy: false, trouble: error instanceof Error ? error.message : String(error) })
    }
  }
  return { ...state, run }
}

export const MeContext = createContext<Me | null>(null)

export function useMe(): Me {
  const me = use(MeContext)
  if (!me) throw new Error('Nobody is signed in')
  return me
}
