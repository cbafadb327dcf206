import type { Action } from '@lockstep/step-engine'
import { Rows } from './rows.ts'
import { squeeze, unsqueeze } from './squeeze.ts'

/** An action, with the server's time when it came. */
export interface Arrival {
  action: Action
  receivedAt: number
}

/** The run's time since the action before, how much more passed on the server's clock, and the rest of the action. */
type Bundled = [number, number, Omit<Action, 'seq' | 'atMs'>]

/** A drag makes an action for each degree, and a row costs 200 bytes, where one in a bundle costs under 20. */
export const BUNDLE_EVERY = 64

const rowsAfter = Rows.prepare((rows, runId: string, after: number) =>
  rows
    .select('actions')
    .select(['action', 'received_at'])
    .where('run_id', '=', runId)
    .where('seq', '>', after)
    .orderBy('seq'),
)
const bundlesAfter = Rows.prepare((rows, runId: string, after: number) =>
  rows
    .select('action_bundles')
    .select(['first_seq', 'actions'])
    .where('run_id', '=', runId)
    .where('last_seq', '>', after),
)
const deleteRows = Rows.prepare(
  (rows, runId: string, first: number, last: number) =>
    rows.delete('actions').where('run_id', '=', runId).where('seq', '>=', first).where('seq', '<=', last),
  { unheeded: true },
)

async function unbundled(rows: Rows, runId: string, after: number): Promise<Arrival[]> {
  const found = await rowsAfter(rows, runId, after)
  return found.map(({ action, received_at }) => ({ action: JSON.parse(action), receivedAt: received_at }))
}

function bundle(arrivals: Arrival[]): Uint8Array {
  return squeeze(
    arrivals.map(({ action: { seq: _, atMs, ...rest }, receivedAt }, i): Bundled => {
      const before = arrivals[i - 1]
      const gapMs = atMs - (before?.action.atMs ?? 0)
      return [gapMs, receivedAt - (before?.receivedAt ?? 0) - gapMs, rest]
    }),
  )
}

export function unbundle(firstSeq: number, actions: Uint8Array): Arrival[] {
  let [atMs, receivedAt] = [0, 0]
  return unsqueeze<Bundled[]>(actions).map(([gapMs, lateMs, rest], i) => {
    atMs += gapMs
    receivedAt += gapMs + lateMs
    return { action: { seq: firstSeq + i, atMs, ...rest } as Action, receivedAt }
  })
}

/** A run's log after an action, from its rows and its bundles. */
export async function arrivalsOf(rows: Rows, runId: string, after = 0): Promise<Arrival[]> {
  // Rows come first, and end with the last action, so a bundle that is made meanwhile can only repeat them.
  const loose = await unbundled(rows, runId, after)
  const last = loose.at(-1)?.action.seq ?? after
  if (loose.length === last - after) return loose
  const bundles = await bundlesAfter(rows, runId, after)
  const log: Arrival[] = []
  for (const one of [...bundles.flatMap(({ first_seq, actions }) => unbundle(first_seq, actions)), ...loose]) {
    if (one.action.seq > after && one.action.seq <= last) log[one.action.seq - after - 1] = one
  }
  return log
}

/**
 * Moves a run's rows into bundles, unchanged. The last action keeps its row, to show where the run stands, and so does
 * whatever was written on a tag, so that a search of the database for a name misses nothing.
 */
export async function bundleActions(rows: Rows, runId: string): Promise<void> {
  const loose = (await unbundled(rows, runId, 0)).slice(0, -1).filter(({ action }) => action.type !== 'write')
  // Actions that follow on from each other are all as far from their places in the list.
  for (const [offset, stretch] of Map.groupBy(loose.entries(), ([i, { action }]) => action.seq - i)) {
    const first_seq = offset + (stretch[0]?.[0] ?? 0)
    const last_seq = first_seq + stretch.length - 1
    const actions = bundle(stretch.map(([, arrival]) => arrival))
    await rows.insert('action_bundles', { run_id: runId, first_seq, last_seq, actions })
    await deleteRows(rows, runId, first_seq, last_seq)
  }
}
