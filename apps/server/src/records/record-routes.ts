import { Refusal } from '@lockstep/protocol'
import {
  type ClassRecords,
  classSigningSchema,
  DUE_REASONS,
  type DueList,
  draftSchema,
} from '@lockstep/protocol/records'
import { parseWith } from '@lockstep/step-engine'
import type { Site } from '../serve/site.ts'
import { coursesOffered } from './courses.ts'
import { recordsOf } from './person-records.ts'
import { scopeOf } from './scopes.ts'
import { sign } from './signing.ts'
import { assess } from './standing.ts'

export function addRecordRoutes({ routes, library }: Site): void {
  routes.get('/api/people/:personId/record', 'staff', async ({ tenant, params }) => {
    const { people } = await scopeOf(tenant.read, params)
    return (await recordsOf(tenant.read, people, await coursesOffered(library, tenant)).next()).value
  })
  routes.post('/api/people/:personId/record', 'staff', async ({ tenant, person, params, body }) => {
    await scopeOf(tenant.read, params)
    return sign(library, { tenant, signer: person, personIds: [params.personId], entry: parseWith(draftSchema, body) })
  })
  routes.get('/api/classes/:classId/records', 'staff', async ({ tenant, params }): Promise<ClassRecords> => {
    const { people } = await scopeOf(tenant.read, params)
    const courses = await coursesOffered(library, tenant)
    return { courses, people: (await assess(tenant.read, people, courses)).map(({ standing }) => standing) }
  })
  routes.post('/api/classes/:classId/records', 'staff', async ({ tenant, person, params, body }) => {
    const members = new Set((await scopeOf(tenant.read, params)).people.map(({ id }) => id))
    const { personIds, entry } = parseWith(classSigningSchema, body)
    if (!personIds.every((id) => members.has(id)))
      throw new Refusal('NOT_FOUND', 'There is no such person in this class')
    return sign(library, { tenant, signer: person, personIds, entry })
  })
  routes.get('/api/due', 'staff', async ({ tenant }): Promise<DueList> => {
    const { people } = await scopeOf(tenant.read, {})
    const urgency = ({ due: [first] }: DueList[number]): number => (first ? DUE_REASONS.indexOf(first.reason) : 0)
    return (await assess(tenant.read, people, await coursesOffered(library, tenant)))
      .map(({ standing: { person, classes, due } }) => ({ person, classes, due }))
      .filter(({ due }) => due.length > 0)
      .sort((a, b) => urgency(a) - urgency(b))
  })
}
