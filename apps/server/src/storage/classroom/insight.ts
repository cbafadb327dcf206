import type { Directness } from '@lockstep/protocol'
import type { HintOutcome } from '@lockstep/protocol/insight'
import type { ErrorCode, GoalType, RunKind } from '@lockstep/step-engine'
import { type Db, index, tenantTable } from '../ddl.ts'

/** Each row repeats what reports filter by, so that none has to join the runs. */
export interface OfClassRun {
  tenant_id: string
  run_id: string
  class_id: string
  person_id: string
  scenario_id: string
  job: string
  kind: RunKind
  seq: number
  created_at: number
}

/** Written in the commit that stores the action or the turn. None holds a trainee's words. */
export interface InsightTables {
  slips: OfClassRun & {
    step: string
    code: ErrorCode
    part: string
    /** A place in `SEVERITIES`. */
    severity: number
    stopped: 0 | 1
  }
  hints: OfClassRun & {
    line: number
    step: string
    about: ErrorCode | GoalType
    directness: Directness
    advice: string
    outcome: HintOutcome | null
  }
  /** `line` is the trainee's, in the transcript. */
  unanswered_questions: OfClassRun & { line: number }
}

export async function addInsight(db: Db): Promise<void> {
  const ofRun = {
    ...({ run_id: 'text', class_id: 'text', person_id: 'text', scenario_id: 'text', job: 'text' } as const),
    ...({ kind: 'text', seq: 'bigint', created_at: 'bigint' } as const),
  }
  const ofClass = ['tenant_id', 'class_id']
  await tenantTable(db, 'slips', ['run_id', 'seq', 'code', 'part'], {
    ...ofRun,
    step: 'text',
    code: 'text',
    part: 'text',
    severity: 'bigint',
    stopped: 'bigint',
  })
  await tenantTable(
    db,
    'hints',
    ['run_id', 'line'],
    { ...ofRun, line: 'bigint', step: 'text', about: 'text', directness: 'text', advice: 'text' },
    { outcome: 'text' },
  )
  await tenantTable(db, 'unanswered_questions', ['run_id', 'line'], { ...ofRun, line: 'bigint' })
  // A run's row holds its results, so this spares reading them.
  await index(db, 'runs', [
    ...ofClass,
    'owner',
    'started_at',
    'scenario_id',
    'job',
    'scenario_hash',
    'kind',
    'verdict',
    'run_id',
  ])
  // The same for the due list, which reads a whole tenant's exams and passes.
  const ofTask = ['assignment_id', 'owner', 'task']
  await index(db, 'runs', ['tenant_id', 'verdict', ...ofTask])
  await index(db, 'runs', [
    ...['tenant_id', 'kind', ...ofTask, 'supervisor_id', 'ended_at', 'verdict'],
    ...['scenario_id', 'scenario_hash', 'job', 'run_id'],
  ])
  // Each is in the order that one report groups by.
  await index(db, 'slips', [...ofClass, 'scenario_id', 'job', 'step', 'person_id', 'severity', 'kind'])
  await index(db, 'slips', [...ofClass, 'severity', 'code', 'person_id', 'scenario_id', 'kind', 'stopped'])
  await index(db, 'hints', [...ofClass, 'scenario_id', 'job', 'step', 'about', 'directness'])
  await index(db, 'unanswered_questions', [...ofClass, 'created_at'])
}
