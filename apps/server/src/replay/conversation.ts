import type { TranscriptRow } from '@lockstep/coach'
import { type InStep, inStep, type ReplayLine } from '@lockstep/protocol/replay'
import { type Arrival, arrivalsOf } from '../storage/action-log.ts'
import type { Rows } from '../storage/rows.ts'

/**
 * When in a run something was said. It followed its action by as long as the server's clock says, but never passes
 * the next one, since the run's own clock stops while its page is closed.
 */
function stepOf(log: Arrival[], startedAt: number, said: { seq: number | null; created_at: number }): InStep {
  const seq = said.seq ?? log.findLastIndex(({ receivedAt }) => receivedAt <= said.created_at) + 1
  const since = log[seq - 1]
  const atMs = (since?.action.atMs ?? 0) + Math.max(0, said.created_at - (since?.receivedAt ?? startedAt))
  return { seq, atMs: Math.min(atMs, log[seq]?.action.atMs ?? atMs) }
}

/** Tau's transcript after a line, with all that staff sent during the run. Tau's reading of the trainee is left out. */
export async function conversationOf(rows: Rows, runId: string, afterLine = 0): Promise<ReplayLine[]> {
  const query = rows.select('agent_transcripts').selectAll().where('run_id', '=', runId)
  const transcript = await query.where('line', '>', afterLine).orderBy('line').execute()
  const messages = await rows.select('messages').selectAll().where('run_id', '=', runId).orderBy('created_at').execute()
  if (transcript.length + messages.length === 0) return []
  const log = await arrivalsOf(rows, runId)
  const run = await rows.select('runs').select('started_at').where('run_id', '=', runId).executeTakeFirstOrThrow()

  return [
    ...transcript.map((row): ReplayLine => {
      const { line, role, content } = row
      const { directness = null }: Partial<TranscriptRow> = JSON.parse(row.details)
      return { id: `line-${line}`, line, role, content, directness, ...stepOf(log, run.started_at, row) }
    }),
    ...messages.map(
      (row): ReplayLine => ({
        ...{ id: row.id, line: null, role: 'instructor', content: row.text, directness: null },
        ...stepOf(log, run.started_at, row),
      }),
    ),
  ].sort(inStep)
}
