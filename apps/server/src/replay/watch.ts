import type { Watch as Place, RunNews } from '@lockstep/protocol/replay'
import { unpackTrail } from '@lockstep/protocol/trail'
import type { Caller } from '../accounts/accounts.ts'
import type { Stream } from '../cluster/notes.ts'
import { causeOf } from '../content/documents.ts'
import type { Client } from '../serve/sockets.ts'
import { conversationOf } from './conversation.ts'
import { requireRun, resultsOf } from './stored-runs.ts'
import { trailOf } from './trails.ts'

const RETRY_MS = 2000

export const STREAMS: readonly Stream[] = ['actions', 'lines', 'trail']

/** One connection's place in a run. All it is sent is read from there on, in turn, so nothing is skipped or reordered. */
export class Watch {
  readonly #client: Client & Caller
  readonly #place: Required<Place>
  readonly #report: (message: string) => void
  readonly #due = new Set<Stream>()
  #last: Promise<unknown> = Promise.resolve()
  #isFailing = false
  #isOver = false

  constructor(client: Client & Caller, place: Required<Place>, report: (message: string) => void) {
    this.#client = client
    this.#place = { ...place }
    this.#report = report
  }

  /** All that the watcher lacks. */
  begin(): Promise<RunNews> {
    const first = this.#read(STREAMS)
    this.#last = first.catch(() => this.end())
    return first
  }

  /** Sends what these streams have gained. It never rejects: a read that fails is tried again. */
  follow(streams: readonly Stream[]): Promise<unknown> {
    const isQueued = this.#due.size > 0
    for (const stream of streams) this.#due.add(stream)
    if (!isQueued) this.#last = this.#last.then(() => this.#send())
    return this.#last
  }

  end(): void {
    this.#isOver = true
  }

  async #send(): Promise<void> {
    const streams = [...this.#due]
    this.#due.clear()
    if (this.#isOver) return
    try {
      const news = await this.#read(streams)
      this.#isFailing = false
      if (!this.#isOver) this.#client.socket.emit('run:news', news)
    } catch (error) {
      if (!this.#isFailing) this.#report(`A run could not be passed on to its watcher: ${causeOf(error)}`)
      this.#isFailing = true
      setTimeout(() => this.follow(streams), RETRY_MS).unref()
    }
  }

  async #read(streams: readonly Stream[]): Promise<RunNews> {
    const { tenant } = this.#client
    const { runId, seq, line, trailMs } = this.#place
    // Results are read first, so that they never come before the action that ended the run.
    const results = streams.includes('actions') && { results: resultsOf(await requireRun(this.#client, runId)) }
    const news: RunNews = {
      runId,
      ...(results && { ...results, actions: await tenant.actions(runId, seq) }),
      ...(streams.includes('lines') && (await conversationOf(tenant.read, runId, line))),
      ...(streams.includes('trail') && { trail: await trailOf(tenant.read, runId, trailMs) }),
    }
    Object.assign(this.#place, {
      seq: news.actions?.at(-1)?.seq ?? seq,
      line: news.lastLine ?? line,
      trailMs: (news.trail && unpackTrail(news.trail).at(-1)?.atMs) ?? trailMs,
    })
    return news
  }
}
