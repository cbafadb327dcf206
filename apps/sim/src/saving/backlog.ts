import { type LockstepSocket, RunLink } from '@lockstep/coach-hud'
import { Refusal } from '@lockstep/protocol'
import { acknowledge, isSent, listRuns, readRun } from './outbox.ts'
import { GUEST_KEY } from './preferences.ts'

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
    await link.flush().catch((error: unknown) => {
      // A person's run can go on elsewhere. The server has set this ending aside, and will never take it.
      const setAside = error instanceof Refusal && error.code === 'RUN_CONFLICT' && record.owner !== GUEST_KEY
      return setAside ? acknowledge(runId, record.lastSeq) : undefined
    })
    link.close()
  }
}
