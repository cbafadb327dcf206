import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import { causeOf } from '../content/documents.ts'
import type { Checked } from './check.ts'

const LONGEST_CHECK_SECONDS = 60
const MOST_MEGABYTES = 512

/** Checks a scenario on a thread of its own, so that no run on this server waits for it. */
export async function checkAside(file: string): Promise<Checked> {
  const worker = new Worker(new URL('./check-worker.ts', import.meta.url), {
    workerData: file,
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
  })
  const signal = AbortSignal.timeout(LONGEST_CHECK_SECONDS * 1000)
  try {
    const [checked] = await once(worker, 'message', { signal })
    return checked
  } catch (error) {
    const isTooLarge = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY'
    const over = signal.aborted ? `${LONGEST_CHECK_SECONDS} s` : isTooLarge && `${MOST_MEGABYTES} MB`
    const cause = over ? `that takes over ${over}; split it into smaller files` : causeOf(error)
    return { read: null, problems: [`${file}: it could not be checked: ${cause}`] }
  } finally {
    await worker.terminate()
  }
}
