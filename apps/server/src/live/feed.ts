import { isDeepStrictEqual } from 'node:util'
import type { Socket } from 'socket.io'
import { causeOf } from '../content/documents.ts'
import type { Site } from '../serve/site.ts'

/** How soon a change is noticed that this process did not make, such as an acknowledgement on the command line. */
const SWEEP_MS = 2000

interface Options<Subject, State> {
  event: string
  roomOf(subject: Subject): string
  read(subject: Subject): Promise<State>
  /** Whether this state could change with no news of it. */
  drifts(state: State): boolean
}

interface Channel<Subject, State> {
  subject: Subject
  /** What its sockets have. Null if they may have nothing, or something stale. */
  sent: State | null
  last: Promise<unknown>
  next: Promise<void> | null
}

/**
 * Keeps sockets level with something in the database. The whole of it is sent on joining and on each change, so there
 * is nothing to miss. Its reads are made one at a time, so an older state never follows a newer one.
 */
export class Feed<Subject, State extends object> {
  readonly #site: Pick<Site, 'sockets' | 'report'>
  readonly #options: Options<Subject, State>
  readonly #channels = new Map<string, Channel<Subject, State>>()

  constructor(site: Pick<Site, 'sockets' | 'report'>, options: Options<Subject, State>) {
    this.#site = site
    this.#options = options
    const sweep = (): void => void this.refresh((_, sent) => sent === null || options.drifts(sent))
    const timer = setInterval(sweep, SWEEP_MS).unref()
    site.sockets.io.httpServer.once('close', () => clearInterval(timer))
  }

  /** Resolves once the socket has been sent the state. */
  async join(socket: Socket, subject: Subject): Promise<void> {
    const room = this.#options.roomOf(subject)
    if (!socket.connected) return
    await socket.join(room)
    const channel = this.#channels.get(room) ?? { subject, sent: null, last: Promise.resolve(), next: null }
    this.#channels.set(room, channel)
    channel.sent = null
    await this.#send(room, channel)
  }

  /** Never rejects: a read that fails is tried again at the next sweep. */
  async refresh(wanted: (subject: Subject, sent: State | null) => boolean): Promise<void> {
    const { rooms } = this.#site.sockets.io.sockets.adapter
    for (const room of this.#channels.keys()) if (!rooms.has(room)) this.#channels.delete(room)
    const due = [...this.#channels].filter(([, { subject, sent }]) => wanted(subject, sent))
    await Promise.allSettled(due.map(([room, channel]) => this.#send(room, channel)))
  }

  #send(room: string, channel: Channel<Subject, State>): Promise<void> {
    const { event, read } = this.#options
    channel.next ??= channel.last.then(async () => {
      channel.next = null
      const state = await read(channel.subject)
      if (!isDeepStrictEqual(state, channel.sent)) this.#site.sockets.io.to(room).emit(event, state)
      channel.sent = state
    })
    channel.last = channel.next.catch((error: unknown) => {
      if (channel.sent) this.#site.report(`The live class could not be read: ${causeOf(error)}`)
      channel.sent = null
    })
    return channel.next
  }
}
