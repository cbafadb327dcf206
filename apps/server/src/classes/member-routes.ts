import { Refusal } from '@lockstep/protocol'
import { type Card, newTraineeSchema, traineeChangeSchema } from '@lockstep/protocol/people'
import { parseWith } from '@lockstep/step-engine'
import { cardFor } from '../accounts/cards.ts'
import { nameKey } from '../roster/cells.ts'
import { knownTo, placeEntries } from '../roster/matching.ts'
import { changeDetails, seatAll } from '../roster/seating.ts'
import type { Site } from '../serve/site.ts'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import { type Member, membersOf, requireClass } from './classes.ts'

interface Place {
  classId: string
  personId: string
}

async function requireMember(rows: Rows, { classId, personId }: Place): Promise<Member & { code: string }> {
  const { code } = await requireClass(rows, classId)
  const member = (await membersOf(rows, classId)).find(({ person }) => person.id === personId)
  if (!member) throw new Refusal('NOT_FOUND', 'There is no such person in this class')
  return { ...member, code }
}

function changeSeat(rows: Rows, { classId, personId }: Place, values: Partial<Tables['enrolments']>): Promise<unknown> {
  return rows
    .update('enrolments')
    .set(values)
    .where('class_id', '=', classId)
    .where('person_id', '=', personId)
    .execute()
}

/** Someone whom the tenant knows by their id or address joins as themselves. A name alone is always somebody new. */
async function addWalkIn(rows: Rows, classId: string, body: unknown, actorId: string): Promise<string> {
  const { name, number, email } = parseWith(newTraineeSchema, body)
  const known = number || email ? await knownTo(rows, classId) : []
  const { people, skipped } = placeEntries([{ row: 1, name, id: number, email, notes: [] }], known)
  const [placed] = people
  if (!placed) throw new Refusal('CONFLICT', skipped[0]?.reason ?? '')
  if (placed.person && placed.outcome !== 'joins')
    throw new Refusal('CONFLICT', 'Somebody with this ID or e-mail address is in the class already.')
  // With no preview to show it, a mistyped ID must not rename someone.
  if (placed.person && nameKey(placed.person.name) !== nameKey(name))
    throw new Refusal('CONFLICT', 'Somebody with another name already has this ID or e-mail address.')
  const [personId = ''] = await seatAll(rows, classId, people, actorId)
  return personId
}

export function addMemberRoutes({ routes, accounts, news }: Site): void {
  const cardOf = ({ code, person, enrolment }: Member & { code: string }): Card => ({
    personId: person.id,
    name: person.name,
    number: person.number,
    ...cardFor(accounts.secret, code, enrolment),
  })

  routes.get('/api/classes/:classId/cards', 'staff', async ({ tenant, params }): Promise<Card[]> => {
    const { id, code } = await requireClass(tenant.read, params.classId)
    return (await membersOf(tenant.read, id)).map((member) => cardOf({ ...member, code }))
  })
  routes.post('/api/classes/:classId/people', 'staff', async ({ tenant, person, params, body }): Promise<Card> => {
    const { id: classId } = await requireClass(tenant.read, params.classId)
    const member = await tenant.write(async (rows) =>
      requireMember(rows, { classId, personId: await addWalkIn(rows, classId, body, person.id) }),
    )
    news.emit('class-changed', { tenant, classId })
    return cardOf(member)
  })
  routes.patch('/api/classes/:classId/people/:personId', 'staff', async ({ tenant, person, params, body }) => {
    await tenant.write(async (rows) => {
      const { person: was } = await requireMember(rows, params)
      if (was.role !== 'trainee') throw new Refusal('NOT_ALLOWED', 'Only an admin can change the details of staff')
      const { name = was.name, number = was.number, email = was.email } = parseWith(traineeChangeSchema, body)
      if (
        number !== null &&
        number !== was.number &&
        (await rows.select('people').select('id').where('number', '=', number).executeTakeFirst())
      )
        throw new Refusal('CONFLICT', 'Somebody else already has this ID.')
      await changeDetails(rows, was, { name, number, email }, person.id)
    })
    news.emit('class-changed', { tenant, classId: params.classId })
  })
  routes.delete('/api/classes/:classId/people/:personId', 'staff', async ({ tenant, person, params }) => {
    const { classId, personId } = params
    await tenant.write(async (rows) => {
      await requireMember(rows, params)
      await changeSeat(rows, params, { left_at: Date.now() })
      await rows.audit({ type: 'class-left', detail: classId, actorId: person.id, personId })
    })
    await accounts.signOutOfClass(classId, personId)
    news.emit('class-changed', { tenant, classId })
  })
  routes.post(
    '/api/classes/:classId/people/:personId/card',
    'staff',
    async ({ tenant, person, params }): Promise<Card> => {
      const { classId, personId } = params
      const member = await tenant.write(async (rows) => {
        const { enrolment } = await requireMember(rows, params)
        await changeSeat(rows, params, { issue: enrolment.issue + 1 })
        await rows.audit({ type: 'card-replaced', detail: classId, actorId: person.id, personId })
        return requireMember(rows, params)
      })
      // Whoever found the old card is put out too.
      await accounts.signOutOfClass(classId, personId)
      return cardOf(member)
    },
  )
}
