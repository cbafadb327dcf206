import type { Me } from '@lockstep/protocol/accounts'
import type { Person } from '@lockstep/protocol/people'
import { type PairedDevice, requirePaired } from '../devices/credential.ts'
import type { News } from '../serve/news.ts'
import type { Database } from '../storage/database.ts'
import { SAMPLE_TENANT } from '../storage/ids.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import type { Tenants } from '../storage/tenants.ts'
import type { Auth, Place, Session } from './auth.ts'
import { findPerson } from './people.ts'

const SESSIONS_AT_ONCE = 500

/** Whoever a request comes from, and the only tenant that it can reach. */
export interface Caller {
  person: Person
  tenant: TenantStore
  session: Session
}

export async function describeTenant(tenant: TenantStore): Promise<Me['tenant']> {
  return { id: tenant.tenantId, name: await tenant.name(), sample: tenant.tenantId === SAMPLE_TENANT }
}

export async function meOf({
  person,
  tenant,
  session,
}: Pick<Caller, 'person' | 'tenant'> & { session: Pick<Session, 'classId'> }): Promise<Me> {
  const joined = await tenant.read
    .select('classes')
    .select(['id', 'name'])
    .where('id', '=', session.classId ?? '')
    .executeTakeFirst()
  return { person, tenant: await describeTenant(tenant), class: joined ?? null }
}

export class Accounts {
  readonly secret: string
  readonly #db: Database
  readonly #tenants: Tenants
  readonly #news: News
  #auth: Promise<Auth> | undefined

  constructor(db: Database, tenants: Tenants, news: News, secret: string) {
    this.#db = db
    this.#tenants = tenants
    this.#news = news
    this.secret = secret
  }

  /** The library takes most of a second to load, which a server with only guests never spends. */
  auth(): Promise<Auth> {
    this.#auth ??= import('./auth.ts').then(({ startAuth }) => startAuth(this.#db.read, this.secret))
    return this.#auth
  }

  async callerOf(cookie: string | undefined): Promise<Caller | null> {
    const session = cookie?.includes('lockstep.session_token=') ? await (await this.auth()).sessionOf(cookie) : null
    const tenant = session && (await this.#tenants.ofPerson(session.personId))
    const person = session && tenant && (await findPerson(tenant.read, session.personId))
    return session && tenant && person?.active ? { person, tenant, session } : null
  }

  /** Those of these sessions that are over. It asks about thousands at once, which better-auth cannot. */
  async endedAmong(sessionIds: readonly string[]): Promise<Set<string>> {
    const ended = new Set(sessionIds)
    const sessions = this.#db.read.withTables<{ auth_sessions: { id: string } }>().selectFrom('auth_sessions')
    for (let from = 0; from < sessionIds.length; from += SESSIONS_AT_ONCE) {
      const some = sessionIds.slice(from, from + SESSIONS_AT_ONCE)
      for (const { id } of await sessions.select('id').where('id', 'in', some).execute()) ended.delete(id)
    }
    return ended
  }

  requirePaired(cookie: string | undefined): Promise<PairedDevice> {
    return requirePaired(this.#tenants, cookie)
  }

  /** Ends their sessions and closes their sockets. Call it after any change to what they may do. */
  async signOutEverywhere(personId: string): Promise<void> {
    await (await this.auth()).endSessions(personId)
    this.#news.emit('signed-out', { personId })
  }

  /** Leaves alone anyone who is at work in another class. */
  signOutOfClass(classId: string, personId?: string): Promise<void> {
    return this.#signOutOf({ classId, ...(personId && { userId: personId }) })
  }

  /** Closes its sockets and signs out whoever is on it. Call it once its credential is revoked or replaced. */
  cutOffDevice(deviceId: string): Promise<void> {
    this.#news.emit('device-cut-off', { deviceId })
    return this.#signOutOf({ deviceId })
  }

  async #signOutOf(place: Place): Promise<void> {
    for (const { id, userId } of await (await this.auth()).endSessionsOf(place))
      this.#news.emit('signed-out', { personId: userId, sessionId: id })
  }

  /** Removes their password too. */
  async forget(personId: string): Promise<void> {
    await this.signOutEverywhere(personId)
    await (await this.auth()).forget(personId)
  }
}
