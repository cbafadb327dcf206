import { type ErrorCode, type GoalType, type Grade, RUN_KINDS, type RunKind, type Verdict } from '@lockstep/step-engine'
import { z } from 'zod'
import type { Directness } from '../coach.ts'
import type { Person } from './people.ts'

/** Least serious first. A miss is a slip of the hand, a failed check or a harmless wrong choice. */
export const SEVERITIES = ['miss', 'minor', 'major', 'critical'] as const satisfies readonly ('miss' | Grade)[]
export type Severity = (typeof SEVERITIES)[number]

export const MOST_HINTS = 200
export const MOST_QUESTIONS = 50
export const MOST_MOMENTS = 50
export const MOST_RUNS = 200
export const RECENT_RUNS = 8
/** With fewer tries than this, a hint's record says little. */
export const ENOUGH_HINTS = 5

/** The query of every insight route. */
export const insightFilterSchema = z.strictObject({
  machine: z.string().min(1).max(64).optional(),
  kind: z.enum(RUN_KINDS).optional(),
})
export type InsightFilter = z.infer<typeof insightFilterSchema>

export interface JobKey {
  scenarioId: string
  job: string
}

export interface StepTally extends Record<Severity, number> {
  id: string
  title: string
}

/** Each step counts people: a person once under their worst finding there, and once more if they had a miss. */
export interface JobTally extends JobKey {
  machine: string
  title: string
  people: number
  runs: number
  steps: StepTally[]
}

export interface ErrorTally {
  code: ErrorCode
  severity: Severity
  citation: string | null
  people: number
  times: number
  /** How many of those times Learn stopped the act. */
  stopped: number
}

/** One time that an error was made. Action `seq` made it. */
export interface Slip extends JobKey {
  runId: string
  seq: number
  kind: RunKind
  step: string
  part: string
  stopped: boolean
  person: Pick<Person, 'id' | 'name'>
  at: number
}

/** What came next at a hint's step: it was completed, the error was made again, or it took another hint or Show me. */
export const HINT_OUTCOMES = ['succeeded', 'missed', 'helped'] as const
export type HintOutcome = (typeof HINT_OUTCOMES)[number]

export interface HintTally extends JobKey, Record<HintOutcome, number> {
  step: string
  /** The error that it answered, or else the task that was next. */
  about: ErrorCode | GoalType
  directness: Directness
  /** The last sentence of one such hint. */
  advice: string
  given: number
}

export interface Question extends JobKey {
  runId: string
  line: number
  seq: number
  text: string
  person: Pick<Person, 'id' | 'name'>
  at: number
}

export interface RunMark extends JobKey {
  runId: string
  kind: RunKind
  /** Null while it is unfinished. */
  verdict: Verdict | null
  startedAt: number
  /** Critical acts, whether or not they were stopped or rewound. */
  criticals: number
}

export interface Progress {
  personId: string
  runs: number
  passed: number
  criticals: number
  /** Oldest first. */
  recent: RunMark[]
  /** The last assigned exam that they finished on each job, and with each set fault. */
  exams: (RunMark & { retestAssigned: boolean })[]
}

/** The body of `GET /api/classes/:classId/insight`. */
export interface Insight {
  /** Every machine that the class has run, whatever the filter. */
  machines: { id: string; name: string }[]
  totals: { people: number; runs: number; unfinished: number; examined: number; passedExams: number }
  jobs: JobTally[]
  /** Most serious first, and then by how many people made each. */
  findings: ErrorTally[]
  misses: ErrorTally[]
  commonest: (ErrorTally & { example: Slip })[]
  hints: HintTally[]
  questions: { total: number; latest: Question[] }
  progress: Progress[]
}
