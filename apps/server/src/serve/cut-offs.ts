import { Refusal } from '@lockstep/protocol'
import type { Socket } from 'socket.io'
import type { Site } from './site.ts'
import type { Client, Sockets } from './sockets.ts'

/** Closes a connection when its session ends or its device is revoked, on whichever server that happens. */
export function addCutOffs(
  { io, peers }: Pick<Sockets, 'io' | 'peers'>,
  { accounts, news }: Pick<Site, 'accounts' | 'news'>,
  admit: (socket: Socket) => Promise<unknown>,
): void {
  const socketsIn = (room: string): Socket[] =>
    [...(io.sockets.adapter.rooms.get(room) ?? [])].flatMap((id) => io.sockets.sockets.get(id) ?? [])

  /** The database decides, so that a late note cannot cut off someone who has signed in again. */
  async function check(sockets: Socket[]): Promise<void> {
    const clients: Client[] = sockets.map(({ data }) => data.client)
    const ended = await accounts.endedAmong(clients.flatMap(({ caller }) => caller?.session.id ?? []))
    for (const { socket, caller, deviceId } of clients) {
      if (caller && ended.has(caller.session.id)) socket.disconnect(true)
      if (deviceId)
        await admit(socket).catch((error) =>
          error instanceof Refusal ? socket.disconnect(true) : Promise.reject(error),
        )
    }
  }

  function cutOff(room: string): void {
    io.local.in(room).disconnectSockets(true)
    peers.tell('cut-off', { room })
  }

  news.on('connected', ({ client: { socket, caller, owner, deviceId } }) => {
    if (caller) {
      socket.join([`person/${owner}`, `session/${caller.session.id}`])
      const expiry = setTimeout(() => socket.disconnect(true), caller.session.expiresAt - Date.now()).unref()
      socket.on('disconnect', () => clearTimeout(expiry))
    }
    if (deviceId) {
      socket.join([`person/${owner}`, `device/${deviceId}`])
      // If it was revoked during the handshake, the news has passed it by.
      check([socket]).catch(() => socket.conn.close())
    }
  })
  news.on('signed-out', ({ personId, sessionId }) => cutOff(sessionId ? `session/${sessionId}` : `person/${personId}`))
  news.on('device-cut-off', ({ deviceId }) => cutOff(`device/${deviceId}`))
  peers.on('cut-off', ({ room }) => check(socketsIn(room)))
  peers.whenBehind(() => check([...io.sockets.sockets.values()]))
}
