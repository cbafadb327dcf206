import { Refusal } from '@lockstep/protocol'
import type { Tenants } from '../storage/tenants.ts'

/** Makes a write that gives a member of staff their address. Of two that race, the database lets one through. */
export async function claimAddress<T>(
  tenants: Tenants,
  { email, id }: { email: string; id?: string },
  write: () => Promise<T>,
): Promise<T> {
  try {
    return await write()
  } catch (error) {
    const holder = error instanceof Refusal ? undefined : await tenants.staffWith(email)
    if (!holder || holder.personId === id) throw error
    throw new Refusal('CONFLICT', `${email} already has an account here; use another address`)
  }
}
