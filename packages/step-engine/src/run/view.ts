import type { Measure } from '../acts/act.ts'
import type { Direction, ErrorCode } from '../grading/errors.ts'
import type { Plant } from '../plant/plant.ts'
import type { Goal } from '../scenario/goal-types.ts'
import { type Dials, dialsOf } from './dials.ts'
import { type GroupView, groupViewOf } from './group-view.ts'
import type { RunKind } from './header.ts'
import type { Attempt, RunState } from './state.ts'
import { currentStep, stepDue } from './steps.ts'

/** A failed attempt in words alone. */
export interface RecentError {
  code: ErrorCode
  part: string
  direction: Direction | null
  distance: 'near' | 'far' | null
  trend: 'closer' | 'further' | null
  /** The trainee has met a goal since, so a hint should look ahead instead. */
  passed: boolean
}

/** What the coach may know about where the trainee stands. */
export interface Standing {
  currentStep: string
  attemptCount: number
  failureCount: number
  /** The last three on the current step, oldest first. */
  recentErrors: RecentError[]
  /** The next thing to do: in the current step, or in an open one that it must follow. */
  nextGoal: Goal | null
}

export interface TraineeView
  extends Standing,
    Pick<Plant, 'angles' | 'positions' | 'devices' | 'meter' | 'request' | 'traced'> {
  kind: RunKind
  seq: number
  status: 'running' | 'paused' | 'halted' | 'ended'
  /** Whether each goal of each step holds. Empty in an exam. */
  progress: boolean[][]
  /** The step that `nextGoal` belongs to. */
  dueStep: string
  /** Failures on every step together. */
  setbacks: number
  canRewind: boolean
  dials: Dials
  /** Null unless the job is under group lockout. */
  group: GroupView | null
}

/** Fixed sizes, not multiples of a threshold, so that the word gives no threshold away. */
const FAR: Partial<Record<Measure['unit'], number>> = { mm: 60, deg: 25 }

function describe(failures: Attempt[], progressSeq: number): RecentError[] {
  return failures.flatMap(({ failure, seq }, i): RecentError[] => {
    if (!failure) return []
    const { code, part, direction, measure } = failure
    const far = measure ? FAR[measure.unit] : undefined
    const previous = failures[i - 1]?.failure
    const gain =
      measure && far && previous?.code === code && previous.measure ? previous.measure.measured - measure.measured : 0
    return [
      {
        code,
        part,
        direction,
        distance: measure && far ? (measure.measured > far ? 'far' : 'near') : null,
        trend: gain > 0 ? 'closer' : gain < 0 ? 'further' : null,
        passed: progressSeq > seq,
      },
    ]
  })
}

type StepsView = Pick<TraineeView, keyof Standing | 'kind' | 'seq' | 'status' | 'dueStep' | 'progress'>

/** The part of the view that is about the steps. It spares working out what the machine shows. */
export function stepsViewOf(state: RunState): StepsView {
  const { machine, header } = state
  const exam = header.kind === 'exam'
  const step = currentStep(state)
  const due = stepDue(state, step)
  const dueProgress = state.progress[machine.scenario.steps.indexOf(due)]
  const attempts = state.attempts.filter((attempt) => attempt.step === step.id)
  const failures = attempts.filter(({ failure }) => failure)
  return {
    kind: header.kind,
    seq: state.seq,
    status: state.ending ? 'ended' : state.halted ? 'halted' : state.paused ? 'paused' : 'running',
    currentStep: step.id,
    attemptCount: attempts.length,
    failureCount: failures.length,
    recentErrors: exam || failures.length === 0 ? [] : describe(failures.slice(-4), state.progressSeq).slice(-3),
    nextGoal: exam ? null : (due.goals.find((_, i) => !dueProgress?.[i]) ?? null),
    dueStep: due.id,
    progress: exam ? [] : state.progress,
  }
}

/** The one place that decides what the scene, the HUD and the coach get. A field not named here stays in the engine. */
export function viewOf(state: RunState): TraineeView {
  const { machine, plant } = state
  return {
    ...stepsViewOf(state),
    setbacks: state.attempts.reduce((count, { failure }) => count + (failure ? 1 : 0), 0),
    canRewind: state.checkpoints.length > 0 && !state.ending,
    angles: plant.angles,
    positions: plant.positions,
    devices: plant.devices,
    meter: plant.meter,
    request: plant.request,
    traced: plant.traced,
    dials: dialsOf(state),
    group: groupViewOf(machine, plant),
  }
}
