import { Refusal } from '@lockstep/protocol'
import { type RunNews, watchSchema } from '@lockstep/protocol/replay'
import { packTrail, type TrailStored, trailChunkSchema } from '@lockstep/protocol/trail'
import { parseWith, verdictOf } from '@lockstep/step-engine'
import { causeOf } from '../content/documents.ts'
import type { OpenRun } from '../runs/open-run.ts'
import { opened } from '../runs/run-events.ts'
import type { Site } from '../serve/site.ts'
import type { Client } from '../serve/sockets.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { conversationOf } from './conversation.ts'
import { requireRun, resultsOf } from './stored-runs.ts'
import { addToTrail, readChunk, trailOf } from './trails.ts'

const MAX_WATCHED = 50

const roomOf = ({ tenantId }: TenantStore, runId: string): string => `watch/${tenantId}/${runId}`

/** Takes in trails, and passes all that is committed of a run to the staff who are watching it. */
export function addWatching({ sockets, news, report }: Site): void {
  const { io } = sockets
  const tell = (tenant: TenantStore, told: RunNews): void =>
    void io.to(roomOf(tenant, told.runId)).emit('run:news', told)
  const isWatched = (tenant: TenantStore, runId: string): boolean => io.sockets.adapter.rooms.has(roomOf(tenant, runId))
  const storing = new WeakSet<Client>()

  sockets.on('run:watch', 'staff', async (message, client): Promise<RunNews> => {
    const { tenant, socket } = client
    const { runId, seq, line, trailMs } = parseWith(watchSchema, message)
    await requireRun(client, runId)
    if (
      [...socket.rooms].filter((room) => room.startsWith('watch/') && room !== roomOf(tenant, runId)).length >=
      MAX_WATCHED
    )
      throw new Refusal('TOO_MANY_REQUESTS', `One connection watches ${MAX_WATCHED} runs at most; leave one first`)
    // Joined before anything is read, so that whatever the answer lacks comes as news.
    await socket.join(roomOf(tenant, runId))
    const results = resultsOf(await requireRun(client, runId))
    const actions = await tenant.actions(runId, seq)
    const said = await conversationOf(tenant.read, runId, line)
    return { runId, actions, ...said, trail: await trailOf(tenant.read, runId, trailMs), results }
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
    const { state } = opened(client, runId)
    if (storing.has(client)) throw new Refusal('TOO_MANY_REQUESTS', 'Send the next piece of trail after an answer')
    const points = readChunk(trail).filter(({ atMs }) => !state.ending || atMs <= state.atMs)
    storing.add(client)
    const fresh = await client.tenant
      .write((rows) => addToTrail(rows, runId, points))
      .finally(() => storing.delete(client))
    if (fresh?.[0]) tell(client.tenant, { runId, trail: packTrail(fresh) })
    return { full: fresh === null }
  })

  news.on('actions-stored', ({ run: { store, state }, actions }) => {
    const { header, attempts, findings } = state
    const verdict = verdictOf(state)
    const results = verdict && { verdict, attempts: [...attempts], findings: [...findings] }
    tell(store, { runId: header.runId, actions, results })
  })

  async function tellLines({ store: tenant, state, transcript }: OpenRun, count: number): Promise<void> {
    const { runId } = state.header
    const afterLine = Math.max(0, transcript.length - count)
    if (!isWatched(tenant, runId)) return
    try {
      tell(tenant, { runId, ...(await conversationOf(tenant.read, runId, afterLine)) })
    } catch (error) {
      report(`A conversation could not be passed on: ${causeOf(error)}`)
    }
  }
  // A turn is two lines at most.
  news.on('turn-stored', ({ run }) => tellLines(run, 2))
  news.on('message-stored', ({ run }) => tellLines(run, 0))
}
