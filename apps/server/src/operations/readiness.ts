import type { Site } from '../serve/site.ts'
import { within } from './within.ts'

const ANSWER_WITHIN_MS = 2000

/** Whether a load balancer should send anyone here. */
export function addReadiness({ routes, db, stopping }: Site): void {
  let asking: Promise<unknown> | null = null
  // However many ask, and however stuck the database is, one query waits on it.
  function askDatabase(): Promise<unknown> {
    asking ??= db.read
      .selectFrom('tenants')
      .select('id')
      .limit(1)
      .execute()
      .finally(() => {
        asking = null
      })
    return asking
  }
  routes.get('/readyz', 'anyone', async ({ reply }) => {
    const reason = stopping.aborted ? 'stopping' : (await within(ANSWER_WITHIN_MS, askDatabase())) ? null : 'database'
    if (!reason) return { ready: true }
    reply.code(503)
    return { ready: false, reason }
  })
}
