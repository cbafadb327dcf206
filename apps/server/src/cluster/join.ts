import type { Site } from '../serve/site.ts'
import { redirectStrayPolls } from './polling.ts'
import { shareMedia } from './share-folder.ts'

/** It replaces socket.io's adapter, so it comes before any feature. A server on SQLite loads none of that. */
export async function joinPeers({ db, dataDir, sockets: { io, peers } }: Site): Promise<void> {
  const { pool } = db
  if (!pool) return
  await shareMedia(db, dataDir)
  const { openPost } = await import('./post.ts')
  peers.join((reader) => openPost(io, pool, reader))
  redirectStrayPolls(io, peers)
}
