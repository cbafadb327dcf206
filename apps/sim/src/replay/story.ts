import { type Action, type RunEvent, type RunState, reduce } from '@lockstep/step-engine'
import { type Aim, type Failure, hitsOf, type Measure, missOf } from './aim.ts'

/** One thing that the trainee did. The many actions of one turn of a handle, or of one glance, are one deed. */
export interface Deed {
  /** The action that it is named for. */
  action: Action
  /** Its last action. */
  seq: number
  atMs: number
  /** How the machine was left. */
  after: Pick<RunState['plant'], 'angles' | 'devices' | 'meter'>
  waitedMs: number
  events: RunEvent[]
  failure: Failure | null
  /** What the engine measured, of a miss or of a test of aim that was passed. */
  measures: Measure[]
  miss: Aim | null
  /** The steps that it finished. */
  finished: string[]
}

type Judged = Pick<Deed, 'events' | 'failure' | 'measures' | 'miss' | 'finished'>

/** A failed attempt, the good one that ended a series of misses, or the one that finished its step. */
export interface Try {
  seq: number
  atMs: number
  step: string
  /** Its place among the tries at its step. */
  number: number
  failure: Failure | null
  finished: boolean
  aim: Aim | null
}

/** One look takes in a store, its gauge and its bleed, as actions this close together. */
const GLANCE_MS = 50

function continues({ action: first, atMs, failure }: Deed, action: Action): boolean {
  if (failure) return false
  if (first.type === 'wait') return action.type === 'wait'
  if (first.type === 'observe') return action.type === 'observe' && action.atMs - atMs <= GLANCE_MS
  return first.type === 'turn' && (action.type === 'turn' || action.type === 'letGo') && action.part === first.part
}

/** How many of a list, which is in the log's order, have come by action `seq`. */
export function countBy(list: readonly { seq: number }[], seq: number): number {
  return list.findLastIndex((one) => one.seq <= seq) + 1
}

/** The deed that action `seq` belongs to. */
export function deedAt(deeds: readonly Deed[], seq: number): Deed | undefined {
  return deeds.findLast(({ action }) => action.seq <= seq)
}

/** A run's log as a person would tell it. It grows as a live run's actions arrive. */
export class Story {
  deeds: Deed[] = []
  tries: Try[] = []
  /** After the last action. */
  state: RunState
  #handOff = true

  constructor(start: RunState) {
    this.state = start
  }

  add(actions: readonly Action[]): void {
    this.deeds = [...this.deeds]
    this.tries = [...this.tries]
    for (const action of actions) {
      const before = this.state
      const { state, events } = reduce(before, action)
      this.state = state
      const attempts = state.attempts.slice(before.attempts.length)
      const failure = attempts.find((attempt) => attempt.failure)?.failure ?? null
      const miss = failure && missOf(before, action, failure)
      const hits = miss ? [] : hitsOf(before, action, state)
      const measures = failure?.measure ? [failure.measure] : hits.map(({ measure }) => measure)
      const done = attempts.flatMap((one) => (one.failure ? [] : one.step))
      this.#noteDeed(action, { events, failure, measures, miss, finished: done })

      // A hit is a try only if it puts an end to some misses.
      const ending = hits.flatMap((aim) => {
        const last = this.tries.findLast((one) => one.aim?.of === aim.of && one.aim.part === aim.part)
        return last?.failure ? [{ step: last.step, aim }] : []
      })
      for (const { step, aim } of ending) {
        this.#noteTry(action, { step, failure: null, finished: done.includes(step), aim })
      }
      for (const { step, failure: own } of attempts) {
        if (own || !ending.some((one) => one.step === step))
          this.#noteTry(action, { step, failure: own, finished: !own, aim: own && miss })
      }
    }
  }

  #noteDeed(action: Action, { events, finished, ...judged }: Judged): void {
    const last = this.deeds.at(-1)
    const lifted = last?.action.type === 'turn' && this.#handOff
    const begun = last && !lifted && continues(last, action) ? this.deeds.pop() : undefined
    this.#handOff = action.type !== 'turn'
    const { angles, devices, meter } = this.state.plant
    this.deeds.push({
      action: begun?.action ?? action,
      seq: action.seq,
      atMs: action.atMs,
      after: { angles, devices, meter },
      waitedMs: (begun?.waitedMs ?? 0) + (action.type === 'wait' ? action.ms : 0),
      events: [...(begun?.events ?? []), ...events],
      finished: [...new Set([...(begun?.finished ?? []), ...finished])],
      ...judged,
    })
  }

  #noteTry({ seq, atMs }: Action, made: Omit<Try, 'seq' | 'atMs' | 'number'>): void {
    const number = (this.tries.findLast(({ step }) => step === made.step)?.number ?? 0) + 1
    this.tries.push({ seq, atMs, number, ...made })
  }
}
