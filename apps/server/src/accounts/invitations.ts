import { createHash, randomBytes } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import type { Rows } from '../storage/rows.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import type { Tenants } from '../storage/tenants.ts'

const LASTS_MS = 3 * 24 * 3600 * 1000

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex')
const spent = (): Refusal =>
  new Refusal('NOT_FOUND', 'This link has been used, replaced, or has expired. Ask for a new one.')

/** The path of a one-time link that sets this person's password, or with no person founds the tenant. It replaces any earlier one. */
export async function invite(rows: Rows, personId: string | null): Promise<string> {
  const token = randomBytes(24).toString('base64url')
  await rows
    .delete('invitations')
    .where('person_id', personId === null ? 'is' : '=', personId)
    .execute()
  await rows.insert('invitations', {
    token_hash: hashOf(token),
    person_id: personId,
    expires_at: Date.now() + LASTS_MS,
  })
  return `/console.html#/welcome/${token}`
}

export async function requireInvitation(
  tenants: Tenants,
  token: string,
): Promise<{ tenant: TenantStore; personId: string | null }> {
  const tenant = await tenants.ofInvitation(hashOf(token))
  const row = await tenant?.read
    .select('invitations')
    .select('person_id')
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', Date.now())
    .executeTakeFirst()
  if (!tenant || !row) throw spent()
  return { tenant, personId: row.person_id }
}

/** Of two requests that race with one link, only one gets past this. */
export async function spend(rows: Rows, token: string): Promise<void> {
  const { numDeletedRows } = await rows
    .delete('invitations')
    .where('token_hash', '=', hashOf(token))
    .executeTakeFirstOrThrow()
  if (numDeletedRows === 0n) throw spent()
}
