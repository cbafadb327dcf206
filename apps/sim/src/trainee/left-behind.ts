import { isSent, listRuns, logOf, outbox } from '../saving/outbox.ts'
import { GUEST_KEY, remember } from '../saving/preferences.ts'

/** The next person gets the welcome, and Tau as it comes. */
export function forgetHabits(): void {
  for (const name of ['inducted', 'plainLanguage', 'coach'] as const) remember(name, null)
}

/** Takes off this device each of the owner's runs that the server has whole. */
export async function forgetSentRuns(): Promise<void> {
  const db = await outbox()
  for (const { header } of (await listRuns()).filter(isSent)) {
    await db.delete('runs', header.runId)
    await db.delete('actions', logOf(header.runId))
  }
}

/** How many runs wait here for their owners to sign in again. */
export async function countUnsent(): Promise<number> {
  return (await (await outbox()).getAll('runs')).filter((run) => run.owner !== GUEST_KEY && !isSent(run)).length
}
