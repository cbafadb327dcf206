import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { Refusal } from '@lockstep/protocol'
import type { Fixes, Roster } from '@lockstep/protocol/roster'
import { isZip } from './file-kind.ts'

const LONGEST_READ_SECONDS = 15
/** Text this short is read in less time than a thread takes to start. */
const SHORT_BYTES = 16_384

/** Reads workbooks and long lists on a thread of their own, so that no run on this server waits for them. */
export async function readAside(bytes: Uint8Array, fixes: Fixes): Promise<Roster> {
  if (bytes.length <= SHORT_BYTES && !isZip(bytes)) return (await import('./read-roster.ts')).readRoster(bytes, fixes)
  const worker = new Worker(new URL('./read-worker.ts', import.meta.url), {
    workerData: { bytes, fixes },
    resourceLimits: { maxOldGenerationSizeMb: 512 },
  })
  const signal = AbortSignal.timeout(LONGEST_READ_SECONDS * 1000)
  try {
    const [{ roster, code, message }] = await once(worker, 'message', { signal })
    if (!roster) throw new Refusal(code, message)
    return roster
  } catch (error) {
    if (signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
      throw new Refusal('TOO_LARGE', 'This file holds too much to read. Save just the class list, as CSV.')
    throw error
  } finally {
    await worker.terminate()
  }
}
