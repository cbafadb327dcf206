import { dailyBackup } from '../backup/daily.ts'
import { expireGuestRuns } from '../guests/expiry.ts'
import type { GuestUsage } from '../guests/usage.ts'
import type { Site } from '../serve/site.ts'
import type { Place } from '../storage/place.ts'
import { type Chore, startChores } from './chores.ts'
import { within } from './within.ts'

const SYNC_EVERY_MS = 5000
const STOP_WITHIN_MS = 2000

function guestExpiry({ db, operations, log }: Site): Chore {
  return {
    name: 'guest-expiry',
    title: 'The expiry of guests’ runs',
    async work(signal) {
      const runs = await expireGuestRuns(db, { days: operations.guestDays || Number.POSITIVE_INFINITY, signal })
      if (runs > 0) log.info(`Deleted guests’ runs that were over ${operations.guestDays} days old: ${runs}`)
    },
  }
}

/** What a server does unasked. Gives the way to finish it, once the site is stopping. */
export function startUpkeep(site: Site, place: Place, guests: GuestUsage): () => Promise<unknown> {
  const { backupDir } = site.operations
  // Expiry comes first, so that the backup does not keep what has just run out.
  const finishChores = startChores(site, [
    guestExpiry(site),
    ...(backupDir ? [dailyBackup(site, place, backupDir)] : []),
  ])
  // A database that is down is reported by the work that needs it.
  const sync = (): Promise<void> => guests.sync().catch(() => {})
  const timer = setInterval(sync, SYNC_EVERY_MS).unref()
  return () => {
    clearInterval(timer)
    // The first may be one that was already under way.
    return within(STOP_WITHIN_MS, Promise.all([finishChores(), sync().then(sync)]))
  }
}
