export { CUES, type Cue, HARMS, type Harm } from './acts/act.ts'
export { isInKit } from './acts/placing.ts'
export { type CarefulRun, type Deed, playCarefully, reportOf } from './demonstration/careful-run.ts'
export { type Demonstration, planDemonstration } from './demonstration/plan.ts'
export { type Beat, CannotShow, type Move, type Purpose } from './demonstration/rehearsal.ts'
export {
  citationOf,
  type Direction,
  ERROR_CODES,
  ERRORS,
  type ErrorCode,
  errorsOfStep,
  type Grade,
} from './grading/errors.ts'
export { drawFaults, drawRun } from './plant/faults.ts'
export { REMOVAL_STEPS, type RemovalStep } from './plant/group.ts'
export { LEVEL_SCALE } from './plant/machine.ts'
export type { Device, MeterReading, Position, Request, Setting, TagWriting } from './plant/plant.ts'
export { type Action, actionSchema, type Intent, MAX_ACTIONS, MAX_TAG_FIELD, type Subject } from './run/actions.ts'
export { canOffer, settingsOf, subjectsOf } from './run/check-action.ts'
export type { Dials } from './run/dials.ts'
export { type FailedTry, failedTry } from './run/failed-try.ts'
export type { GroupView } from './run/group-view.ts'
export { RULES_VERSION, RUN_KINDS, type RunHeader, type RunKind, runHeaderSchema, runId } from './run/header.ts'
export { advance, reduce, replay } from './run/reduce.ts'
export { symptomsOf } from './run/report.ts'
export { type Revealed, reveal } from './run/reveal.ts'
export { parseRunFile, RUN_FILE_VERSION, type RunFile, requireJob } from './run/run-file.ts'
export {
  type Attempt,
  type Finding,
  type RunEvent,
  type RunState,
  startRun,
  type Verdict,
  verdictOf,
} from './run/state.ts'
export { goalOfError } from './run/steps.ts'
export { createRunStore, type Moment, type RunStore } from './run/store.ts'
export { countUpTo, momentOf, Timeline } from './run/timeline.ts'
export { type RecentError, type Standing, stepsViewOf, type TraineeView, viewOf } from './run/view.ts'
export { ASSISTANCE_MODES, type HintLadder, hintLadder } from './scenario/coaching.ts'
export { type ControlPoint, controlPoints, energyPaths } from './scenario/control-points.ts'
export { EFFECTS, SYMPTOMS, type Symptom } from './scenario/fault-effects.ts'
export { GOAL_PARTS, GOAL_TYPES, type Goal, type GoalType } from './scenario/goal-types.ts'
export { narrowTo } from './scenario/job.ts'
export { type Layout, layoutOf, partName } from './scenario/layout.ts'
export * from './scenario/models.ts'
export { parseScenario } from './scenario/parse.ts'
export {
  BALL_VALVE,
  type DeviceModel,
  OPEN,
  type Part,
  type PartKind,
  type PartModel,
  type PartOf,
  type PlacedPart,
  type Point,
  SHUT,
} from './scenario/parts.ts'
export { describeProblem, InputError, type Problem, parseWith } from './scenario/problems.ts'
export { ROOM } from './scenario/room.ts'
export {
  type Fault,
  type Job,
  type Pipe,
  type Scenario,
  type Shape,
  type Step,
  scenarioSchema,
} from './scenario/schema.ts'
export { type Energy, energyOf, feedersOf, listOf, ofKind, partsById, upstream } from './scenario/wiring.ts'
export { soundnessProblems } from './soundness/soundness.ts'
export { thresholdIn } from './soundness/thresholds.ts'
