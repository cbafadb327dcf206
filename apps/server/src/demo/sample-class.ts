import { NEW_TENANT, Refusal } from '@lockstep/protocol'
import { addPerson } from '../accounts/people.ts'
import { type Actor, assign } from '../assignments/assignments.ts'
import { addClass, enrol, type Member, membersOf } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import { SAMPLE_TENANT } from '../storage/ids.ts'
import type { Rows } from '../storage/rows.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { CLASS_SIZE, COURSE, type Sitting } from './lessons.ts'

export const DAY_MS = 24 * 3_600_000

export interface SampleClass {
  site: Site
  tenant: TenantStore
  id: string
  code: string
  instructor: Actor
  members: Member[]
  assignments: Partial<Record<Sitting, string>>
}

/** A newcomer may have closed, removed or erased anything. What can no longer be done is left undone. */
export function unlessRefused(error: unknown): undefined {
  if (!(error instanceof Refusal)) throw error
}

async function addPeople(rows: Rows): Promise<void> {
  await addPerson(rows, { role: 'admin', name: 'Sample Admin', email: 'admin@sample.invalid' })
  const instructor = await addPerson(rows, {
    role: 'instructor',
    name: 'Sample Instructor',
    email: 'instructor@sample.invalid',
  })
  const trainees: string[] = []
  for (let seat = 1; seat <= CLASS_SIZE; seat++) {
    const digits = String(seat).padStart(2, '0')
    const wanted = { role: 'trainee', name: `Sample Trainee ${digits}`, number: `S-00${digits}` } as const
    trainees.push((await addPerson(rows, wanted)).id)
  }
  await enrol(rows, (await addClass(rows, 'Sample class')).id, trainees)
  await rows.audit({ type: 'tenant-founded', actorId: instructor.id })
}

export async function dateAssignment(tenant: TenantStore, id: string, at: number): Promise<void> {
  await tenant.write((rows) =>
    rows.update('assignments').set({ created_at: at }).where('id', '=', id).where('created_at', '>', at).execute(),
  )
}

/** The sample instructor has no password, so whatever they have assigned is the course. */
async function assignCourse(site: Site, instructor: Actor, classId: string): Promise<SampleClass['assignments']> {
  const { tenant, person } = instructor
  const earlier = await tenant.read
    .select('assignments')
    .select('id')
    .where((eb) => eb.and({ class_id: classId, created_by: person.id }))
    .where('person_id', 'is', null)
    .orderBy('created_at')
    .execute()
  const ids: SampleClass['assignments'] = {}
  for (const [i, sitting] of (Object.keys(COURSE) as Sitting[]).entries()) {
    const { daysAgo, ...terms } = COURSE[sitting]
    const known = earlier[i]
    const { id } = known ?? (await assign(site, instructor, classId, terms).catch(unlessRefused)) ?? {}
    if (!id) break
    ids[sitting] = id
    if (!known) await dateAssignment(tenant, id, Date.now() - daysAgo * DAY_MS - 3_600_000)
  }
  return ids
}

/** The tenant, its people and its class share one commit, so there is all of it or none. */
export async function openSampleClass(site: Site): Promise<SampleClass> {
  const { tenants } = site
  if (!(await tenants.list()).some(({ id }) => id === SAMPLE_TENANT))
    await tenants.found(SAMPLE_TENANT, 'Sample Works', NEW_TENANT, addPeople)
  const tenant = tenants.get(SAMPLE_TENANT)
  const { read } = tenant
  const { id, code } = await read.select('classes').selectAll().orderBy('created_at').executeTakeFirstOrThrow()
  const founder = read.select('audit_trail').select('actor_id').where('type', '=', 'tenant-founded')
  const person = await read.select('people').select(['id', 'name']).where('id', 'in', founder).executeTakeFirstOrThrow()
  const instructor = { tenant, person }
  const members = (await membersOf(read, id)).filter((member) => member.person.active)
  return { site, tenant, id, code, instructor, members, assignments: await assignCourse(site, instructor, id) }
}
