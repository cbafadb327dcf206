import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** A loopback cable between a browser and a site, which a test can cut or make one-way. */
export class Wire {
  sockets = new Set()
  isCut = false
  dropsAnswers = false
  /** Not even the far end's hanging up gets through. */
  isSilent = false

  async plugInto(site) {
    this.server = createServer((client) => {
      if (this.isCut) return client.destroy()
      const server = connect(site.port, '127.0.0.1')
      for (const [one, other] of [
        [client, server],
        [server, client],
      ]) {
        this.sockets.add(one)
        one.on('error', () => {}).on('close', () => (this.isSilent && one === server) || other.destroy())
      }
      client.pipe(server)
      server.on('data', (bytes) => this.dropsAnswers || this.isSilent || client.write(bytes))
    }).listen(0, '127.0.0.1')
    await once(this.server, 'listening')
    this.url = `http://127.0.0.1:${this.server.address().port}`
    return this
  }

  cut() {
    this.isCut = true
    for (const socket of this.sockets) socket.destroy()
    this.sockets.clear()
  }

  mend() {
    this.isCut = false
    this.dropsAnswers = false
  }

  unplug() {
    this.cut()
    this.server.close()
  }
}
