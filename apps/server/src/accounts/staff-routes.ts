import { newStaffSchema } from '@lockstep/protocol/people'
import { parseWith } from '@lockstep/step-engine'
import type { Site } from '../serve/site.ts'
import { invite } from './invitations.ts'
import { addPerson, personOf } from './people.ts'
import { claimAddress } from './staff-address.ts'

export function addStaffRoutes({ routes, tenants }: Site): void {
  routes.get('/api/staff', 'staff', async ({ tenant }) => {
    const staff = tenant.read.select('people').selectAll().where('role', '!=', 'trainee').where('active', '=', 1)
    return (await staff.orderBy('name').execute()).map(personOf)
  })
  routes.post('/api/staff', 'admin', async ({ tenant, person: admin, body }) => {
    const wanted = parseWith(newStaffSchema, body)
    return claimAddress(tenants, wanted, () =>
      tenant.write(async (rows) => {
        const person = await addPerson(rows, wanted)
        await rows.audit({ type: 'person-added', detail: person.role, actorId: admin.id, personId: person.id })
        return { person, link: await invite(rows, person.id) }
      }),
    )
  })
}
