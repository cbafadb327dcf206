import type { Sockets } from '../serve/sockets.ts'

export interface WatchedRooms {
  isHere(room: string): boolean
  isElsewhere(room: string): boolean
}

/**
 * Lets every server know which rooms of one kind have a watcher, so that nothing is sent about the rest. `reread`
 * brings this server's watchers of a room level with the database.
 */
export function watchedRooms(
  { io, peers }: Sockets,
  prefix: string,
  reread: (room: string) => Promise<unknown>,
): WatchedRooms {
  const { adapter } = io.sockets
  const here = new Set<string>()
  adapter.on('create-room', (room: string) => {
    if (!room.startsWith(prefix)) return
    here.add(room)
    peers.state('watched', room, true)
  })
  adapter.on('delete-room', (room: string) => here.delete(room) && peers.state('watched', room, null))
  // What a server commits before it hears of the watcher can be later than what the watcher first read.
  peers.onStated('watched', (room, is) => is && room.startsWith(prefix) && peers.tell('watch-known', { room }))
  peers.on('watch-known', ({ room }) => here.has(room) && reread(room))
  peers.whenBehind(async () => {
    for (const room of here) await reread(room)
  })
  return { isHere: (room) => here.has(room), isElsewhere: (room) => peers.isStated('watched', room) }
}
