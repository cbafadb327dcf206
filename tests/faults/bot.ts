import { setTimeout as after } from 'node:timers/promises'
import { replay } from '@lockstep/step-engine'
import { scriptOf } from '../../apps/server/src/demo/bot.ts'
import { Dice } from '../../apps/server/src/demo/dice.ts'
import { BareBrowser } from '../support/bare-browser.ts'
import { isPlayed } from './ledger.ts'

const QUESTIONS = ['what is a hasp for', 'why do I bleed the line', 'who keeps the key', 'what does the tag do']
/** Most runs pass. The rest end in each of the other ways. */
const SLIPS = [{}, {}, {}, { forgets: 'tagged' }, { reachesInAt: 'locked', givesUp: true }, { stuckAt: 'locked' }]
/** A longer step of the page's clock would be taken for a sleep. */
const LONGEST_TICK_MS = 5000

/** A signed-in trainee who plays run after run in the real app, and carries on from whatever a fault leaves on screen. */
export class Bot {
  #dice
  #isFinishing = false
  #starting = null
  #asked = 0

  constructor({ name, wire, cookie, seed, ledger, assignment }) {
    Object.assign(this, { name, wire, seed, ledger, assignment })
    this.#dice = new Dice(`${seed} ${name}`)
    this.browser = new BareBrowser(wire.url, cookie)
    ledger.follow(this.browser)
  }

  /** Resolves at the start page, once it has been told to finish. */
  async works() {
    await this.browser.opens()
    while (this.browser.tab.isOpen && !this.#step(this.browser.tab)) await after(this.#pauseMs())
  }

  finish() {
    this.#isFinishing = true
  }

  stop() {
    this.browser.close()
    this.wire.unplug()
  }

  /** A bot that kept its pace with no server would spend the whole test catching up. */
  #pauseMs() {
    const isAlone = this.browser.tab.state.session?.saving.getState().unreachable
    return this.#isFinishing ? 5 : this.#dice.between(20, 160) * (isAlone ? 6 : 1)
  }

  #step(tab) {
    const { session, me, catalogue, resuming, trouble } = tab.state
    if (session) return this.#play(tab, session)
    if (!me || !catalogue || resuming || this.#starting === tab) return false
    const runId = /run\/(.+)/.exec(this.browser.hash)?.[1]
    if (!runId) return this.#isFinishing || this.#begin(tab)
    if (trouble === 'unknownRun') tab.goesTo(this.ledger.letsGoOf(runId) ? '#/' : this.browser.hash)
    return false
  }

  #begin(tab) {
    const { catalogue, online } = tab.state
    const listing = this.#dice.chance(0.75) ? catalogue.scenarios[0] : this.#dice.pick(catalogue.scenarios)
    this.browser.search = `?seed=${this.#dice.between(0, 9999)}`
    this.#starting = tab
    const begun =
      online && this.#dice.chance(0.4)
        ? tab.app.startTask(this.assignment.id, 0)
        : tab.app.beginRun(listing, listing.jobs[0].id, this.#dice.pick(['learn', 'practice', 'exam']))
    begun
      .catch(() => {})
      .then(() => {
        if (this.#starting === tab) this.#starting = null
      })
    return false
  }

  #plan({ scenario, actions: _, formatVersion: __, ...header }) {
    const luck = `${this.seed} ${header.seed}`
    const manner = { luck, clumsiness: 0.3, ...new Dice(luck).pick(SLIPS) }
    const actions = scriptOf(scenario, header, manner).flatMap((beat) => beat.action ?? [])
    // One who was stuck gives up in the end.
    const { seq, atMs } = actions.at(-1)
    if (!replay(scenario, header, actions).ending) actions.push({ seq: seq + 1, atMs, actor: 'trainee', type: 'quit' })
    return this.ledger.plans({ scenario, header, actions, browser: this.browser })
  }

  #play(tab, { runId, run, file, conversation, saving }) {
    const plan = this.ledger.runs.get(runId) ?? this.#plan(file())
    const { thinking, failed } = conversation.store.getState()
    const { status } = run.getState()
    if (failed && !thinking && this.#dice.chance(0.1)) conversation.ask(failed.prompt)
    if (status === 'ended' && !thinking) tab.goesTo('#/')
    if (status === 'ended' || status === 'paused') return false

    const log = file().actions
    const { seq: _, atMs, actor: __, ...intent } = plan.actions[log.filter(isPlayed).length]
    for (let left = atMs - (log.at(-1)?.atMs ?? 0); left > 0; left -= LONGEST_TICK_MS) {
      tab.nowMs += Math.min(left, LONGEST_TICK_MS)
      run.tick()
    }
    run.dispatch(intent)
    if (!thinking && this.#dice.chance(saving.getState().unreachable ? 0.08 : 0.25)) conversation.ask(this.#prompt())
    return false
  }

  /** Each message is unlike any other, so that one which is stored twice can be told. */
  #prompt() {
    if (this.#dice.chance(0.1)) return { trigger: 'instructor' }
    if (this.#dice.chance(0.5)) return { trigger: 'hint' }
    return { trigger: 'message', text: `${this.#dice.pick(QUESTIONS)} (${++this.#asked})` }
  }
}
