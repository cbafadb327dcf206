import { type LiveRun, watchClassSchema } from '@lockstep/protocol/live'
import { parseWith } from '@lockstep/step-engine'
import type { Socket } from 'socket.io'
import { requireClass } from '../classes/classes.ts'
import { watchedRooms } from '../cluster/watched-rooms.ts'
import { causeOf } from '../content/documents.ts'
import type { OpenRun } from '../runs/open-run.ts'
import { inOrder } from '../runs/run-events.ts'
import type { Site } from '../serve/site.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { CLASS_ROOM, type Live, roomOfClass } from './feeds.ts'
import { liveRunOf } from './live-run.ts'
import { carryMessagesInto } from './messages.ts'
import { StoredRuns } from './stored-runs.ts'

function unwatch(socket: Socket): void {
  for (const room of socket.rooms) if (room.startsWith(CLASS_ROOM)) socket.leave(room)
}

async function inheritedSeqOf({ store, state }: OpenRun): Promise<number> {
  const query = store.read.select('runs').select('parent_seq').where('run_id', '=', state.header.runId)
  return (await query.executeTakeFirst())?.parent_seq ?? 0
}

/** What an instructor's tiles are made from. */
export function addTileEvents({ sockets, news, report }: Site, { screens, classes }: Live): void {
  const { io, peers } = sockets
  const stored = new StoredRuns()
  /** Read once for each run that is watched, so that an action costs no read. */
  const inherited = new WeakMap<OpenRun, Promise<number>>()
  const failed = (error: unknown): void => report(`The live class missed a change: ${causeOf(error)}`)
  const show = (room: string, classId: string, run: LiveRun): unknown =>
    io.local.to(room).emit('class:run', { classId, run })

  function runsOf(tenant: TenantStore, classId: string): Promise<LiveRun[]> {
    const shown = [...screens.in(classId).values()]
    const [playing, runIds] = [shown.flatMap(({ run }) => run?.state ?? []), shown.flatMap(({ runId }) => runId ?? [])]
    return stored.ofClass(tenant, classId, playing, runIds)
  }

  const watched = watchedRooms(sockets, CLASS_ROOM, async (room) => {
    const subject = classes.subjectOf(room)
    if (subject) for (const run of await runsOf(subject.tenant, subject.classId)) show(room, subject.classId, run)
  })

  function tell({ store, classId }: OpenRun, describe: () => Promise<LiveRun[]>): void {
    if (!classId) return
    const room = roomOfClass(store, classId)
    if (!watched.isHere(room) && !watched.isElsewhere(room)) return
    describe().then((runs) => {
      for (const run of runs) {
        if (watched.isHere(room)) show(room, classId, run)
        if (watched.isElsewhere(room)) peers.tell('tile-changed', { room, classId, run })
      }
    }, failed)
  }

  async function tileOf(run: OpenRun): Promise<LiveRun[]> {
    const reading = inherited.get(run) ?? inheritedSeqOf(run)
    inherited.set(run, reading)
    const inheritedSeq = await reading.catch((error: unknown) => {
      inherited.delete(run)
      throw error
    })
    return [liveRunOf(run.state, { personId: run.owner, activeAt: Date.now(), inheritedSeq })]
  }

  sockets.on('class:watch', 'staff', (message, client) =>
    inOrder(client, async () => {
      const { tenant, socket } = client
      const { id } = await requireClass(tenant.read, parseWith(watchClassSchema, message).classId)
      unwatch(socket)
      // Joined before the read, so that whatever the read misses arrives as news.
      await classes.join(socket, { tenant, classId: id })
      return { runs: await runsOf(tenant, id) }
    }),
  )
  sockets.on('class:unwatch', 'staff', (_, client) =>
    inOrder(client, async () => {
      unwatch(client.socket)
      return {}
    }),
  )

  peers.on('tile-changed', ({ room, classId, run }) => watched.isHere(room) && show(room, classId, run))
  news.on('connected', ({ client }) => {
    if (!client.caller?.session.classId) return
    screens.note(client)
    client.socket.on('disconnect', () => screens.remove(client))
  })
  news.on('class-changed', ({ classId }) => classes.refreshEverywhere(classId))
  news.on('run-opened', ({ client, run, drive }) => {
    if (!run.classId) return
    tell(run, () => stored.opened(run.store, run.state))
    if (!drive) return
    screens.note(client, run)
    carryMessagesInto(run).then((isCarried) => isCarried && news.emit('message-stored', { run }), failed)
  })
  news.on('actions-stored', ({ run }) => tell(run, () => tileOf(run)))
}
