import { setTimeout as sleep } from 'node:timers/promises'
import { type Answer, PROTOCOL_VERSION, Refusal } from '@lockstep/protocol'
import type { RoomState } from '@lockstep/protocol/live'
import { MAX_CHUNK_POINTS, packTrail } from '@lockstep/protocol/trail'
import { io, type Socket } from 'socket.io-client'
import { runsOf } from '../assignments/standing.ts'
import type { Member } from '../classes/classes.ts'
import { type BotRun, requestOf, takeUp } from './bot-run.ts'
import { mannerOf, PLAYING_SEATS } from './lessons.ts'
import type { SampleClass } from './sample-class.ts'

/** For one bot, over every start of the server. */
const MOST_LIVE_RUNS = 60
const TICK_MS = 250
const READING_MS = 8000
const REST_MS = 15_000
const ANSWER_WITHIN_MS = 20_000

/** A bot at a laptop. It plays at a person's pace over a socket, so the server treats it as any trainee. */
class LiveBot {
  readonly #socket: Socket
  readonly #signal: AbortSignal
  #paused = false

  constructor(socket: Socket, signal: AbortSignal) {
    this.#socket = socket
    this.#signal = signal
    socket.on('room:state', ({ paused, notices: [notice] }: RoomState) => {
      this.#paused = paused
      if (notice) setTimeout(() => socket.emit('room:dismiss', { noticeId: notice.id }), READING_MS).unref()
    })
  }

  async send(event: string, message: object): Promise<void> {
    const answer: Answer<object> = await this.#socket.timeout(ANSWER_WITHIN_MS).emitWithAck(event, message)
    if (!answer.ok) throw new Refusal(answer.code, answer.message)
  }

  rest(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.#signal, ref: false })
  }

  /** The first `aheadMs` go up at once, so that bots which start together are at different steps. */
  async play({ header, scenarioHash, actions, beats, trail }: BotRun, aheadMs: number): Promise<void> {
    const { runId } = header
    await this.send('run:open', { header, scenarioHash, drive: true })
    let nowMs = actions.at(-1)?.atMs ?? aheadMs
    let sentPoints = 0
    for (let next = beats[0]; next; next = beats[0]) {
      const points = trail.slice(sentPoints, sentPoints + MAX_CHUNK_POINTS).filter(({ atMs }) => atMs <= nowMs)
      sentPoints += points.length
      if (points.length > 0) await this.send('run:trail', { runId, trail: packTrail(points) })
      else if (next.atMs > nowMs) {
        await this.rest(TICK_MS)
        if (!this.#paused) nowMs += TICK_MS
      } else {
        beats.shift()
        if ('action' in next) await this.send('run:append', { runId, actions: [next.action] })
        else await this.send('coach:ask', requestOf(runId, next))
      }
    }
  }
}

/** A bot that has finished, or is stuck, only keeps its run open. */
async function sit(bot: LiveBot, { tenant }: SampleClass, runId = ''): Promise<void> {
  const run = await tenant.run(runId)
  if (run) await bot.send('run:open', { header: run.header, scenarioHash: run.scenarioHash, drive: true })
  while (run) await bot.rest(REST_MS)
}

async function work(bot: LiveBot, sample: SampleClass, member: Member): Promise<void> {
  const { seat } = member.enrolment
  const id = sample.assignments.today
  await bot.send('room:join', {})
  for (let aheadMs = 20_000 + seat * 3000; id; aheadMs = 0) {
    const runs = await runsOf(sample.tenant.read, [id], member.person.id)
    const unfinished = runs.find(({ verdict }) => !verdict)
    if (!PLAYING_SEATS.includes(seat) || (!unfinished && runs.length >= MOST_LIVE_RUNS))
      return sit(bot, sample, runs.at(-1)?.run_id)
    const task = unfinished?.task ?? (seat + runs.length) % 2
    const run = await takeUp(sample, member, { id, task }, (seed) => mannerOf(seat, `live ${seed}`))
    if (!run) return
    await bot.play(run, aheadMs)
    await bot.rest(REST_MS)
  }
}

/** Signs a bot in, and has it work at today's assignment until it is told to stop, or is refused or cut off. */
export async function playLive(sample: SampleClass, member: Member, url: string, stop: AbortSignal): Promise<void> {
  const { accounts } = sample.site
  const personId = member.person.id
  await accounts.signOutOfClass(sample.id, personId)
  const auth = await accounts.auth()
  const cookie = (await auth.admit(personId, sample.id)).map((header) => header.split(';')[0]).join('; ')
  const socket = io(url, {
    auth: { protocolVersion: PROTOCOL_VERSION, personId },
    extraHeaders: { cookie },
    ...{ transports: ['websocket'], forceNew: true, reconnection: false },
  })
  const cut = new AbortController()
  for (const event of ['disconnect', 'run:taken-over']) socket.on(event, () => cut.abort())
  const signal = AbortSignal.any([stop, cut.signal])
  try {
    await work(new LiveBot(socket, signal), sample, member)
  } catch (error) {
    if (!signal.aborted && !(error instanceof Refusal)) throw error
  } finally {
    socket.close()
  }
  // Only its own session: a newcomer may have signed in with its card.
  await auth.signOut(cookie)
}
