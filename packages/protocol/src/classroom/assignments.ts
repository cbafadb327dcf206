import { type Action, MAX_ACTIONS, RUN_KINDS, type RunHeader, type RunKind, type Verdict } from '@lockstep/step-engine'
import { z } from 'zod'
import { id } from './people.ts'

export const MAX_TASKS = 12
export const MAX_RUNS_ALLOWED = 99
export const MAX_OPEN_ASSIGNMENTS = 200
const LAST_DUE_DATE = Date.UTC(2200, 0)

const slug = z.string().min(1).max(100)

const taskSchema = z
  .strictObject({
    scenarioId: slug,
    job: slug,
    /** A fault that every run must have. */
    fault: slug.optional(),
    /** No run has any fault, so that the whole job must be done. */
    sound: z.boolean().optional(),
  })
  .refine(({ fault, sound }) => !(fault && sound), 'asks for a fault and for none; choose one')
export type Task = z.infer<typeof taskSchema>

/** What can be changed afterwards, when whatever is left out stays as it was. */
export const termsSchema = z.strictObject({
  /** For each task. With none, there is no limit. */
  runsAllowed: z.int().min(1).max(MAX_RUNS_ALLOWED).nullish(),
  dueAt: z.int().min(0).max(LAST_DUE_DATE).nullish(),
  /** Exams only. With none, it is whoever assigns it. */
  supervisorId: id.nullish(),
})
export type NewTerms = z.infer<typeof termsSchema>

export const newAssignmentSchema = termsSchema.extend({
  kind: z.enum(RUN_KINDS),
  tasks: z.array(taskSchema).min(1, 'needs a machine and a job').max(MAX_TASKS, `holds more than ${MAX_TASKS}`),
  /** With none, it is for the whole class, and anyone who joins later. */
  personId: id.nullish(),
})
export type NewAssignment = z.infer<typeof newAssignmentSchema>

export const issueSchema = z.strictObject({
  task: z
    .int()
    .min(0)
    .max(MAX_TASKS - 1),
})

export const practiseSchema = z.strictObject({
  seq: z.int().min(0).max(MAX_ACTIONS),
  who: z.enum(['trainee', 'class']),
})
export type Practise = z.infer<typeof practiseSchema>

/** `failed` has runs left, and `out-of-runs` has none. */
export const STATUSES = ['passed', 'in-progress', 'failed', 'out-of-runs', 'waiting', 'absent'] as const
export type Status = (typeof STATUSES)[number]

/** Where one person is with one task. */
export interface TaskStanding {
  status: Status
  /** Passed after the due date, or still not passed once it has gone by. */
  late: boolean
  runsUsed: number
  /** Null is no limit. */
  runsLeft: number | null
  lastRun: { runId: string; verdict: Verdict | null; startedAt: number } | null
}

export interface Retested {
  /** How the latest retest of it stands. */
  retest: Status | null
  /** The last run of the task or of its retests, which a further retest would follow. */
  retestFrom: string | null
}

interface Named {
  scenarioId: string
  job: string
  machineTitle: string
  jobTitle: string
  /** The machine as it now is can still give this task. */
  available: boolean
}

interface Terms {
  id: string
  kind: RunKind
  runsAllowed: number | null
  dueAt: number | null
  createdAt: number
}

/** What staff see. It is the answer to assigning, practise from here, a retest and closing. */
export interface Assignment extends Terms {
  classId: string
  personId: string | null
  tasks: (Named & { fault: { id: string; name: string } | null; sound: boolean })[]
  supervisor: { id: string; name: string } | null
  /** Where its runs start, which can be before the moment that was asked for. */
  from: { runId: string; seq: number } | null
  /** The run of the failed exam. */
  retestOf: string | null
  closedAt: number | null
}

export interface PersonStanding {
  personId: string
  name: string
  /** Over all of the tasks. */
  status: Status
  tasks: (TaskStanding & Retested)[]
}

/** An item of `GET /api/classes/CLASS/assignments`. */
export interface AssignmentSummary extends Assignment {
  /** How many people have each status. */
  tally: Record<Status, number>
}

/** The body of `GET /api/assignments/ID`. */
export interface AssignmentDetail extends AssignmentSummary {
  people: PersonStanding[]
}

/** An item of `GET /api/assignable`, which is for staff. */
export interface Assignable {
  id: string
  title: string
  jobs: { id: string; title: string; faults: { id: string; name: string }[] }[]
}

/** An item of `GET /api/me/assignments`. It says nothing of faults. */
export interface OwnAssignment extends Terms {
  purpose: 'set' | 'retest' | 'from-here'
  supervisor: string | null
  tasks: (Named & TaskStanding & Retested & { canStart: boolean })[]
}

/** The body of `POST /api/assignments/ID/runs` and `GET /api/runs/ID/resume`: a run that is stored already, with its log so far. */
export interface IssuedRun {
  header: RunHeader
  scenarioHash: string
  actions: Action[]
  /** How many of the actions came from an earlier run. */
  inherited: number
  assigned: boolean
}
