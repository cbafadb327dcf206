import type { Prompt } from '@lockstep/protocol'
import {
  type Action,
  type Deed,
  ERRORS,
  type GoalType,
  type Intent,
  listOf,
  playCarefully,
  type RunHeader,
  type RunState,
  reduce,
  type Scenario,
  startRun,
} from '@lockstep/step-engine'
import { Dice } from './dice.ts'
import { fumbleOf } from './fumbles.ts'

/** How one bot goes about one run. The engine decides what comes of it. */
export interface Manner {
  /** Bots that are otherwise alike differ by this. */
  luck: string
  /** The odds of fumbling a valve, a hasp or a lock. */
  clumsiness: number
  /** It leaves this out. */
  forgets?: GoalType
  /** It reaches into the machine when it should be doing this. */
  reachesInAt?: GoalType
  /** It ends a practice run at a critical act, and does not rewind. */
  givesUp?: boolean
  /** It types this to Tau, part of the way through. */
  asks?: string
  /** It gets no further than this, and calls the instructor. */
  stuckAt?: GoalType
}

/** What a bot does or says next, and when. */
export type Beat = { atMs: number } & ({ action: Action } | { prompt: Prompt; seq: number })

/** A longer wait is skipped over, as a trainee would skip it. */
const LONGEST_STARE_MS = 10_000
const BETWEEN_ACTIONS_MS = 400
const MOST_FUMBLES = 4

const careful = new WeakMap<Scenario, Map<string, Deed[]>>()

function deedsFor(scenario: Scenario, { header, draw }: RunState): Deed[] {
  const known = careful.get(scenario) ?? new Map<string, Deed[]>()
  const faults = draw.faults.map(({ id }) => id)
  const key = [header.job, ...faults].join()
  const deeds = known.get(key) ?? playCarefully(scenario, header.job, faults).deeds
  careful.set(scenario, known.set(key, deeds))
  return deeds
}

/** Follows a careful run of the same machine with the same faults, and strays from it in its own manner. */
class Bot {
  readonly beats: Beat[] = []
  state: RunState
  readonly #manner: Manner
  readonly #dice: Dice
  #atMs = 0
  /** What it has left out, until a mistake reminds it. */
  #owed: Deed[] = []
  #reminded = false

  constructor(start: RunState, manner: Manner) {
    this.state = start
    this.#manner = manner
    this.#dice = new Dice(JSON.stringify(manner))
  }

  play(deeds: Deed[]): void {
    const { forgets, reachesInAt, asks, stuckAt } = this.#manner
    const first = (goal: GoalType | undefined): Deed | undefined =>
      deeds.find((deed) => goal && deed.goal?.goal === goal)
    const [reachAt, stopAt, askAt] = [first(reachesInAt), first(stuckAt), this.#dice.pick(deeds.slice(0, 9))]
    const { machine, plant } = this.state
    if (plant.request) this.#try([{ type: 'answer', part: plant.request.by, agree: false }])

    for (const deed of deeds) {
      if (asks && deed === askAt) this.#say({ trigger: 'message', text: asks })
      if (deed === reachAt) this.#recover(this.#try([{ type: 'reach', part: listOf(machine.job.zone)[0] ?? '' }]))
      if (deed === stopAt) {
        this.#fumble(deed, 1)
        this.#say({ trigger: 'instructor' })
        return
      }
      this.#fumble(deed, this.#manner.clumsiness)
      if (forgets && deed.goal?.goal === forgets && !this.#reminded) this.#owed.push(deed)
      else if (this.#recover(this.#try(deed.actions))) this.#try(deed.actions)
    }
    this.#try([{ type: 'quit' }])
  }

  #stamp(intent: Intent): Action {
    return { ...intent, seq: this.state.seq + 1, atMs: this.#atMs, actor: 'trainee' }
  }

  /** Whether it went wrong. It goes no further once it has been stopped. */
  #try(intents: readonly Intent[]): boolean {
    const from = this.state.seq
    this.#atMs += this.#dice.between(1500, 5500)
    for (const intent of intents) {
      if (this.state.ending) break
      if (intent.type === 'wait' && intent.ms <= LONGEST_STARE_MS) {
        this.#atMs += intent.ms
        continue
      }
      if (intent.type !== 'observe') this.#atMs += BETWEEN_ACTIONS_MS
      const action = this.#stamp(intent)
      this.beats.push({ atMs: this.#atMs, action })
      this.state = reduce(this.state, action).state
      const last = this.state.attempts.at(-1)
      if (this.state.halted || (last?.seq === action.seq && last.failure?.stopped)) break
    }
    return this.state.attempts.some(({ seq, failure }) => seq > from && failure)
  }

  #say(prompt: Prompt): void {
    if (this.state.ending || this.state.header.kind === 'exam') return
    this.#atMs += this.#dice.between(2000, 5000)
    this.beats.push({ atMs: this.#atMs, prompt, seq: this.state.seq })
    this.#atMs += this.#dice.between(3000, 7000)
  }

  /** In Learn, Tau speaks unasked. */
  #getHint(): void {
    if (this.state.header.kind === 'learn') this.#say({ trigger: 'failure' })
    else if (this.#dice.chance(0.75)) this.#say({ trigger: 'hint' })
  }

  #fumble(deed: Deed, odds: number): void {
    for (let made = 0; made < MOST_FUMBLES && this.#dice.chance(odds); made++) {
      const intents = fumbleOf(deed, made, this.#dice)
      if (!intents || !this.#isOnlyAMiss(intents)) return
      this.#try(intents)
      this.#getHint()
    }
  }

  #isOnlyAMiss(intents: Intent[]): boolean {
    const { attempts, findings } = intents.reduce(
      (state, intent) => reduce(state, { ...this.#stamp(intent), seq: state.seq + 1 }).state,
      this.state,
    )
    const { failure } = attempts[this.state.attempts.length] ?? {}
    return findings.length === this.state.findings.length && !!failure && ERRORS[failure.code].nature === 'handling'
  }

  /** Takes a mistake back and does what it had left out. An exam tells it of no mistake. */
  #recover(wentWrong: boolean): boolean {
    const { header, halted, findings, seq } = this.state
    if (!wentWrong || header.kind === 'exam') return false
    if (halted && this.#manner.givesUp) return this.#try([{ type: 'quit' }])
    const slipped = this.state.attempts.findLast(({ failure }) => failure)?.seq ?? seq
    if (findings.some((finding) => finding.seq === slipped)) this.#try([{ type: 'rewind' }])
    this.#getHint()
    this.#reminded ||= this.#owed.length > 0
    for (const { actions } of this.#owed.splice(0)) this.#try(actions)
    return true
  }
}

/** A whole run. The same header and manner always give the same beats, so a run can be taken up where it stopped. */
export function scriptOf(scenario: Scenario, header: RunHeader, manner: Manner): Beat[] {
  const start = startRun(scenario, header)
  const bot = new Bot(start, manner)
  bot.play(deedsFor(scenario, start))
  return bot.beats
}
