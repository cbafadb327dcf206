import { type CallWords, dismissSchema, type HelpCall, noticeSchema, pauseSchema } from '@lockstep/protocol/live'
import { parseWith } from '@lockstep/step-engine'
import { requireClass } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { acknowledge, callsIn, requireCall, wordsOf } from './calls.ts'
import { type Live, startLive } from './feeds.ts'
import { awaitingRuns, carryMessagesInto, dismiss, sendMessage } from './messages.ts'
import { setPaused } from './pauses.ts'
import { addTileEvents } from './tile-events.ts'

function addRoom({ routes, sockets, news }: Site, { screens, classes, desks }: Live): void {
  const { peers } = sockets
  const refresh = (classId: string, whose = classId): Promise<unknown> =>
    Promise.all([desks.refreshEverywhere(whose), classes.refreshEverywhere(classId)])
  const show = (classId: string, personIds: string[]): Promise<unknown> =>
    Promise.all([classes.refresh(classId), ...personIds.map((personId) => desks.refresh(personId))])

  /** Only the server that a run is played on knows how far it has got, so that one puts a message in its place. */
  async function carryMessages(classId: string): Promise<void> {
    const playing = screens.playingIn(classId)
    const [any] = playing.values()
    for (const personId of any ? await awaitingRuns(any.store.read, classId) : []) {
      const run = playing.get(personId)
      if (run && (await carryMessagesInto(run))) news.emit('message-stored', { run })
    }
  }
  peers.on('message-sent', async ({ classId, personIds }) => {
    // First, since a message that has been dismissed is not carried.
    await carryMessages(classId)
    await show(classId, personIds)
  })
  peers.whenBehind(async () => {
    for (const classId of screens.classIds()) await carryMessages(classId)
  })

  routes.post('/api/classes/:classId/messages', 'staff', async ({ tenant, person, params, body }) => {
    const { id } = await requireClass(tenant.read, params.classId)
    const message = { ...parseWith(noticeSchema, body), classId: id, actorId: person.id }
    const playing = screens.playingIn(id)
    const to = await tenant.write((rows) => sendMessage(rows, message, playing))
    for (const [personId, run] of playing) if (to.includes(personId)) news.emit('message-stored', { run })
    peers.tell('message-sent', { classId: id, personIds: to })
    await show(id, to)
    return { sent: to.length }
  })
  routes.put('/api/classes/:classId/pause', 'staff', async ({ tenant, person, params, body }) => {
    const { id } = await requireClass(tenant.read, params.classId)
    const { paused } = parseWith(pauseSchema, body)
    await tenant.write((rows) => setPaused(rows, id, paused, person.id))
    await refresh(id)
    return { paused }
  })

  sockets.on('room:join', 'trainee', async (_, { socket, tenant, person, session }) => {
    await desks.join(socket, { tenant, personId: person.id, classId: session.classId ?? '' })
    return {}
  })
  sockets.on('room:dismiss', 'trainee', async (message, { tenant, person, session }) => {
    const { noticeId } = parseWith(dismissSchema, message)
    await tenant.write((rows) => dismiss(rows, person.id, noticeId))
    await refresh(session.classId ?? '', person.id)
    return {}
  })
}

function addCalls({ routes, sockets, news }: Site, { calls, desks }: Live): void {
  const refresh = (tenant: TenantStore, callerId: string): Promise<unknown> =>
    Promise.all([calls.refreshEverywhere(tenant.tenantId), desks.refreshEverywhere(callerId)])

  routes.get('/api/escalations', 'staff', ({ tenant }): Promise<HelpCall[]> => callsIn(tenant.read))
  routes.get(
    '/api/escalations/:escalationId/words',
    'staff',
    async ({ tenant, person, params }): Promise<CallWords> => {
      const { personId, parts } = await requireCall(tenant.read, params.escalationId)
      const event = { type: 'call-read', detail: params.escalationId, actorId: person.id, personId }
      await tenant.write((rows) => rows.audit(event))
      return wordsOf(tenant.read, parts)
    },
  )
  routes.post('/api/escalations/:escalationId/acknowledge', 'staff', async ({ tenant, person, params }) => {
    await refresh(tenant, await tenant.write((rows) => acknowledge(rows, params.escalationId, person.id)))
  })

  sockets.on('calls:watch', 'staff', async (_, { socket, tenant }) => {
    await calls.join(socket, tenant)
    return {}
  })
  sockets.on('clock:read', 'staff', async () => ({ now: Date.now() }))
  news.on('call-raised', ({ run }) => !run.store.isGuests && refresh(run.store, run.owner))
}

export function addLiveClass(site: Site): void {
  const live = startLive(site)
  for (const add of [addTileEvents, addRoom, addCalls]) add(site, live)
}
