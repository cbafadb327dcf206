import { createAdapter } from '@socket.io/postgres-adapter'
import pg from 'pg'
import type { Server } from 'socket.io'
import type { Letter } from './notes.ts'

const EVENT = 'letter'
const GIVE_UP_MS = 5000
/** A server hears its own letters too, one a second at least, so a connection that is this quiet is dead. */
const DEAF_MS = 15_000

export interface Post {
  send(letter: Letter): void
  close(): Promise<void>
}

export interface Reader {
  onLetter(letter: Letter): void
  /** It is listening, for the first time or after a gap. */
  onListening(): void
}

const ignore = (): void => {}

/**
 * Joins socket.io to the other servers on a database. The adapter gets two connections of its own, so that no load on
 * the pool can make a server seem dead, and because it neither handles a connection's errors nor notices a silent one.
 */
export function openPost(io: Server, { options }: pg.Pool, { onLetter, onListening }: Reader): Post {
  const settings = { ...options, connectionTimeoutMillis: GIVE_UP_MS, query_timeout: GIVE_UP_MS }
  const sender = new pg.Pool({ ...settings, min: 0, max: 1 })
  sender.on('error', ignore).on('connect', (client) => client.on('error', ignore))
  let sent: Promise<unknown> = Promise.resolve()
  let listener: pg.Client | undefined
  const hangUp = (): void => void listener?.connection.stream.destroy()
  const deaf = setInterval(hangUp, DEAF_MS).unref()
  let isClosed = false

  async function connect(): Promise<object> {
    listener?.removeAllListeners('end')
    hangUp()
    // A refusal would only make the adapter try again.
    if (isClosed) return new Promise(ignore)
    const client = new pg.Client(settings)
    listener = client
    client.on('error', ignore).on('notification', () => deaf.refresh())
    await client.once('notification', onListening).connect()
    return Object.assign(client, { release: ignore })
  }
  function query(text: string, values?: unknown[]): Promise<unknown> {
    const done = sender.query(text, values)
    sent = done.catch(ignore)
    return done
  }

  // PostgreSQL refuses a notification of 8,000 bytes, which the adapter would send.
  io.adapter(createAdapter({ connect, query } as unknown as pg.Pool, { payloadThreshold: 7900 }))
  io.on(EVENT, onLetter)
  return {
    send: (letter) => void io.serverSideEmit(EVENT, letter),
    async close() {
      isClosed = true
      clearInterval(deaf)
      await io.sockets.adapter.close()
      listener?.removeAllListeners('end')
      hangUp()
      await sent
      await sender.end()
    },
  }
}
