import { Readable } from 'node:stream'
import { Refusal } from '@lockstep/protocol'
import { erasureSchema } from '@lockstep/protocol/admin'
import type { Person } from '@lockstep/protocol/people'
import type { PersonRecord } from '@lockstep/protocol/records'
import { parseWith } from '@lockstep/step-engine'
import { requirePerson } from '../../accounts/people.ts'
import { causeOf } from '../../content/documents.ts'
import { coursesOffered } from '../../records/courses.ts'
import { attachment } from '../../records/export/file-names.ts'
import { letterheadOf } from '../../records/export/paper.ts'
import { zipOf } from '../../records/export/zip.ts'
import { recordsOf } from '../../records/person-records.ts'
import type { Site } from '../../serve/site.ts'
import type { TenantStore } from '../../storage/tenant-store.ts'
import { erase, warningFor } from './erasure.ts'
import { personalFiles } from './person-export.ts'

export function addPersonalRoutes({ routes, library, accounts, news, report }: Site): void {
  async function recordOf(tenant: TenantStore, person: Person): Promise<PersonRecord> {
    const [record] = await recordsOf(tenant.read, [person], await coursesOffered(library, tenant))
    if (!record) throw new Refusal('NOT_FOUND', 'There is no such person')
    return record
  }

  routes.get('/api/admin/people/:personId/export', 'admin', async ({ tenant, person: admin, params, reply }) => {
    const person = await requirePerson(tenant.read, params.personId)
    await tenant.write((rows) => rows.audit({ type: 'person-exported', actorId: admin.id, personId: person.id }))
    const [head, record] = [await letterheadOf(tenant), await recordOf(tenant, person)]
    reply.type('application/zip').header('content-disposition', attachment(head, 'personal-data', person.name, 'zip'))
    const zip = Readable.from(zipOf(personalFiles(tenant, head, record)))
    return zip.on('error', (error) => report(`A person's export broke off: ${causeOf(error)}`))
  })

  routes.get('/api/admin/people/:personId/erasure', 'admin', async ({ tenant, params }) => {
    const person = await requirePerson(tenant.read, params.personId)
    return warningFor(tenant.read, person, await tenant.settings(), () => recordOf(tenant, person))
  })

  routes.post('/api/admin/people/:personId/erasure', 'admin', async ({ tenant, person: admin, params, body }) => {
    const { id } = await requirePerson(tenant.read, params.personId)
    const { stamp } = parseWith(erasureSchema, body)
    if (id === admin.id) throw new Refusal('CONFLICT', 'You cannot erase yourself. Ask another admin.')
    const classIds = await tenant.write((rows) => erase(rows, id, stamp, admin.id))
    await accounts.forget(id)
    for (const classId of classIds) news.emit('class-changed', { tenant, classId })
    await tenant.emptyJournal()
  })
}
