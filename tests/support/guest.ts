import { randomUUID } from 'node:crypto'
import { io } from 'socket.io-client'
import { Trainee } from './trainee.ts'

export const typed = (text) => ({ trigger: 'message', text })
export const switchTo = (to) => ({ trigger: 'authority', to })

/** One guest with one run, who talks to a server's socket directly and so keeps none of the HUD's rules. */
export class Guest {
  key = randomUUID()
  sockets = []

  constructor(site, kind = 'learn', runId = randomUUID()) {
    this.site = site
    this.runId = runId
    this.trainee = new Trainee(kind, { runId })
  }

  /** Opens the run on a new connection, leaving any older one as it is. */
  async connect({ drive = true } = {}) {
    this.scenarioHash ??= (
      await (await fetch(`${this.site.url}/api/catalogue`, { headers: { cookie: this.visitor?.cookie ?? '' } })).json()
    ).scenarios.find(({ id }) => id === this.trainee.scenario.id).hash
    const auth = { protocolVersion: 1, guestKey: this.key }
    this.socket =
      this.visitor?.socket() ??
      io(this.site.url, { auth, transports: ['websocket'], forceNew: true, reconnection: false })
    this.sockets.push(this.socket)
    const open = { header: this.trainee.header, scenarioHash: this.scenarioHash, drive }
    this.opened = await this.socket.emitWithAck('run:open', open)
    if (!this.opened.ok) throw new Error(this.opened.message)
    return this
  }

  send(actions = this.trainee.log) {
    return this.socket.emitWithAck('run:append', { runId: this.runId, actions })
  }

  ask(prompt, more = {}, socket = this.socket) {
    const request = { requestId: randomUUID(), runId: this.runId, seq: this.trainee.log.length, mode: 'TEXT', prompt }
    return socket.emitWithAck('coach:ask', { ...request, ...more })
  }

  /** Tau's line. It throws on a refusal. */
  async reply(prompt, more) {
    const answer = await this.ask(prompt, more)
    if (!answer.ok) throw new Error(`${answer.code}: ${answer.message}`)
    return answer.lines.at(-1)
  }

  rows(table) {
    return this.site.sql(`select * from ${table} where run_id = ? order by rowid`, this.runId)
  }

  audit() {
    return this.rows('audit_trail').map(({ type, detail }) => `${type} ${detail}`)
  }

  leave() {
    for (const socket of this.sockets.splice(0)) socket.close()
  }
}
