import { Refusal } from '@lockstep/protocol'
import { type RunNews, watchSchema } from '@lockstep/protocol/replay'
import { type TrailStored, trailChunkSchema } from '@lockstep/protocol/trail'
import { parseWith } from '@lockstep/step-engine'
import type { Stream } from '../cluster/notes.ts'
import { watchedRooms } from '../cluster/watched-rooms.ts'
import type { OpenRun } from '../runs/open-run.ts'
import { opened } from '../runs/run-events.ts'
import type { Site } from '../serve/site.ts'
import type { Client } from '../serve/sockets.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { requireRun } from './stored-runs.ts'
import { addToTrail, readChunk } from './trails.ts'
import { STREAMS, Watch } from './watch.ts'

const MAX_WATCHED = 50
const WATCH_ROOM = 'watch/'

const roomOf = ({ tenantId }: TenantStore, runId: string): string => `${WATCH_ROOM}${tenantId}/${runId}`

/** Takes in trails, and passes all that is committed of a run to the staff who are watching it, on any server. */
export function addWatching({ sockets, news, report }: Site): void {
  const { peers } = sockets
  const { adapter } = sockets.io.sockets
  /** By room and socket. */
  const watches = new Map<string, Watch>()
  const storing = new WeakSet<Client>()

  function follow(room: string, streams: readonly Stream[]): Promise<unknown> {
    return Promise.all([...(adapter.rooms.get(room) ?? [])].map((id) => watches.get(`${room} ${id}`)?.follow(streams)))
  }
  const watched = watchedRooms(sockets, WATCH_ROOM, (room) => follow(room, STREAMS))

  function tell({ store, state }: OpenRun, stream: Stream): void {
    const room = roomOf(store, state.header.runId)
    if (watched.isElsewhere(room)) peers.tell('run-grew', { room, stream })
    if (watched.isHere(room)) follow(room, [stream])
  }

  function end(room: string, socketId: string): void {
    watches.get(`${room} ${socketId}`)?.end()
    watches.delete(`${room} ${socketId}`)
  }

  sockets.on('run:watch', 'staff', async (message, client): Promise<RunNews> => {
    const { tenant, socket } = client
    const place = parseWith(watchSchema, message)
    const room = roomOf(tenant, place.runId)
    await requireRun(client, place.runId)
    if ([...socket.rooms].filter((other) => other.startsWith(WATCH_ROOM) && other !== room).length >= MAX_WATCHED)
      throw new Refusal('TOO_MANY_REQUESTS', `One connection watches ${MAX_WATCHED} runs at most; leave one first`)
    const watch = new Watch(client, place, report)
    end(room, socket.id)
    if (socket.connected) watches.set(`${room} ${socket.id}`, watch)
    // Joined before anything is read, so that whatever the answer lacks comes as news.
    socket.join(room)
    return watch.begin()
  })

  sockets.on('run:unwatch', 'staff', async (message, client) => {
    const { runId } = parseWith(watchSchema.pick({ runId: true }), message)
    await requireRun(client, runId)
    await client.socket.leave(roomOf(client.tenant, runId))
    return {}
  })

  // It stays out of the connection's queue, so that no action waits behind it.
  sockets.on('run:trail', 'signed-in', async (message, client): Promise<TrailStored> => {
    const { runId, trail } = parseWith(trailChunkSchema, message)
    const run = opened(client, runId)
    if (storing.has(client)) throw new Refusal('TOO_MANY_REQUESTS', 'Send the next piece of trail after an answer')
    const points = readChunk(trail).filter(({ atMs }) => !run.state.ending || atMs <= run.state.atMs)
    storing.add(client)
    const fresh = await client.tenant
      .writeToRun(runId, (rows) => addToTrail(rows, runId, points))
      .finally(() => storing.delete(client))
    if (fresh?.[0]) tell(run, 'trail')
    return { full: fresh === null }
  })

  adapter.on('leave-room', end)
  peers.on('run-grew', ({ room, stream }) => follow(room, [stream]))
  news.on('actions-stored', ({ run }) => tell(run, 'actions'))
  news.on('turn-stored', ({ run }) => tell(run, 'lines'))
  news.on('message-stored', ({ run }) => tell(run, 'lines'))
  // A run is opened again after a failed write, which may have been committed all the same.
  news.on('run-opened', ({ run }) => {
    for (const stream of STREAMS) tell(run, stream)
  })
}
