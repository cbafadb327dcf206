import { type LiveRun, watchClassSchema } from '@lockstep/protocol/live'
import { parseWith } from '@lockstep/step-engine'
import type { Socket } from 'socket.io'
import { requireClass } from '../classes/classes.ts'
import { causeOf } from '../content/documents.ts'
import type { OpenRun } from '../runs/open-run.ts'
import { inOrder } from '../runs/run-events.ts'
import type { Site } from '../serve/site.ts'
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
  const stored = new StoredRuns()
  /** Read once, when a run is opened, so that an action costs no read. */
  const inherited = new WeakMap<OpenRun, Promise<number>>()
  const failed = (error: unknown): void => report(`The live class missed a change: ${causeOf(error)}`)
  const refresh = (id: string): Promise<void> => classes.refresh(({ classId }) => classId === id)

  function tell({ store, classId }: OpenRun, describe: () => Promise<LiveRun[]>): void {
    const room = classId && roomOfClass(store, classId)
    if (!room || !sockets.io.sockets.adapter.rooms.has(room)) return
    describe().then((runs) => {
      for (const run of runs) sockets.io.to(room).emit('class:run', { classId, run })
    }, failed)
  }

  sockets.on('class:watch', 'staff', (message, client) =>
    inOrder(client, async () => {
      const { tenant, socket } = client
      const { id } = await requireClass(tenant.read, parseWith(watchClassSchema, message).classId)
      unwatch(socket)
      // Joined before the read, so that whatever the read misses arrives as news.
      await classes.join(socket, { tenant, classId: id })
      const playing = [...screens.in(id).values()].flatMap((run) => run?.state ?? [])
      return { runs: await stored.ofClass(tenant, id, playing) }
    }),
  )
  sockets.on('class:unwatch', 'staff', (_, client) =>
    inOrder(client, async () => {
      unwatch(client.socket)
      return {}
    }),
  )

  news.on('connected', ({ client }) => {
    const classId = screens.add(client)
    if (!classId) return
    refresh(classId)
    client.socket.on('disconnect', () => {
      screens.remove(client)
      refresh(classId)
    })
  })
  news.on('class-changed', ({ classId }) => refresh(classId))
  news.on('run-opened', ({ client, run, drive }) => {
    if (!run.classId) return
    inherited.set(
      run,
      inheritedSeqOf(run).catch(() => 0),
    )
    tell(run, () => stored.opened(run.store, run.state))
    if (!drive) return
    screens.play(client, run)
    refresh(run.classId)
    carryMessagesInto(run).then(() => news.emit('message-stored', { run }), failed)
  })
  news.on('actions-stored', ({ run }) =>
    tell(run, async () => {
      const inheritedSeq = (await inherited.get(run)) ?? 0
      return [liveRunOf(run.state, { personId: run.owner, activeAt: Date.now(), inheritedSeq })]
    }),
  )
}
