import type { Cue, Harm, Measure } from '../acts/act.ts'
import type { Direction, ErrorCode, Grade } from '../grading/errors.ts'
import { progressOf } from '../grading/goals.ts'
import { drawRun } from '../plant/faults.ts'
import { type Machine, traceMachine } from '../plant/machine.ts'
import type { Plant } from '../plant/plant.ts'
import { type Draw, startPlant } from '../plant/start.ts'
import type { Symptom } from '../scenario/fault-effects.ts'
import type { Scenario } from '../scenario/schema.ts'
import type { RunHeader } from './header.ts'

export interface Failure {
  code: ErrorCode
  part: string
  direction: Direction | null
  measure: Measure | null
  /** It was stopped before it could happen. */
  stopped: boolean
}

export interface Attempt {
  seq: number
  atMs: number
  step: string
  /** Null for the attempt that completed the step. */
  failure: Failure | null
}

export interface Finding {
  seq: number
  atMs: number
  step: string
  code: ErrorCode
  part: string
  grade: Grade
  citation: string | null
  harm: Harm | null
  corrected: boolean
  rewound: boolean
}

export interface Report {
  seq: number
  part: string
  symptom: Symptom
  /** The real fault that it found; null for a false report. */
  fault: string | null
}

export type Ending = 'restored' | 'handed-over' | 'reported' | 'critical' | 'quit'
export type Verdict = 'passed' | 'failed' | 'incomplete'

export interface RunState {
  machine: Machine
  header: RunHeader
  draw: Draw
  seq: number
  atMs: number
  paused: boolean
  /** A critical act has happened in practice. Only a rewind or quitting moves the run on. */
  halted: boolean
  ending: Ending | null
  plant: Plant
  progress: boolean[][]
  /** The step that the trainee last worked on. */
  workedOn: string | null
  /** The last action that met a goal: failures before it are behind the trainee. */
  progressSeq: number
  attempts: readonly Attempt[]
  findings: readonly Finding[]
  reports: readonly Report[]
  /** The plant just before each graded act that can still be rewound, latest last. */
  checkpoints: readonly Pick<RunState, 'machine' | 'plant' | 'findings'>[]
  rewinds: number
  assistedSteps: readonly string[]
}

export type RunEvent =
  | Cue
  | { type: 'setback'; code: ErrorCode; part: string; direction: Direction | null; stopped: boolean }
  | { type: 'step-done'; step: string }
  | { type: 'reported'; outcome: string | null }
  | { type: 'rewound' }

export interface Transition {
  state: RunState
  events: RunEvent[]
}

/** A stored run always takes its draw from its seed. A check of a scenario names the faults that it wants. */
export function startRun(
  scenario: Scenario,
  header: RunHeader,
  draw: Draw = drawRun(scenario, header.kind, header.seed, header.job),
): RunState {
  const machine = traceMachine(scenario, header.job)
  const plant = startPlant(machine, draw)
  return {
    machine,
    header,
    draw,
    seq: 0,
    atMs: 0,
    paused: false,
    halted: false,
    ending: null,
    plant,
    progress: progressOf(machine, plant),
    workedOn: null,
    progressSeq: 0,
    attempts: [],
    findings: [],
    reports: [],
    checkpoints: [],
    rewinds: 0,
    assistedSteps: [],
  }
}

/** Null while the run goes on. */
export function verdictOf({ ending, findings }: RunState): Verdict | null {
  if (ending === null) return null
  const standing = findings.filter(({ rewound }) => !rewound)
  if (standing.some(({ grade }) => grade === 'critical')) return 'failed'
  const uncorrected = standing.some(({ grade, corrected }) => grade === 'major' && !corrected)
  return ending === 'quit' || uncorrected ? 'incomplete' : 'passed'
}
