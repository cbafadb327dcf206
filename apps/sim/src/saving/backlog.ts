import { type LockstepSocket, RunLink } from '@lockstep/coach-hud'
import { acknowledge, listRuns, readRun } from './outbox.ts'
import { recall } from './preferences.ts'

/** Sends up what is left of runs that were closed before the server had all of them. */
export async function uploadBacklog(socket: LockstepSocket, isBeingPlayed: (runId: string) => boolean): Promise<void> {
  for (const { header, scenarioHash, acknowledgedSeq, lastSeq } of await listRuns()) {
    const { runId } = header
    if (isBeingPlayed(runId) || (acknowledgedSeq >= lastSeq && !recall(`unwritten.${runId}`))) continue
    const link = new RunLink(socket, {
      open: { header, scenarioHash, drive: false },
      log: async () => (await readRun(runId))?.actions ?? null,
      onStored: (seq) => void acknowledge(runId, seq),
    })
    // What fails now is still in the outbox at the next connection.
    await link.flush().catch(() => {})
    link.close()
  }
}
