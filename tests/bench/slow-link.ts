import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { setTimeout as wait } from 'node:timers/promises'

/** How much one connection sends before another has its turn. */
const TURN_BYTES = 8 * 1460

/** A loopback front whose connections share one downward link, so that workers and sockets are slowed like the page. */
export async function slowLink(port, bitsPerSecond) {
  const sockets = new Set()
  let freeAt = 0
  async function carry(from, to) {
    for await (const chunk of from) {
      for (let start = 0; start < chunk.length; start += TURN_BYTES) {
        const turn = chunk.subarray(start, start + TURN_BYTES)
        // A late timer must not leave the link idle in the middle of what was ready to go.
        freeAt = Math.max(freeAt, start > 0 ? 0 : performance.now()) + (turn.length * 8000) / bitsPerSecond
        const dueMs = freeAt - performance.now()
        if (dueMs >= 1) await wait(dueMs)
        to.write(turn)
      }
    }
    to.end()
  }
  const server = createServer({ noDelay: true }, (client) => {
    const origin = connect({ port, host: '127.0.0.1', noDelay: true })
    sockets.add(client).add(origin)
    client.on('error', () => origin.destroy()).pipe(origin)
    carry(origin, client).catch(() => client.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      for (const socket of sockets) socket.destroy()
      server.close()
    },
  }
}
