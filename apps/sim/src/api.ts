import { Refusal } from '@lockstep/protocol'
import { t } from './wording.ts'

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

/** Sends a file as it is, and anything else as JSON. Every failure has a message that is fit to show. */
export async function api<T>(method: Method, path: string, body?: unknown): Promise<T> {
  const isFile = body instanceof Blob
  const content = body !== undefined && {
    headers: { 'content-type': isFile ? 'application/octet-stream' : 'application/json' },
    body: isFile ? body : JSON.stringify(body),
  }
  const response = await fetch(path, { method, ...content }).catch(() => null)
  const answer = await response?.json().catch(() => undefined)
  if (!response || answer === undefined) throw new Error(t('start.trouble.noAnswer'))
  if (!response.ok) throw new Refusal(answer.code, answer.message)
  return answer
}
