import type { IncomingHttpHeaders } from 'node:http'
import { Refusal } from '@lockstep/protocol'
import type { Role } from '@lockstep/protocol/people'
import type { Caller } from '../accounts/accounts.ts'

const ADMITTED = {
  'signed-in': ['admin', 'instructor', 'trainee'],
  trainee: ['trainee'],
  staff: ['admin', 'instructor'],
  admin: ['admin'],
} satisfies Record<string, Role[]>

/** Who may call a route or send an event. Whose rows they then reach is up to their tenant's store and the handler. */
export type Access = 'anyone' | keyof typeof ADMITTED

export function requireAccess(access: Access, caller: Caller | null): void {
  if (access === 'anyone') return
  if (!caller) throw new Refusal('SIGN_IN', 'Sign in first')
  if (!ADMITTED[access].some((role) => role === caller.person.role))
    throw new Refusal('NOT_ALLOWED', `This is for ${access === 'staff' ? 'staff' : `${access}s`} only`)
}

/** Browsers say where a request comes from. Programs say nothing, and carry no cookie but their own. */
export function isSameOrigin({ origin, host }: IncomingHttpHeaders): boolean {
  return origin === undefined || URL.parse(origin)?.host === host
}
