import { Refusal } from '@lockstep/protocol'
import {
  type ChangedPerson,
  type ListedPerson,
  PAGE_SIZE,
  type Page,
  peopleQuerySchema,
  personChangeSchema,
} from '@lockstep/protocol/admin'
import { type Person, ROLES } from '@lockstep/protocol/people'
import { parseWith } from '@lockstep/step-engine'
import { invite } from '../accounts/invitations.ts'
import { personOf, requirePerson } from '../accounts/people.ts'
import { claimAddress } from '../accounts/staff-address.ts'
import type { Site } from '../serve/site.ts'
import type { Rows } from '../storage/rows.ts'

/** "munoz" finds Muñoz. */
const plainOf = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
const inOrder = new Intl.Collator('en', { numeric: true }).compare

async function listPeople(rows: Rows, query: unknown): Promise<Page<ListedPerson>> {
  const { search, role, page } = parseWith(peopleQuerySchema, query)
  const words = plainOf(search).split(/\s+/)
  // Neither database folds accents or the case of other scripts the same way, so the search is done here.
  const found = (await rows.select('people').selectAll().where('erased_at', 'is', null).execute())
    .filter((row) => !role || row.role === role)
    .filter(({ name, number, email }) => {
      const text = plainOf([name, number, email].join(' '))
      return words.every((word) => text.includes(word))
    })
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || inOrder(a.name, b.name) || inOrder(a.id, b.id))
  const shown = found.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
  const ids = ['', ...shown.map(({ id }) => id)]
  const places = await rows
    .select('enrolments')
    .innerJoin('classes', (join) =>
      join.onRef('classes.tenant_id', '=', 'enrolments.tenant_id').onRef('classes.id', '=', 'class_id'),
    )
    .select(['person_id', 'name'])
    .where('person_id', 'in', ids)
    .where('left_at', 'is', null)
    .orderBy('classes.created_at', 'desc')
    .execute()
  const links = await rows.select('invitations').select('person_id').where('expires_at', '>', Date.now()).execute()
  const items = shown.map((row) => ({
    ...personOf(row),
    classes: places.filter(({ person_id }) => person_id === row.id).map(({ name }) => name),
    invited: links.some(({ person_id }) => person_id === row.id),
  }))
  return { items, total: found.length }
}

/** Called after a change and inside its commit, so that two admins cannot each remove the other. */
export async function requireAnAdmin(rows: Rows): Promise<void> {
  const admins = rows.select('people').select('id').where('role', '=', 'admin').where('active', '=', 1)
  if (!(await admins.executeTakeFirst()))
    throw new Refusal('CONFLICT', 'That would leave no active admin. Make someone else an admin first.')
}

async function classesOf(rows: Rows, personId: string): Promise<string[]> {
  const places = await rows.select('enrolments').select('class_id').where('person_id', '=', personId).execute()
  return places.map(({ class_id }) => class_id)
}

async function change(rows: Rows, id: string, wanted: object, actorId: string): Promise<[ChangedPerson, string[]]> {
  const before = await requirePerson(rows, id)
  const person: Person = { ...before, ...wanted }
  const changed = (Object.keys(person) as (keyof Person)[]).filter((field) => person[field] !== before[field])
  if (changed.length === 0) return [{ person, link: null }, changed]
  const others = rows.select('people').select('name').where('id', '!=', id)
  const twin = changed.includes('number') && (await others.where('number', '=', person.number).executeTakeFirst())
  if (twin) throw new Refusal('CONFLICT', `${twin.name} already has the number ${person.number}`)
  await rows
    .update('people')
    .set({ ...person, active: person.active ? 1 : 0 })
    .where('id', '=', id)
    .execute()
  await requireAnAdmin(rows)

  const event = { actorId, personId: id }
  const details = changed.filter((field) => field !== 'role' && field !== 'active')
  if (details.length > 0) await rows.audit({ ...event, type: 'person-changed', detail: details.join(', ') })
  if (changed.includes('role')) await rows.audit({ ...event, type: 'role-changed', detail: person.role })
  if (changed.includes('active'))
    await rows.audit({ ...event, type: person.active ? 'person-reactivated' : 'person-deactivated' })

  const signsIn = person.active && person.role !== 'trainee'
  if (!signsIn) await rows.delete('invitations').where('person_id', '=', id).execute()
  return [{ person, link: signsIn && before.role === 'trainee' ? await invite(rows, id) : null }, changed]
}

export function addPeopleRoutes({ routes, tenants, accounts, news }: Site): void {
  routes.get('/api/admin/people', 'admin', ({ tenant, query }) => listPeople(tenant.read, query))

  routes.patch('/api/admin/people/:personId', 'admin', async ({ tenant, person: admin, params, body }) => {
    const before = await requirePerson(tenant.read, params.personId)
    const wanted = parseWith(personChangeSchema, body)
    const { id } = before
    const { role = before.role, email = before.email } = wanted
    if (role !== 'trainee' && email === null)
      throw new Refusal('BAD_MESSAGE', 'Staff sign in with an e-mail address, so give one')
    const [answer, changed] = await claimAddress(tenants, { email: email ?? '', id }, () =>
      tenant.write((rows) => change(rows, id, wanted, admin.id)),
    )
    if (changed.length === 0) return answer
    if (role === 'trainee' && before.role !== 'trainee') await accounts.forget(id)
    // An admin who mends their own name stays signed in.
    else if (id !== admin.id || changed.includes('role') || changed.includes('active'))
      await accounts.signOutEverywhere(id)
    for (const classId of await classesOf(tenant.read, id)) news.emit('class-changed', { tenant, classId })
    return answer
  })

  routes.post('/api/admin/people/:personId/password-link', 'admin', ({ tenant, person: admin, params }) =>
    tenant.write(async (rows): Promise<ChangedPerson> => {
      const person = await requirePerson(rows, params.personId)
      if (person.role === 'trainee')
        throw new Refusal('CONFLICT', 'A trainee has no password. Give them a new PIN from their class.')
      if (!person.active) throw new Refusal('CONFLICT', 'This account is deactivated. Reactivate it first.')
      await rows.audit({ type: 'password-link', actorId: admin.id, personId: person.id })
      return { person, link: await invite(rows, person.id) }
    }),
  )
}
