import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Scenario } from '../scenario/schema.ts'
import { type Action, type Intent, MAX_ACTIONS } from './actions.ts'
import { dialsOf } from './dials.ts'
import type { RunHeader } from './header.ts'
import { advance, reduce, replay } from './reduce.ts'
import { type Revealed, reveal } from './reveal.ts'
import type { RunEvent } from './state.ts'
import { type TraineeView, viewOf } from './view.ts'

export interface RunStoreOptions {
  scenario: Scenario
  header: RunHeader
  /** The log so far, to resume a run. */
  actions?: readonly Action[]
  /** A monotonic clock in milliseconds, from any origin. */
  now: () => number
}

export interface Moment {
  view: TraineeView
  revealed: Revealed
}

/** A zustand store of the trainee's view. It has no setState: only an action changes it. */
export interface RunStore extends Pick<StoreApi<TraineeView>, 'getState' | 'getInitialState' | 'subscribe'> {
  dispatch(intent: Intent): RunEvent[]
  /** Brings the dials up to the present. Nothing is logged, and no grade depends on it. */
  tick(): void
  onAction(listener: (action: Action, events: RunEvent[]) => void): () => void
  /** The truth, now or just after an earlier action. Null until the run has halted or ended. */
  reveal(seq?: number): Moment | null
}

/** Compares plain data by value. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => isSame(item, b[i]))
  const [left, right] = [a as Record<string, unknown>, b as Record<string, unknown>]
  for (const key in right) if (!isSame(left[key], right[key])) return false
  return Object.keys(a).length === Object.keys(b).length
}

/** Keeps each field that has not changed, so that selectors see no change either. */
function share<T extends object>(previous: T, next: T): T {
  for (const key in next) {
    if (previous[key] !== next[key] && isSame(previous[key], next[key])) next[key] = previous[key]
  }
  return next
}

export function createRunStore({ scenario, header, actions = [], now }: RunStoreOptions): RunStore {
  const log = [...actions]
  let truth = replay(scenario, header, log)
  const origin = now() - truth.atMs
  const runTime = (): number => Math.max(truth.atMs, Math.round(now() - origin))
  const { getState, getInitialState, subscribe, setState } = createStore<TraineeView>(() => viewOf(truth))
  const listeners = new Set<(action: Action, events: RunEvent[]) => void>()

  return {
    getState,
    getInitialState,
    subscribe,
    dispatch(intent) {
      if (truth.ending) return []
      const seq = truth.seq + 1
      // The last place in a full log ends the run, so that it still gets a verdict.
      const action: Action = {
        seq,
        atMs: runTime(),
        actor: 'trainee',
        ...(seq < MAX_ACTIONS ? intent : { type: 'quit' }),
      }
      const { state, events } = reduce(truth, action)
      truth = state
      log.push(action)
      for (const listener of listeners) listener(action, events)
      setState(share(getState(), viewOf(truth)), true)
      return events
    },
    tick() {
      truth = advance(truth, runTime())
      const dials = dialsOf(truth)
      if (!isSame(dials, getState().dials)) setState({ dials })
    },
    onAction(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    reveal(seq) {
      if (!truth.halted && !truth.ending) return null
      const state = seq === undefined ? truth : replay(scenario, header, log.slice(0, seq))
      return { view: viewOf(state), revealed: reveal(state) }
    },
  }
}
