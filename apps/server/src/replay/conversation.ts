import type { TranscriptRow } from '@lockstep/coach'
import { type InStep, inStep, type ReplayLine } from '@lockstep/protocol/replay'
import type { Action } from '@lockstep/step-engine'
import type { Rows } from '../storage/rows.ts'

/**
 * Finds when in a run something was said. It followed its action by as long as the server's clock says, but never
 * passes the next one, since the run's own clock stops while its page is closed.
 */
async function stepperFor(
  rows: Rows,
  runId: string,
  log: readonly Action[],
): Promise<(said: { seq: number | null; created_at: number }) => InStep> {
  const run = rows.select('runs').select('started_at').where('run_id', '=', runId)
  const start = { seq: 0, received_at: (await run.executeTakeFirstOrThrow()).started_at }
  const query = rows.select('actions').select(['seq', 'received_at']).where('run_id', '=', runId)
  const arrivals = await query.where('seq', '<=', log.length).orderBy('seq').execute()
  const timeOf = (seq: number): number => log[Math.min(seq, log.length) - 1]?.atMs ?? 0

  return ({ seq: stated, created_at }) => {
    const since =
      arrivals.findLast((one) => (stated === null ? one.received_at <= created_at : one.seq <= stated)) ?? start
    const seq = stated ?? since.seq
    const atMs = timeOf(since.seq) + created_at - since.received_at
    return { seq, atMs: Math.max(timeOf(seq), Math.min(atMs, log[seq]?.atMs ?? atMs)) }
  }
}

/** Tau's transcript after a line, with all that staff sent during the run. Tau's reading of the trainee is left out. */
export async function conversationOf(
  rows: Rows,
  runId: string,
  log: readonly Action[],
  afterLine = 0,
): Promise<ReplayLine[]> {
  const query = rows.select('agent_transcripts').selectAll().where('run_id', '=', runId)
  const transcript = await query.where('line', '>', afterLine).orderBy('line').execute()
  const messages = await rows.select('messages').selectAll().where('run_id', '=', runId).orderBy('created_at').execute()
  if (transcript.length + messages.length === 0) return []
  const stepOf = await stepperFor(rows, runId, log)

  return [
    ...transcript.map((row): ReplayLine => {
      const { line, role, content } = row
      const { directness = null }: Partial<TranscriptRow> = JSON.parse(row.details)
      return { id: `line-${line}`, line, role, content, directness, ...stepOf(row) }
    }),
    ...messages.map(
      (row): ReplayLine => ({
        ...{ id: row.id, line: null, role: 'instructor', content: row.text, directness: null },
        ...stepOf(row),
      }),
    ),
  ].sort(inStep)
}
