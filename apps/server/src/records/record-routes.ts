import { Refusal } from '@lockstep/protocol'
import {
  type ClassRecords,
  classSigningSchema,
  type Draft,
  type DueList,
  draftSchema,
} from '@lockstep/protocol/records'
import { parseWith } from '@lockstep/step-engine'
import type { Site } from '../serve/site.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { coursesOffered } from './courses.ts'
import { mostPressingFirst } from './due.ts'
import { noteEarlyStops } from './early-stops.ts'
import { recordsOf } from './person-records.ts'
import { scopeOf } from './scopes.ts'
import { sign } from './signing.ts'
import { assess } from './standing.ts'

/** A check is of one pair of hands, and a line's number means something else on each record. */
function isAboutOne(draft: Draft): boolean {
  return draft.kind === 'hands-on' || draft.kind === 'withdrawal' || (draft.kind === 'retrained' && !!draft.answers)
}

export function addRecordRoutes({ routes, library }: Site): void {
  routes.get('/api/people/:personId/record', 'staff', async ({ tenant, params }) => {
    const { people } = await scopeOf(tenant.read, params)
    return (await recordsOf(tenant.read, people, await coursesOffered(library, tenant)))[0]
  })
  routes.post('/api/people/:personId/record', 'staff', async ({ tenant, person, params, body }) => {
    await scopeOf(tenant.read, params)
    return sign(library, { tenant, signer: person, personIds: [params.personId], entry: parseWith(draftSchema, body) })
  })
  routes.get('/api/classes/:classId/records', 'staff', async ({ tenant, params }): Promise<ClassRecords> => {
    const { people } = await scopeOf(tenant.read, params)
    const courses = await coursesOffered(library, tenant)
    const assessed = await assess(tenant.read, people, courses)
    await noteEarlyStops(tenant.read, assessed)
    return { courses, people: assessed.map(({ standing }) => standing) }
  })
  routes.post('/api/classes/:classId/records', 'staff', async ({ tenant, person, params, body }) => {
    const members = new Set((await scopeOf(tenant.read, params)).people.map(({ id }) => id))
    const { personIds, entry } = parseWith(classSigningSchema, body)
    if (!personIds.every((id) => members.has(id)))
      throw new Refusal('NOT_FOUND', 'There is no such person in this class')
    if (isAboutOne(entry) && personIds.length > 1)
      throw new Refusal('BAD_MESSAGE', 'This entry is about one person; sign it for each of them in turn')
    return sign(library, { tenant, signer: person, personIds, entry })
  })

  async function everyone(tenant: TenantStore): Promise<DueList> {
    const { people } = await scopeOf(tenant.read, {})
    const assessed = await assess(tenant.read, people, await coursesOffered(library, tenant))
    return assessed.map(({ standing: { person, classes, due } }) => ({ person, classes, due }))
  }
  routes.get('/api/records', 'staff', ({ tenant }) => everyone(tenant))
  routes.get('/api/due', 'staff', async ({ tenant }) => mostPressingFirst(await everyone(tenant)))
}
