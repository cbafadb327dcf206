import { accepted, type LockstepSocket } from '@lockstep/coach-hud'
import { type KeptRun, MAX_COMPARED } from '@lockstep/protocol/offline'
import type { Wanted } from '../saving/backlog.ts'
import { acknowledge, listRuns } from '../saving/outbox.ts'
import { lastTurnOf, sendTurnsAgain } from '../saving/transcripts.ts'

const ANSWER_WITHIN_MS = 8000

/** Puts back among the unsent whatever the server once acknowledged and now lacks. Says whether there was any. */
export async function findLostRuns(socket: LockstepSocket, isWanted: Wanted): Promise<boolean> {
  const kept: KeptRun[] = []
  for (const run of await listRuns()) {
    if (!run.isSent || !isWanted(run)) continue
    const { header, lastSeq: seq, startedAt } = run
    const lastTurn = await lastTurnOf(header.runId)
    const startedAgoMs = startedAt === undefined ? undefined : Date.now() - startedAt
    if (seq > 0 || lastTurn) kept.push({ runId: header.runId, seq, lastTurn, startedAgoMs })
  }
  let isAnyLost = false
  while (kept.length > 0) {
    const runs = kept.splice(0, MAX_COMPARED)
    for (const runId of accepted(await socket.timeout(ANSWER_WITHIN_MS).emitWithAck('run:compare', { runs })).behind) {
      await sendTurnsAgain(runId)
      await acknowledge(runId, 0)
      isAnyLost = true
    }
  }
  return isAnyLost
}
