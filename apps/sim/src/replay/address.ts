import type { InStep } from '@lockstep/protocol/replay'

/** What `#/RUNID?…` asks for. */
export interface Address {
  runId: string
  seq: number | null
  /** A time between action `seq` and the next. */
  atMs: number | null
  critical: boolean
  live: boolean
}

const countIn = (text: string | null): number | null => (text && /^\d{1,10}$/.test(text) ? Number(text) : null)

export function readAddress(hash: string): Address | null {
  const [, runId, query] = /^#\/([\w-]+)\/?(?:\?(.*))?$/.exec(hash) ?? []
  if (!runId) return null
  const asked = new URLSearchParams(query)
  return {
    runId,
    seq: countIn(asked.get('seq')),
    atMs: countIn(asked.get('ms')),
    critical: asked.get('at') === 'critical',
    live: asked.get('live') === '1',
  }
}

export function linkTo(runId: string, { seq, atMs }: InStep): string {
  return `/replay.html#/${runId}?seq=${seq}&ms=${Math.floor(atMs)}`
}
