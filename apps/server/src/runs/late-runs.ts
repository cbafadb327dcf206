import type { LateMarks, RunReport } from '@lockstep/protocol/offline'
import { type NewRow, Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'

/** A run that is first heard of within this time is dated by the server. */
const PROMPT_MS = 60_000
/** Past this, the device's clock has more likely been reset than the run has waited. */
const OLDEST_MS = 366 * 24 * 3600_000

const dateOf = (agoMs: number, now: number): number => (agoMs < 0 || agoMs > OLDEST_MS ? now : now - agoMs)

/** For a run that is new to the server. */
export function startOf({ startedAgoMs = 0 }: RunReport = {}): Partial<NewRow<'runs'>> {
  const now = Date.now()
  return Math.abs(startedAgoMs) > PROMPT_MS ? { started_at: dateOf(startedAgoMs, now), arrived_at: now } : {}
}

const setBuild = Rows.prepare(
  (rows, runId: string, build: string) =>
    rows
      .update('runs')
      .set({ build })
      .where('run_id', '=', runId)
      .where('verdict', 'is', null)
      .where('build', 'is', null),
  { unheeded: true },
)
const datesOf = Rows.prepare((rows, runId: string) =>
  rows.select('runs').select(['started_at', 'arrived_at', 'seen_ended_at']).where('run_id', '=', runId),
)

/** The first word stands, and a run that has its verdict takes none. */
export async function noteReport(rows: Rows, runId: string, { build, ending }: RunReport): Promise<void> {
  if (build) await setBuild(rows, runId, build)
  if (!ending) return
  const run = rows.update('runs').where('run_id', '=', runId).where('verdict', 'is', null)
  const seen = { seen_verdict: ending.verdict, seen_ended_at: dateOf(ending.agoMs, Date.now()) }
  await run.set(seen).where('seen_verdict', 'is', null).execute()
}

/** An assigned run begins online, so its deadline is always met or missed by the server's clock. */
export async function endOf(rows: Rows, runId: string): Promise<number> {
  const [run] = await datesOf(rows, runId)
  if (!run) throw new Error('the run is gone')
  const { started_at, arrived_at, seen_ended_at } = run
  return arrived_at !== null && seen_ended_at !== null ? Math.max(started_at, seen_ended_at) : Date.now()
}

export function lateMarksOf(run: Pick<Tables['runs'], 'arrived_at' | 'seen_verdict' | 'verdict'>): LateMarks {
  return {
    datedByDevice: run.arrived_at !== null,
    seenVerdict: run.seen_verdict === run.verdict ? null : run.seen_verdict,
  }
}
