import { Refusal } from '@lockstep/protocol'
import {
  type Fixes,
  fixesSchema,
  type Imported,
  MAX_ROSTER_MEGABYTES,
  type Roster,
  type RosterPreview,
} from '@lockstep/protocol/roster'
import { parseWith } from '@lockstep/step-engine'
import { requireClass } from '../classes/classes.ts'
import type { Call } from '../serve/routes.ts'
import type { Site } from '../serve/site.ts'
import type { Rows } from '../storage/rows.ts'
import { knownTo, placeEntries } from './matching.ts'
import { readAside } from './read-aside.ts'
import { seatAll } from './seating.ts'

async function listIn({ body, query }: Pick<Call, 'body' | 'query'>): Promise<[Roster, Fixes]> {
  const fixes = parseWith(fixesSchema, { ...(query as object) })
  const bytes = typeof body === 'string' ? Buffer.from(body) : (body ?? Buffer.of())
  if (!(bytes instanceof Uint8Array)) throw new Refusal('BAD_MESSAGE', 'Send the list as application/octet-stream')
  return [await readAside(bytes, fixes), fixes]
}

async function previewOf(rows: Rows, classId: string, [roster, { flip }]: [Roster, Fixes]): Promise<RosterPreview> {
  const { people, skipped } = placeEntries(roster.people, await knownTo(rows, classId), flip)
  return { ...roster, people, skipped: [...roster.skipped, ...skipped].sort((a, b) => a.row - b.row) }
}

export function addRosterRoutes({ routes, news }: Site): void {
  const limits = { megabytes: MAX_ROSTER_MEGABYTES }
  routes.post(
    '/api/classes/:classId/roster/preview',
    'staff',
    async (call) => {
      const { id } = await requireClass(call.tenant.read, call.params.classId)
      return previewOf(call.tenant.read, id, await listIn(call))
    },
    limits,
  )
  routes.post(
    '/api/classes/:classId/roster',
    'staff',
    async (call): Promise<Imported> => {
      const { tenant, person } = call
      const { id } = await requireClass(tenant.read, call.params.classId)
      const list = await listIn(call)
      if (list[0].problem) throw new Refusal('BAD_MESSAGE', list[0].problem)
      // Matched inside the transaction, so that two imports at once cannot both add someone.
      const counts = await tenant.write(async (rows) => {
        const { people, skipped } = await previewOf(rows, id, list)
        await seatAll(rows, id, people, person.id)
        const counts: Imported = { new: 0, joins: 0, updated: 0, unchanged: 0, skipped: skipped.length }
        for (const { outcome } of people) counts[outcome]++
        if (people.length > counts.unchanged)
          await rows.audit({ type: 'roster-imported', detail: id, actorId: person.id })
        return counts
      })
      news.emit('class-changed', { tenant, classId: id })
      return counts
    },
    limits,
  )
}
