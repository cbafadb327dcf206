import { deviceTurnSchema } from '@lockstep/coach'
import {
  type Allowance,
  allowanceOf,
  appendSchema,
  coachRequestSchema,
  forBrowser,
  openRunSchema,
  Refusal,
} from '@lockstep/protocol'
import { syncSchema } from '@lockstep/protocol/offline'
import { parseWith } from '@lockstep/step-engine'
import { answer, conversationOf, historyOf, resume } from '../coaching/answer.ts'
import { storeDeviceTurn } from '../coaching/device-turns.ts'
import { createFloodLimit } from '../coaching/flood-limit.ts'
import { createTurnQueue } from '../coaching/turn-queue.ts'
import type { Site } from '../serve/site.ts'
import type { Client } from '../serve/sockets.ts'
import { createDriving, roomOfRun } from './driving.ts'
import { foldIfEnded } from './fold-away.ts'
import { type OpenRun, openRun, storedOf } from './open-run.ts'
import { appendOrCatchUp, turnOrCatchUp } from './overtaken.ts'

const MAX_WAITING = 50
const MAX_OPEN_RUNS = 8

const turnSchema = syncSchema.extend({ turn: deviceTurnSchema })

const queues = new WeakMap<Client, { last: Promise<unknown>; waiting: number }>()

/** A connection's writes are made in the order in which they were sent. */
export async function inOrder<T>(client: Client, work: () => Promise<T>): Promise<T> {
  const queue = queues.get(client) ?? { last: Promise.resolve(), waiting: 0 }
  queues.set(client, queue)
  if (queue.waiting >= MAX_WAITING)
    throw new Refusal('TOO_MANY_REQUESTS', `Over ${MAX_WAITING} messages are waiting; send the next after an answer`)
  queue.waiting++
  const done = queue.last.then(work)
  queue.last = done.catch(() => {}).finally(() => queue.waiting--)
  return done
}

export function opened({ runs }: Client, runId: string): OpenRun {
  const run = runs.get(runId)
  if (!run) throw new Refusal('UNKNOWN_RUN', `The run ${runId} is not open on this connection; send run:open first`)
  return run
}

export function addRunEvents(site: Site): void {
  const { sockets, news } = site
  const [floodLimit, queueTurn, takeOver] = [createFloodLimit(), createTurnQueue(), createDriving(site)]
  const inTurn = <T>(run: OpenRun, turn: () => Promise<T>, allowance: Allowance): Promise<T> =>
    queueTurn(roomOfRun(run.store, run.state.header.runId), () => turnOrCatchUp(run, turn), allowance)

  function foldEarlier({ tenant, runs }: Client): void {
    for (const [id, run] of [...runs].slice(0, -1))
      void queueTurn(roomOfRun(tenant, id), async () => foldIfEnded(run), 'stop')
  }

  sockets.on('run:open', 'anyone', (message, client) =>
    inOrder(client, async () => {
      const { socket, tenant, runs } = client
      const request = parseWith(openRunSchema, message)
      const { runId } = request.header
      const run = await openRun(tenant, { owner: client.owner, classId: client.classId }, request, runs.get(runId))
      runs.delete(runId)
      runs.set(runId, run)
      for (const oldest of [...runs.keys()].slice(0, -MAX_OPEN_RUNS)) {
        runs.delete(oldest)
        socket.leave(roomOfRun(tenant, oldest))
      }
      if (request.drive) foldEarlier(client)
      if (request.drive) await takeOver(client, runId)
      const conversation = request.drive ? await inTurn(run, () => resume(site, run), 'stop') : conversationOf(run)
      news.emit('run-opened', { client, run, drive: request.drive })
      const history = request.drive && request.withHistory ? historyOf(run) : undefined
      return { ...storedOf(run), conversation, history, tenant: forBrowser(await site.settingsOf(tenant)) }
    }),
  )

  sockets.on('run:append', 'anyone', (message, client) =>
    inOrder(client, async () => {
      const { runId, actions } = parseWith(appendSchema, message)
      const run = opened(client, runId)
      const fresh = await appendOrCatchUp(run, actions)
      if (fresh.length > 0) news.emit('actions-stored', { client, run, actions: fresh })
      const stored = storedOf(run)
      if (stored.verdict) foldEarlier(client)
      return stored
    }),
  )

  // A turn waits for the actions sent before it, but no action waits for a turn: a language model can take seconds.
  sockets.on('coach:ask', 'anyone', async (message, client) => {
    const request = parseWith(coachRequestSchema, message)
    await Promise.all([queues.get(client)?.last, floodLimit(client.owner, request.prompt)])
    const run = opened(client, request.runId)
    const lines = await inTurn(run, () => answer(site, run, request), allowanceOf(request.prompt))
    if (lines.length > 0) news.emit('turn-stored', { client, run })
    return { lines, history: request.withHistory ? historyOf(run) : undefined }
  })

  sockets.on('coach:sync', 'anyone', (message, client) =>
    inOrder(client, async () => {
      const { runId, turn } = parseWith(turnSchema, message)
      const run = opened(client, runId)
      const isNew = await inTurn(run, () => storeDeviceTurn(site, run, turn), 'stop')
      if (isNew) news.emit('turn-stored', { client, run })
      return {}
    }),
  )
}
