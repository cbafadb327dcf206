import { progressOf } from '../grading/goals.ts'
import { advancePlant } from '../plant/energy.ts'
import type { Plant } from '../plant/plant.ts'
import { InputError } from '../scenario/problems.ts'
import type { Scenario } from '../scenario/schema.ts'
import type { Action } from './actions.ts'
import { actionProblem } from './check-action.ts'
import type { RunHeader } from './header.ts'
import { judge, noteProgress } from './judge.ts'
import { report } from './report.ts'
import { type RunEvent, type RunState, startRun, type Transition } from './state.ts'
import { currentStep } from './steps.ts'

/** The plant's own clock stands still while the run is paused, halted or over. */
function plantAt(state: RunState, atMs: number): Plant {
  const still = state.paused || state.halted || state.ending !== null
  return still ? state.plant : advancePlant(state.machine, state.plant, atMs - state.atMs)
}

/** Moves the run's time on, with no action. */
export function advance(state: RunState, atMs: number): RunState {
  return atMs > state.atMs ? { ...state, atMs, plant: plantAt(state, atMs) } : state
}

function problemWith(state: RunState, action: Action): string | null {
  if (action.seq !== state.seq + 1) return `seq is ${action.seq}, but ${state.seq + 1} comes next`
  if (action.atMs < state.atMs) return `atMs goes back from ${state.atMs} to ${action.atMs}`
  return actionProblem(state.machine, action)
}

/** The one pure step. It throws an InputError for an action that no client could have made. */
export function reduce(before: RunState, action: Action): Transition {
  const message = problemWith(before, action)
  if (message) throw new InputError([{ path: ['actions', before.seq], message }])
  const state = { ...before, seq: action.seq, atMs: action.atMs, plant: plantAt(before, action.atMs) }
  const only = (change: Partial<RunState>): Transition => ({ state: { ...state, ...change }, events: [] })

  if (state.ending !== null) return only({})
  if (action.type === 'pause' || action.type === 'resume') return only({ paused: action.type === 'pause' })
  if (action.type === 'quit') return only({ ending: state.halted ? 'critical' : 'quit', halted: false })
  if (action.type === 'rewind') return rewind(state)
  if (state.halted || state.paused) return only({})
  if (action.type === 'wait') {
    const events: RunEvent[] = []
    return { state: noteProgress(state, advancePlant(state.machine, state.plant, action.ms), events), events }
  }
  if (action.type === 'assisted')
    return only({ assistedSteps: [...new Set([...state.assistedSteps, action.step ?? currentStep(state).id])] })
  return action.type === 'report' ? report(state, action) : judge(state, action)
}

/** Restores the plant and its clock to just before the last graded act. Attempts and failure counts stay. */
function rewind(state: RunState): Transition {
  const checkpoint = state.checkpoints.at(-1)
  if (!checkpoint) return { state, events: [] }
  const { machine } = checkpoint
  const plant = { ...checkpoint.plant, grip: null }
  // What was put right since the checkpoint is undone with it.
  const findings = state.findings.map((finding, i) => checkpoint.findings[i] ?? { ...finding, rewound: true })
  const checkpoints = state.checkpoints.slice(0, -1)
  const progress = progressOf(machine, plant)
  return {
    state: { ...state, machine, plant, progress, findings, checkpoints, halted: false, rewinds: state.rewinds + 1 },
    events: [{ type: 'rewound' }],
  }
}

export function replay(scenario: Scenario, header: RunHeader, actions: readonly Action[]): RunState {
  return actions.reduce((state, action) => reduce(state, action).state, startRun(scenario, header))
}
