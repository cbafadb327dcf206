import { isDeepStrictEqual } from 'node:util'
import type { Socket } from 'socket.io'
import { causeOf } from '../content/documents.ts'
import type { Site } from '../serve/site.ts'
import { Groups } from './groups.ts'

/** How soon a change is noticed that no server made, such as an acknowledgement on the command line. */
const SWEEP_MS = 2000

interface Options<Subject, State> {
  event: string
  roomOf(subject: Subject): string
  /** The ids of the things whose changes can change its state. */
  keysOf(subject: Subject): string[]
  read(subject: Subject): Promise<State>
  /** Whether this state could change with no news of it. */
  drifts(state: State): boolean
}

interface Channel<Subject, State> {
  room: string
  subject: Subject
  /** What its sockets have. Null if they may have nothing, or something stale. */
  sent: State | null
  last: Promise<unknown>
  next: Promise<void> | null
}

/**
 * Keeps this server's sockets level with something in the database. The whole of it is sent on joining and on each
 * change, so there is nothing to miss. Its reads are made one at a time, so an older state never follows a newer one.
 */
export class Feed<Subject, State extends object> {
  readonly #site: Pick<Site, 'sockets' | 'report'>
  readonly #options: Options<Subject, State>
  readonly #channels = new Map<string, Channel<Subject, State>>()
  readonly #byKey = new Groups<string, Channel<Subject, State>>()
  readonly #drifting = new Set<Channel<Subject, State>>()

  constructor(site: Pick<Site, 'sockets' | 'report'>, options: Options<Subject, State>) {
    const { io, peers } = site.sockets
    this.#site = site
    this.#options = options
    const timer = setInterval(() => this.#sendAll(this.#drifting), SWEEP_MS).unref()
    io.httpServer.once('close', () => clearInterval(timer))
    io.sockets.adapter.on('delete-room', (room: string) => this.#close(room))
    peers.on('feed-changed', ({ event, key }) => event === options.event && this.refresh(key))
    peers.whenBehind(async () => {
      // One by one, so that trainees' actions get their turns at the database.
      for (const channel of [...this.#channels.values()]) await this.#send(channel)
    })
  }

  /** Resolves once the socket has been sent the state. */
  async join(socket: Socket, subject: Subject): Promise<void> {
    const { roomOf, keysOf } = this.#options
    const room = roomOf(subject)
    if (!socket.connected) return
    socket.join(room)
    const channel = this.#channels.get(room) ?? { room, subject, sent: null, last: Promise.resolve(), next: null }
    this.#channels.set(room, channel)
    for (const key of keysOf(subject)) this.#byKey.add(key, channel)
    channel.sent = null
    await this.#send(channel)
  }

  /** What the sockets in this room follow, if there are any. */
  subjectOf(room: string): Subject | undefined {
    return this.#channels.get(room)?.subject
  }

  /** On this server. It never rejects: a read that fails is tried again at the next sweep. */
  refresh(key: string): Promise<unknown> {
    return this.#sendAll(this.#byKey.of(key))
  }

  /** On every server. It resolves when this one's sockets have been told. */
  refreshEverywhere(key: string): Promise<unknown> {
    this.#site.sockets.peers.tell('feed-changed', { event: this.#options.event, key })
    return this.refresh(key)
  }

  #close(room: string): void {
    const channel = this.#channels.get(room)
    if (!channel) return
    this.#channels.delete(room)
    this.#drifting.delete(channel)
    for (const key of this.#options.keysOf(channel.subject)) this.#byKey.delete(key, channel)
  }

  #sendAll(channels: Iterable<Channel<Subject, State>>): Promise<unknown> {
    return Promise.allSettled([...channels].map((channel) => this.#send(channel)))
  }

  #send(channel: Channel<Subject, State>): Promise<void> {
    const { event, read, drifts } = this.#options
    const isOpen = (): boolean => this.#channels.get(channel.room) === channel
    if (channel.next) return channel.next
    const next = channel.last.then(async () => {
      channel.next = null
      const state = isOpen() && (await read(channel.subject))
      if (!state || !isOpen()) return
      if (!isDeepStrictEqual(state, channel.sent)) this.#site.sockets.io.local.to(channel.room).emit(event, state)
      channel.sent = state
      if (drifts(state)) this.#drifting.add(channel)
      else this.#drifting.delete(channel)
    })
    channel.next = next
    channel.last = next.catch((error: unknown) => {
      if (!isOpen()) return
      if (channel.sent) this.#site.report(`The live class could not be read: ${causeOf(error)}`)
      channel.sent = null
      this.#drifting.add(channel)
    })
    return next
  }
}
