import { createHash, randomBytes } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import type { DeleteQueryBuilder, DeleteResult } from 'kysely'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import type { Tenants } from '../storage/tenants.ts'

const LASTS_MS = 3 * 24 * 3600 * 1000

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex')
const spent = (): Refusal =>
  new Refusal('NOT_FOUND', 'This link has been used, replaced, or has expired. Ask for a new one.')

const linksOf = (rows: Rows, personId: string | null): DeleteQueryBuilder<Tables, 'invitations', DeleteResult> =>
  rows.delete('invitations').where('person_id', personId === null ? 'is' : '=', personId)

/**
 * The path of a one-time link that sets this person's password, or with no person founds the tenant. It replaces any
 * earlier one, unless it is to stand `beside` those that other servers have printed.
 */
export async function invite(rows: Rows, personId: string | null, { beside = false } = {}): Promise<string> {
  const token = randomBytes(24).toString('base64url')
  const earlier = linksOf(rows, personId)
  await (beside ? earlier.where('expires_at', '<', Date.now()) : earlier).execute()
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

/** Of two requests that race with one link, or with two that stand side by side, only one gets past this. */
export async function spend(rows: Rows, token: string): Promise<void> {
  const link = rows.select('invitations').select('person_id').where('token_hash', '=', hashOf(token))
  const found = await link.executeTakeFirst()
  if (!found) throw spent()
  await linksOf(rows, found.person_id).execute()
}
