import type { ClassState, HelpCall, RoomState, Seat } from '@lockstep/protocol/live'
import { canAttend, membersOf } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { callsIn } from './calls.ts'
import { Feed } from './feed.ts'
import { type Desk, roomStateOf, unreadMessages } from './messages.ts'
import { pauseOf } from './pauses.ts'
import { Screens } from './screens.ts'
import { sittingBegan } from './sitting.ts'

/** Who is connected, and the three things that sockets follow. */
export interface Live {
  screens: Screens
  classes: Feed<{ tenant: TenantStore; classId: string }, ClassState>
  calls: Feed<TenantStore, HelpCall[]>
  desks: Feed<Desk, RoomState>
}

export const CLASS_ROOM = 'class/'
export const roomOfClass = ({ tenantId }: TenantStore, classId: string): string => `${CLASS_ROOM}${tenantId}/${classId}`

export function startLive(site: Site): Live {
  const screens = new Screens(site.sockets.peers, (classId) => live.classes.refresh(classId))

  async function classStateOf({ read }: TenantStore, classId: string): Promise<ClassState> {
    const members = (await membersOf(read, classId)).filter(canAttend)
    // Someone who closed the lid yesterday has not lost their connection.
    const signedIn = new Set(await (await site.accounts.auth()).signedInTo(classId, sittingBegan()))
    const counts = await unreadMessages(read)
      .select(({ fn }) => ['person_id', fn.countAll<number>().as('count')])
      .where('class_id', '=', classId)
      .groupBy('person_id')
      .execute()
    const unread = new Map(counts.map(({ person_id, count }) => [person_id, count]))
    const online = screens.in(classId)
    const seats = members.map(
      ({ person: { id, name } }): Seat => ({
        personId: id,
        name,
        link: online.has(id) ? 'online' : signedIn.has(id) ? 'lost' : 'out',
        runId: online.get(id)?.runId ?? null,
        unread: unread.get(id) ?? 0,
      }),
    )
    return { classId, ...(await pauseOf(read, classId)), seats }
  }

  const live: Live = {
    screens,
    classes: new Feed(site, {
      event: 'class:state',
      roomOf: ({ tenant, classId }) => roomOfClass(tenant, classId),
      keysOf: ({ classId }) => [classId],
      read: ({ tenant, classId }) => classStateOf(tenant, classId),
      // Sessions begin and expire with no socket to say so.
      drifts: () => true,
    }),
    calls: new Feed(site, {
      event: 'calls:state',
      roomOf: ({ tenantId }) => `calls/${tenantId}`,
      keysOf: ({ tenantId }) => [tenantId],
      read: ({ read }) => callsIn(read),
      // A call for help must be seen even if all news of it is lost.
      drifts: () => true,
    }),
    desks: new Feed(site, {
      event: 'room:state',
      roomOf: ({ personId, classId }) => `desk/${classId}/${personId}`,
      keysOf: ({ personId, classId }) => [personId, classId],
      read: roomStateOf,
      drifts: ({ calling }) => calling,
    }),
  }
  return live
}
