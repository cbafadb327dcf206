import { once } from 'node:events'
import { setImmediate, setTimeout } from 'node:timers/promises'
import type { Server } from 'socket.io'
import type { Site } from '../serve/site.ts'
import type { Traffic } from './traffic.ts'
import { within } from './within.ts'

/** Longer than a language model may take over a turn. */
const FINISH_WITHIN_MS = 10_000
const SEND_WITHIN_MS = 1000

/** Closing the transport, unlike a disconnect, leaves clients trying to come back. */
async function hangUp(io: Server): Promise<void> {
  // The last answers are still on their way to the connections.
  await setImmediate()
  const closed = [...io.sockets.sockets.values()].map(({ conn }) => {
    const hasClosed = once(conn, 'close')
    // This sends what is queued first, which the engine's own close does not.
    conn.close()
    return hasClosed
  })
  await within(SEND_WITHIN_MS, Promise.all(closed))
  io.engine.close()
}

/** Serves on while a load balancer notices, answers what is under way, and closes every socket. */
export async function finishWork({ sockets, operations, report }: Site, traffic: Traffic): Promise<void> {
  if (operations.drainMs > 0) await setTimeout(operations.drainMs)
  if (!(await within(FINISH_WITHIN_MS, traffic.drain())))
    report(
      `Stopping with work unanswered (requests: ${traffic.underWay}). Devices send their runs again by themselves.`,
    )
  await hangUp(sockets.io)
}
