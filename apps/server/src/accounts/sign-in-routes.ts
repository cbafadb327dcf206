import { NEW_TENANT, Refusal } from '@lockstep/protocol'
import {
  acceptSchema,
  cardSignInSchema,
  foundSchema,
  type Invitation,
  MAX_WRONG_PINS,
  passwordSignInSchema,
  pinSignInSchema,
  placeInToken,
  seatInPin,
  type Whoami,
} from '@lockstep/protocol/accounts'
import type { Person } from '@lockstep/protocol/people'
import { parseWith } from '@lockstep/step-engine'
import { findPaired } from '../devices/credential.ts'
import type { Call } from '../serve/routes.ts'
import type { Site } from '../serve/site.ts'
import { FIRST_TENANT } from '../storage/ids.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { meOf } from './accounts.ts'
import { cardFor, isSameSecret } from './cards.ts'
import { createGuessLimit } from './guess-limit.ts'
import { requireInvitation, spend } from './invitations.ts'
import { addPerson, findPerson, requirePerson } from './people.ts'
import { claimAddress } from './staff-address.ts'

export interface Proved {
  tenant: TenantStore
  person: Person
  classId: string | null
}

export function sendCookies({ request, reply }: Call, cookies: string[]): void {
  // Behind a proxy only the page's own origin shows that it came over HTTPS.
  const secure = request.protocol === 'https' || request.headers.origin?.startsWith('https:')
  reply.removeHeader('set-cookie').header(
    'set-cookie',
    cookies.map((cookie) => (secure ? `${cookie}; Secure` : cookie)),
  )
}

/** Gives the cookies to send. */
export async function signOut({ accounts, news }: Site, call: Call): Promise<string[]> {
  if (!call.caller) return []
  const cookies = await (await accounts.auth()).signOut(call.request.headers.cookie ?? '')
  news.emit('signed-out', { personId: call.caller.person.id, sessionId: call.caller.session.id })
  return cookies
}

/** Whoever was signed in on this browser before is signed out. */
export async function admit(site: Site, call: Call, { tenant, person, classId }: Proved): Promise<Whoami> {
  await signOut(site, call)
  const paired = await findPaired(site.tenants, call.request.headers.cookie)
  sendCookies(call, await (await site.accounts.auth()).admit(person.id, classId, paired?.device.id))
  await tenant.write((rows) => rows.audit({ type: 'signed-in', actorId: person.id, detail: classId ?? '' }))
  return { me: await meOf({ person, tenant, session: { classId } }) }
}

async function traineeAt(
  { tenants, accounts }: Site,
  code: string,
  seat: number,
  holds: 'pin' | 'token',
  given: string,
): Promise<Proved | null> {
  const tenant = await tenants.ofClassCode(code)
  const place = await tenant?.read
    .select('enrolments')
    .innerJoin('classes', (join) =>
      join.onRef('classes.tenant_id', '=', 'enrolments.tenant_id').onRef('classes.id', '=', 'class_id'),
    )
    .selectAll('enrolments')
    .where((eb) => eb.and({ code, seat }))
    .where('left_at', 'is', null)
    .where('archived_at', 'is', null)
    .executeTakeFirst()
  if (!tenant || !place || !isSameSecret(given, cardFor(accounts.secret, code, place)[holds])) return null
  const person = await findPerson(tenant.read, place.person_id)
  // A PIN is too short to guard what staff can see.
  return person?.active && person.role === 'trainee' ? { tenant, person, classId: place.class_id } : null
}

async function staffWith({ tenants, accounts }: Site, email: string, password: string): Promise<Proved | null> {
  const found = await tenants.staffWith(email)
  if (!(await (await accounts.auth()).isPassword(found?.personId, password)) || !found) return null
  const person = await requirePerson(found.tenant.read, found.personId)
  return person.active ? { tenant: found.tenant, person, classId: null } : null
}

