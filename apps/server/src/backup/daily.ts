import { fork } from 'node:child_process'
import { readdir, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Chore } from '../operations/chores.ts'
import type { Site } from '../serve/site.ts'
import type { Place } from '../storage/place.ts'
import type { Order } from './make-backup.ts'
import { backupName } from './staging.ts'

const DAILY = /^lockstep-daily-[\d-]+T\d+Z\.tar\.gz$/

/** It goes by count and not by age, so a site that was off for a month still has its old ones. */
async function prune(folder: string, newest: string, kept: number): Promise<void> {
  const names = (await readdir(folder)).sort().reverse()
  // Whatever the clock has done, the one just made stays.
  for (const name of names.filter((one) => DAILY.test(one) && one !== newest).slice(kept - 1))
    await rm(join(folder, name))
}

/** In a process of its own, below the server's priority, so that no trainee waits for it. */
function backUpAside(order: Order, signal: AbortSignal): Promise<void> {
  const child = fork(new URL('./daily-worker.ts', import.meta.url), { execArgv: [], stdio: 'ignore' })
  const dismiss = (): void => void (child.connected && child.disconnect())
  signal.addEventListener('abort', dismiss)
  return new Promise<void>((resolve, reject) => {
    child.once('message', ({ failure }: { failure: string | null }) =>
      failure ? reject(new Error(failure)) : resolve(),
    )
    child.on('error', reject).once('exit', (code, by) => reject(new Error(`Its process ended early (${by ?? code})`)))
    child.send(order)
  }).finally(() => {
    signal.removeEventListener('abort', dismiss)
    dismiss()
  })
}

export function dailyBackup({ dataDir, operations, log }: Site, place: Place, folder: string): Chore {
  return {
    name: 'daily-backup',
    title: 'The daily backup',
    async work(signal) {
      const file = join(folder, backupName('daily'))
      await backUpAside({ dataDir, place, file }, signal)
      log.info(`Backed up to ${file}`)
      await prune(folder, basename(file), operations.backupsKept)
    },
  }
}
