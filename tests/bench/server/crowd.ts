import { setTimeout as sleep } from 'node:timers/promises'
import { Player } from './player.ts'
import { usageOf } from './sites.ts'

const ACTION_EVERY_MS = 2000
const HINT_EVERY_MS = 20_000
const ARRIVING_AT_ONCE = 100
const GIVE_UP_MS = 60_000

/** The same scatter in every run. Unlike an even spacing, it has the clumps of people who act independently. */
function scatter(seed) {
  let state = seed
  return () => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
}

/** Gives a function that calls `act` for each player whose turn has come, with the time when it came. */
function rota(players, everyMs, random, act) {
  const turns = players.map((player) => ({ player, atMs: random() * everyMs })).sort((a, b) => a.atMs - b.atMs)
  const began = performance.now()
  let taken = 0
  return (now) => {
    for (; ; taken++) {
      const { player, atMs } = turns[taken % turns.length]
      const due = began + Math.floor(taken / turns.length) * everyMs + atMs
      if (due > now) return
      act(player, due)
    }
  }
}

/** Trainees who keep their own time whatever the server does, so that a stall counts against all whom it delays. */
export class Crowd {
  players = []
  #random = scatter(20_000_003)
  #failure = Promise.withResolvers()
  #samples = null
  #clock

  constructor(site) {
    this.site = site
    this.#failure.promise.catch(() => {})
  }

  /** Resolves with false if time runs out, and rejects at the first refusal. */
  async #within(ms, work) {
    const timer = new AbortController()
    const late = sleep(ms, false, { signal: timer.signal })
    return Promise.race([this.#failure.promise, late, work.then(() => true)]).finally(() => timer.abort())
  }

  /** Each starts somewhere in a run, so that runs begin and end at their natural rate from the first second. */
  async arrive(people, scripts) {
    const random = this.#random
    const nextScript = () => scripts[Math.floor(random() * scripts.length)]
    const queue = people.values()
    const admit = async () => {
      for (const person of queue) {
        const player = new Player(this.site.url, person, nextScript, this.#failure.reject)
        this.players.push(player)
        for (let done = Math.floor(random() * player.run.actions.length); done > 0; done--) player.acts()
        await player.catchesUp()
      }
    }
    if (!(await this.#within(2 * GIVE_UP_MS, Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, admit)))))
      throw new Error(`Only ${this.players.length} trainees could connect`)
  }

  /** Gives the function that ends a sample. One that has not ended counts as long as it has waited. */
  #sample(kind, due) {
    const sample = { due, ended: null }
    this.#samples?.[kind].push(sample)
    return () => {
      sample.ended = performance.now()
    }
  }

  play() {
    const rotas = [
      rota(this.players, ACTION_EVERY_MS, this.#random, (player, due) => player.acts(this.#sample('actions', due))),
      rota(this.players, HINT_EVERY_MS, this.#random, (player, due) =>
        player.asksForHint().then(this.#sample('hints', due), () => {}),
      ),
    ]
    this.#clock = setInterval(() => {
      for (const takeTurns of rotas) takeTurns(performance.now())
    }, 1)
  }

  wait(ms) {
    return this.#within(ms, new Promise(() => {}))
  }

  async #until(ms, isDone) {
    for (const end = performance.now() + ms; !isDone() && performance.now() < end; ) await this.wait(50)
  }

  /** The times from when each action and hint was due until it was answered, and what the server spent. */
  async measure(ms) {
    const samples = { actions: [], hints: [] }
    const before = await usageOf(this.site)
    this.#samples = samples
    await this.wait(ms)
    this.#samples = null
    const { cpuUs, peakMB } = await usageOf(this.site)
    await this.#until(ms, () => [...samples.actions, ...samples.hints].every(({ ended }) => ended !== null))
    const times = (kind) => samples[kind].map(({ due, ended }) => (ended ?? performance.now()) - due)
    return { actions: times('actions'), hints: times('hints'), cores: (cpuUs - before.cpuUs) / 1000 / ms, peakMB }
  }

  /** The seconds from a kill until the last has caught up. They play on meanwhile. */
  async outlastRestart() {
    const began = performance.now()
    const lost = this.players.map(({ socket }) => new Promise((resolve) => socket.once('disconnect', resolve)))
    await Promise.all([this.site.kill(), ...lost])
    const caughtUp = this.players.map((player) => player.catchesUp())
    await this.site.start()
    await this.#within(GIVE_UP_MS, Promise.all(caughtUp))
    return (performance.now() - began) / 1000
  }

  /** Stops play, and checks that the database holds every action that was acknowledged. */
  async finish() {
    clearInterval(this.#clock)
    const unanswered = () => this.players.flatMap(({ runs }) => [...runs].flatMap((run) => run.unanswered)).length
    await this.#until(GIVE_UP_MS / 4, () => unanswered() === 0)
    const made = this.players.reduce((sum, player) => sum + player.made, 0)
    const fewest = made - unanswered()
    const [{ stored }] = this.site.sql('select sum(n) as stored from (select max(seq) n from actions group by run_id)')
    if (stored < fewest || stored > made) throw new Error(`${made} actions were made, and ${stored} are stored`)
  }

  leave() {
    clearInterval(this.#clock)
    for (const player of this.players) player.leave()
  }
}