async function found({ tenants }: Site, tenant: TenantStore, token: string, body: unknown): Promise<[Person, string]> {
  const { organisation, name, email, password } = parseWith(foundSchema, body)
  // What was set for guests is the first tenant's own. Another company has other contacts, and has signed nothing.
  const settings = tenant.tenantId === FIRST_TENANT ? await tenants.guests.settings() : NEW_TENANT
  const admin = await claimAddress(tenants, { email }, () =>
    tenants.found(tenant.tenantId, organisation, settings, async (rows) => {
      await spend(rows, token)
      const person = await addPerson(rows, { role: 'admin', name, email })
      await rows.audit({ type: 'tenant-founded', actorId: person.id })
      return person
    }),
  )
  return [admin, password]
}

async function accept(tenant: TenantStore, personId: string, token: string, body: unknown): Promise<[Person, string]> {
  const { password } = parseWith(acceptSchema, body)
  const person = await requirePerson(tenant.read, personId)
  if (!person.active || person.role === 'trainee')
    throw new Refusal('NOT_ALLOWED', 'This account is closed. Ask an admin.')
  await tenant.write(async (rows) => {
    await spend(rows, token)
    await rows.audit({ type: 'password-set', actorId: personId, personId })
  })
  return [person, password]
}

export function addSignInRoutes(site: Site): void {
  const { routes, tenants, accounts } = site
  const pins = createGuessLimit(
    { byAccount: MAX_WRONG_PINS, byAddress: 1000 },
    'scan your card, or ask your instructor',
    { site, name: 'pin' },
  )
  const passwords = createGuessLimit({ byAccount: 10, byAddress: 100 }, 'ask an admin for a link', {
    site,
    name: 'password',
  })
  const admitOr = (call: Call, proved: Proved | null, wrong: string): Promise<Whoami> =>
    proved ? admit(site, call, proved) : Promise.reject(new Refusal('SIGN_IN', wrong))

  routes.get('/api/me', 'anyone', async ({ caller }): Promise<Whoami> => ({ me: caller && (await meOf(caller)) }))
  routes.post('/api/sign-out', 'anyone', async (call): Promise<Whoami> => {
    sendCookies(call, await signOut(site, call))
    return { me: null }
  })
  routes.post('/api/sign-in/password', 'anyone', async (call) => {
    const { email, password } = parseWith(passwordSignInSchema, call.body)
    const proved = await passwords(email, call.request.ip, () => staffWith(site, email, password))
    return admitOr(call, proved, 'The e-mail address or the password is wrong.')
  })
  routes.post('/api/sign-in/pin', 'anyone', async (call) => {
    const { code, pin } = parseWith(pinSignInSchema, call.body)
    const seat = seatInPin(pin)
    const wrong = 'The class code or the PIN is wrong. Check your card.'
    if (seat === 0) throw new Refusal('SIGN_IN', 'A PIN has eight digits. Check your card.')
    return admitOr(
      call,
      await pins(`${code} ${seat}`, call.request.ip, () => traineeAt(site, code, seat, 'pin', pin)),
      wrong,
    )
  })
  // A card's token is too long to guess, so it still works while its PIN is locked.
  routes.post('/api/sign-in/card', 'anyone', async (call) => {
    const { token } = parseWith(cardSignInSchema, call.body)
    const { code, seat } = placeInToken(token)
    return admitOr(
      call,
      await traineeAt(site, code, seat, 'token', token),
      'This card is no longer valid. Ask your instructor for a new one.',
    )
  })

  routes.get('/api/invitations/:token', 'anyone', async ({ params }): Promise<Invitation> => {
    const { tenant, personId } = await requireInvitation(tenants, params.token)
    const person = personId === null ? null : await requirePerson(tenant.read, personId)
    return { person: person && { name: person.name, email: person.email } }
  })
  routes.post('/api/invitations/:token', 'anyone', async (call) => {
    const { token } = call.params
    const { tenant, personId } = await requireInvitation(tenants, token)
    const [person, password] = await (personId === null
      ? found(site, tenant, token, call.body)
      : accept(tenant, personId, token, call.body))
    await (await accounts.auth()).setPassword(person.id, password)
    await accounts.signOutEverywhere(person.id)
    return admit(site, call, { tenant, person, classId: null })
  })
}
