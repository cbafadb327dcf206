import { Refusal } from '@lockstep/protocol'
import type { FastifyInstance } from 'fastify'
import { refusalOf } from '../serve/refusals.ts'
import type { Client, Sockets } from '../serve/sockets.ts'
import type { Log } from './log.ts'

export type Handle = (message: unknown, client: Client) => Promise<object>
/** Called once for each event, as it is added. What it gives must call `handle` in the order that messages come. */
export type Wrap = (event: string, handle: Handle) => Handle

export function wrapEvents(sockets: Sockets, ...wraps: Wrap[]): Sockets {
  return {
    ...sockets,
    on: (event, access, handler) =>
      sockets.on(
        event,
        access,
        wraps.reduceRight((handle, wrap) => wrap(event, handle), handler as Handle),
      ),
  }
}

/** Each of these is from a fixed list: a route is its pattern, and never the address that was asked for. */
export interface Meter {
  request(method: string, route: string, status: number, ms: number): void
  message(event: string, outcome: string, ms: number): void
}

const METHODS = new Set(['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'])

/** Sees every request and socket message through, so that they can be timed, and waited for. */
export class Traffic {
  meter: Meter | null = null
  readonly #log: Log
  readonly #logsEach: boolean
  #underWay = 0
  /** Set once it takes no more. */
  #onDrained: (() => void) | null = null

  constructor(log: Log) {
    this.#log = log
    this.#logsEach = log.isLevelEnabled('debug')
  }

  get underWay(): number {
    return this.#underWay
  }

  readonly #ended = (): void => {
    if (--this.#underWay === 0) this.#onDrained?.()
  }

  readonly wrap: Wrap = (event, handle) => async (message, client) => {
    // With no answer, a device sends it again on its next connection. A refusal would show as "Not saved".
    if (this.#onDrained) return new Promise(() => {})
    const began = performance.now()
    let outcome = 'ok'
    this.#underWay++
    try {
      return await handle(message, client)
    } catch (error) {
      outcome = refusalOf(error, () => {}).code
      throw error
    } finally {
      const ms = performance.now() - began
      this.meter?.message(event, outcome, ms)
      if (this.#logsEach) this.#log.debug({ event, outcome, ms: Math.round(ms) }, 'message')
      this.#ended()
    }
  }

  /** Its hooks must come before any route. */
  watch(app: FastifyInstance): void {
    app.addHook('onRequest', (request, reply, done) => {
      const began = performance.now()
      const method = METHODS.has(request.method) ? request.method : 'other'
      // A long download is not worth waiting for.
      const writes = method !== 'GET' && method !== 'HEAD'
      if (writes && this.#onDrained) {
        const { code, message } = new Refusal('NOT_SAVED', 'The server is stopping; try again in a moment')
        return void reply.code(503).header('retry-after', 5).send({ code, message })
      }
      if (writes) this.#underWay++
      reply.raw.once('close', () => {
        const [route, status, ms] = [request.routeOptions.url ?? 'none', reply.statusCode, performance.now() - began]
        this.meter?.request(method, route, status, ms)
        if (this.#logsEach) this.#log.debug({ method, route, status, ms: Math.round(ms) }, 'request')
        if (writes) this.#ended()
      })
      done()
    })
  }

  /** Takes no more work, and resolves once what is under way has been answered. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.#onDrained = resolve
      if (this.#underWay === 0) resolve()
    })
  }
}
