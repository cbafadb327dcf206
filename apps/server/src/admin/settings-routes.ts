import { allowedSettingsSchema, Refusal, type TenantSettings } from '@lockstep/protocol'
import { type SettingsView, settingsChangeSchema } from '@lockstep/protocol/admin'
import { parseWith } from '@lockstep/step-engine'
import { isoDay } from '../records/dates.ts'
import type { Site } from '../serve/site.ts'
import { FIRST_TENANT } from '../storage/ids.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { namesOf } from './names.ts'

type Change = (current: TenantSettings) => object

function changeSettings(tenant: TenantStore, change: Change, actorId: string): Promise<void> {
  return tenant.changeSettings(
    (current) => parseWith(allowedSettingsSchema, { ...current, ...change(current) }),
    actorId,
  )
}

export function addSettingsRoutes({ routes, tenants, coach }: Site): void {
  async function viewOf(tenant: TenantStore): Promise<SettingsView> {
    const settings = await tenant.settings()
    const by = settings.readiness?.by
    return {
      settings,
      signedBy: by ? (await namesOf(tenant.read, [by]))(by) : null,
      hasLanguageModel: coach.model !== undefined,
      guestContacts: tenant.tenantId === FIRST_TENANT ? (await tenants.guests.settings()).contacts : null,
    }
  }

  routes.get('/api/admin/settings', 'admin', ({ tenant }) => viewOf(tenant))
  routes.patch('/api/admin/settings', 'admin', async ({ tenant, person, body }) => {
    const { contactsForGuests, ...wanted } = parseWith(settingsChangeSchema, body)
    if (contactsForGuests && tenant.tenantId !== FIRST_TENANT)
      throw new Refusal('NOT_ALLOWED', 'Only an admin of this server’s first tenant sets the contacts for guests')
    await changeSettings(tenant, () => wanted, person.id)
    if (contactsForGuests) {
      const { contacts } = await tenant.settings()
      await changeSettings(tenants.guests, () => ({ contacts }), person.id)
      await tenant.write((rows) => rows.audit({ type: 'guest-contacts-set', actorId: person.id }))
    }
    return viewOf(tenant)
  })
  // It is signed with the admin's id, because names live only in `people`.
  routes.post('/api/admin/readiness', 'admin', async ({ tenant, person }) => {
    await changeSettings(tenant, () => ({ readiness: { by: person.id, on: isoDay(Date.now()) } }), person.id)
    await tenant.write((rows) => rows.audit({ type: 'readiness-signed', actorId: person.id }))
    return viewOf(tenant)
  })
  routes.delete('/api/admin/readiness', 'admin', async ({ tenant, person }) => {
    const withdrawn: Change = ({ flags }) => ({
      readiness: null,
      flags: { ...flags, aiAgentLiveConversational: false },
    })
    await changeSettings(tenant, withdrawn, person.id)
    await tenant.write((rows) => rows.audit({ type: 'readiness-withdrawn', actorId: person.id }))
    return viewOf(tenant)
  })
}
