import { EventEmitter } from 'node:events'
import WebSocket from 'ws'
import { connect } from '../../../packages/coach-hud/src/socket.ts'

/** The page's own socket, never opened. Its handshake, patience and back-off are used here. */
const page = connect({ personId: '' }, 'http://127.0.0.1', false)

/**
 * As much of socket.io's client as a run needs, at a fraction of its cost, since the load shares the server's cores.
 * Its frames are those of the socket.io protocol, version 5.
 */
export class LeanSocket extends EventEmitter {
  connected = false
  #backoff = Object.assign(Object.create(Object.getPrototypeOf(page.io.backoff)), page.io.backoff)
  #awaited = new Map()
  #sent = 0
  #ws
  #retry

  constructor(url, { id, cookie }) {
    super().setMaxListeners(0)
    Object.assign(this, { url: `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`, id, cookie })
    this.#open()
  }

  #open() {
    const options = { handshakeTimeout: page.io.timeout(), perMessageDeflate: false, skipUTF8Validation: true }
    this.#ws = new WebSocket(this.url, { ...options, headers: { cookie: this.cookie } })
      .on('message', (frame) => this.#read(frame.toString()))
      .on('error', () => {})
      .on('close', () => this.#lost())
  }

  #read(frame) {
    if (frame.startsWith('43')) {
      const body = frame.indexOf('[')
      const id = Number(frame.slice(2, body))
      const { resolve, timer } = this.#awaited.get(id) ?? {}
      this.#awaited.delete(id)
      clearTimeout(timer)
      resolve?.(JSON.parse(frame.slice(body))[0])
    } else if (frame === '2') this.#ws.send('3')
    else if (frame.startsWith('0')) this.#ws.send(`40${JSON.stringify({ ...page.auth, personId: this.id })}`)
    else if (frame.startsWith('40')) {
      this.connected = true
      this.#backoff.reset()
      this.emit('connect')
    } else if (/^4[14]/.test(frame)) this.emit('turned-away', new Error(`A trainee was turned away: ${frame}`))
  }

  #lost() {
    const was = this.connected
    this.connected = false
    for (const { reject, timer } of this.#awaited.values()) {
      clearTimeout(timer)
      reject(new Error('The connection was lost'))
    }
    this.#awaited.clear()
    this.#retry = setTimeout(() => this.#open(), this.#backoff.duration())
    if (was) this.emit('disconnect')
  }

  timeout(ms) {
    const emitWithAck = (event, message) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`${event} had no answer in ${ms} ms`)), ms)
        this.#awaited.set(++this.#sent, { resolve, reject, timer })
        this.#ws.send(`42${this.#sent}${JSON.stringify([event, message])}`)
      })
    return { emitWithAck }
  }

  close() {
    this.connected = false
    clearTimeout(this.#retry)
    for (const { timer } of this.#awaited.values()) clearTimeout(timer)
    this.#ws.removeAllListeners('close').terminate()
  }
}
