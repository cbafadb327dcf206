import { InvalidArgumentError } from 'commander'
import { within } from '../operations/within.ts'

export function portNumber(value: string): number {
  if (!/^\d+$/.test(value) || Number(value) > 65535)
    throw new InvalidArgumentError('Give a whole number from 0 to 65535.')
  return Number(value)
}

/** The wait for work under way, and some seconds more to close the database. */
const STOP_WITHIN_MS = 20_000

/** A second signal hurries nothing, since Ctrl+C comes from both the terminal and the launcher. */
export function closeOnSignal(close: () => Promise<void>, { extraMs = 0, complain = console.error } = {}): void {
  let isClosing = false
  async function stop(): Promise<void> {
    if (isClosing) return
    isClosing = true
    const isClean = await within(STOP_WITHIN_MS + extraMs, close())
    if (!isClean) complain('Lockstep could not stop cleanly. All that it acknowledged is stored.')
    process.exit(isClean ? undefined : 1)
  }
  // Windows says that the window has been closed with a hang-up.
  for (const signal of ['SIGINT', 'SIGTERM', ...(process.platform === 'win32' ? ['SIGHUP'] : [])])
    process.on(signal, stop)
}
