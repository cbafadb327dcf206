import { type LockstepSocket, RunLink } from '@lockstep/coach-hud'
import { acknowledge, isSent, listRuns, readRun } from './outbox.ts'

/** Sends up what is left of runs that were closed before the server had all of them. */
export async function uploadBacklog(socket: LockstepSocket, isBeingPlayed: (runId: string) => boolean): Promise<void> {
  for (const record of await listRuns()) {
    const { header, scenarioHash } = record
    const { runId } = header
    if (isBeingPlayed(runId) || isSent(record)) continue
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
