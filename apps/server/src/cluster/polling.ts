import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Server } from 'socket.io'
import type { Peers } from './peers.ts'

/**
 * A socket that falls back on polling lives on one server, and a balancer sends its requests to any. The wrong server
 * sends the browser round again, on a new connection. A browser gives up after 20 rounds, and the socket reconnects.
 */
export function redirectStrayPolls({ engine }: Server, peers: Peers): void {
  const generateId = engine.generateId.bind(engine)
  engine.generateId = (request) => peers.id + generateId(request)
  engine.use((request: IncomingMessage, response: ServerResponse, next: () => void) => {
    const { search = '', searchParams } = URL.parse(request.url ?? '', 'http://any') ?? {}
    const sid = searchParams?.get('sid')
    if (!sid || request.headers.upgrade || !peers.ids.some((id) => sid.startsWith(id))) return next()
    const headers = { location: search, connection: 'close', 'cache-control': 'no-store' }
    // Closing on an unread body would reset the connection, and lose the answer.
    request.resume().once('end', () => response.writeHead(307, headers).end())
  })
}
