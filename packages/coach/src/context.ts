import type { Assistance, Persona, ResponseMode, TenantSettings } from '@lockstep/protocol'
import {
  type Direction,
  type ErrorCode,
  type Goal,
  type Layout,
  layoutOf,
  ofKind,
  type Request,
  type RunKind,
  type RunState,
  type Standing,
  stepsViewOf,
} from '@lockstep/step-engine'
import type { TranscriptRow } from './transcript.ts'

export const HISTORY_LENGTH = 20

export interface LoggedFailure {
  seq: number
  code: ErrorCode
  part: string
  direction: Direction | null
}

/** What Tau knows of a run. There is no threshold, measured value or fault in it to give away. */
export interface RunContext extends Standing {
  layout: Layout
  kind: RunKind
  ended: boolean
  /** The goals that the trainee's own step list shows unticked. */
  unmetGoals: Goal[]
  /** The trainee's devices that are still in the kit. */
  spare: string[]
  /** What a co-worker has asked, and is waiting to hear. */
  request: Request | null
  /** On any step. Reading it takes the authority to read the whole run. */
  lastFailure: LoggedFailure | null
}

/** All that Tau knows for one turn. */
export interface CoachContext extends RunContext {
  mode: ResponseMode
  assistance: Assistance
  persona: Persona
  /** The saved preference, where the client keeps one. */
  plainLanguage?: boolean | undefined
  tenantId: string
  tenant: TenantSettings
  demoMode: boolean
  /** The turn is taken on a device that has no server, so nobody else can see it yet. */
  offline?: boolean
  /** The state of this run's latest escalation. */
  escalation: 'none' | 'waiting' | 'acknowledged'
  history: readonly TranscriptRow[]
}

export function runContextOf(state: RunState): RunContext {
  const { currentStep, attemptCount, failureCount, recentErrors, nextGoal, kind, status, progress } = stepsViewOf(state)
  const layout = layoutOf(state.machine.scenario)
  const failed = kind === 'exam' ? undefined : state.attempts.findLast(({ failure }) => failure)
  const failure = failed?.failure
  return {
    currentStep,
    attemptCount,
    failureCount,
    recentErrors,
    nextGoal,
    layout,
    kind,
    request: state.plant.request,
    spare: ofKind(layout.parts, 'device').flatMap(({ id, owner }) =>
      owner === 'trainee' && state.plant.devices[id]?.on === null ? [id] : [],
    ),
    ended: status === 'ended',
    unmetGoals: layout.steps.flatMap(({ goals }, i) => goals.filter((_, j) => progress[i]?.[j] === false)),
    lastFailure: failure
      ? { seq: failed.seq, code: failure.code, part: failure.part, direction: failure.direction }
      : null,
  }
}
