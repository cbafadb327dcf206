import type { Scenario } from '../scenario/schema.ts'
import type { Action } from './actions.ts'
import type { RunHeader } from './header.ts'
import { advance, reduce } from './reduce.ts'
import { reveal } from './reveal.ts'
import { type RunEvent, type RunState, startRun, type Transition } from './state.ts'
import type { Moment } from './store.ts'
import { viewOf } from './view.ts'

/** What the trainee saw in a state, and what was true. */
export function momentOf(state: RunState): Moment {
  return { view: viewOf(state), revealed: reveal(state) }
}

/** How many of a list, which is in order of time, have happened by `atMs`. */
export function countUpTo(timed: readonly { atMs: number }[], atMs: number): number {
  let [low, high] = [0, timed.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((timed[middle]?.atMs ?? 0) <= atMs) low = middle + 1
    else high = middle
  }
  return low
}

/** A log that can be read at any moment, in any order. Every action is a checkpoint, as states share what is unchanged. */
export class Timeline {
  readonly #start: RunState
  readonly #actions: Action[] = []
  readonly #transitions: Transition[] = []

  constructor(scenario: Scenario, header: RunHeader, actions: readonly Action[] = []) {
    this.#start = startRun(scenario, header)
    this.extend(actions)
  }

  get actions(): readonly Action[] {
    return this.#actions
  }

  /** The state after the last action. Its `atMs` is the length of the run so far. */
  get last(): RunState {
    return this.after(this.#actions.length)
  }

  /** Actions that it has already are passed over. A gap, or an action that no client could make, throws an InputError. */
  extend(actions: readonly Action[]): void {
    for (const action of actions) {
      if (action.seq <= this.#actions.length) continue
      this.#transitions.push(reduce(this.last, action))
      this.#actions.push(action)
    }
  }

  /** The state just after an action. 0 is the start, and a number past the end is the end. */
  after(seq: number): RunState {
    return this.#transitions[Math.min(seq, this.#transitions.length) - 1]?.state ?? this.#start
  }

  /** What an action set off: sounds, jolts and setbacks. */
  eventsOf(seq: number): readonly RunEvent[] {
    return this.#transitions[seq - 1]?.events ?? []
  }

  /** The last action made by a time. */
  seqAt(atMs: number): number {
    return countUpTo(this.#actions, atMs)
  }

  /** The state at a time, with the dials where they then stood. Actions can share a time: `upTo` stops among them. */
  at(atMs: number, upTo = Number.POSITIVE_INFINITY): RunState {
    const seq = Math.min(this.seqAt(atMs), upTo)
    return advance(this.after(seq), Math.min(Math.floor(atMs), this.#actions[seq]?.atMs ?? atMs))
  }
}
