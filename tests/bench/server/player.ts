import { randomUUID } from 'node:crypto'
import { Refusal } from '@lockstep/protocol'
import { RunLink } from '../../../packages/coach-hud/src/run-link.ts'
import { ANSWER_WITHIN_MS, accepted } from '../../../packages/coach-hud/src/socket.ts'
import { LeanSocket } from './lean-socket.ts'

const REJOIN_MS = 2000

/** A signed-in trainee's page: it takes a seat in the room, and keeps its runs stored through the page's own link. */
export class Player {
  /** The runs of which the server lacks something, and the one in play. */
  runs = new Set()
  made = 0
  #seated = false
  #onCaughtUp

  /** `nextScript` gives each run to play. `onRefusal` hears of any answer that is not a success. */
  constructor(url, person, nextScript, onRefusal) {
    Object.assign(this, { nextScript, onRefusal, socket: new LeanSocket(url, person) })
    this.socket.on('turned-away', onRefusal).on('connect', () => this.#onConnect())
    this.#startRun()
  }

  #onTrouble = (error) => error instanceof Refusal && this.onRefusal(error)

  #onConnect() {
    this.#seated = false
    for (const run of this.runs) run.backlog = run.log.length
    this.#join()
  }

  async #join() {
    if (!this.socket.connected) return
    try {
      accepted(await this.socket.timeout(ANSWER_WITHIN_MS).emitWithAck('room:join', {}))
      this.#seated = true
      this.#noteProgress()
    } catch (error) {
      this.#onTrouble(error)
      setTimeout(() => this.#join(), REJOIN_MS).unref()
    }
  }

  #startRun() {
    const { header, scenarioHash, actions } = this.nextScript()
    const run = { actions, log: [], unanswered: [], backlog: null }
    run.link = new RunLink(this.socket, {
      open: {
        header: { ...header, runId: randomUUID() },
        scenarioHash,
        drive: true,
        withHistory: true,
        report: { build: 'bench' },
      },
      log: async () => run.log,
      onStored: (seq) => this.#onStored(run, seq),
      onTrouble: this.#onTrouble,
    })
    this.runs.add(run)
    this.run = run
    run.link.push()
  }

  #onStored(run, seq) {
    while (run.unanswered[0]?.seq <= seq) run.unanswered.shift().done?.()
    if (seq >= run.backlog) run.backlog = null
    if (seq === run.actions.length) {
      run.link.close()
      this.runs.delete(run)
    }
    this.#noteProgress()
  }

  #noteProgress() {
    if (!this.#onCaughtUp || !this.#seated || this.runs.values().some(({ backlog }) => backlog !== null)) return
    this.#onCaughtUp()
    this.#onCaughtUp = undefined
  }

  /** Resolves on the next connection, once it has its seat and all that it had done by then is acknowledged. */
  catchesUp() {
    this.#seated = false
    return new Promise((resolve) => {
      this.#onCaughtUp = resolve
    })
  }

  /** `done` is called once the action is acknowledged. The end of one run begins the next. */
  acts(done) {
    const { actions, log, unanswered, link } = this.run
    unanswered.push({ seq: log.push(actions[log.length]), done })
    this.made++
    link.push()
    if (log.length === actions.length) this.#startRun()
  }

  /** Rejects if the server is away, or takes longer than the page would wait. */
  async asksForHint() {
    const { log, link } = this.run
    const request = { requestId: randomUUID(), seq: log.length, mode: 'TEXT', prompt: { trigger: 'hint' } }
    try {
      if ((await link.ask(request)).length !== 1) this.onRefusal(new Error('A hint was not one line'))
    } catch (error) {
      this.#onTrouble(error)
      throw error
    }
  }

  leave() {
    for (const { link } of this.runs) link.close()
    this.socket.close()
  }
}
