import { type Progress, RECENT_RUNS, type RunMark, SEVERITIES } from '@lockstep/protocol/insight'
import { tasksOf } from '../assignments/tasks.ts'
import { type Scope, within } from './scope.ts'
import { keyOf } from './steps.ts'

export interface ClassRun extends RunMark {
  personId: string
  /** Its assignment and task, if the server issued it. */
  task: string | null
}

/** Oldest first. */
export async function runsOf(scope: Scope, personId?: string): Promise<ClassRun[]> {
  const runs = within(scope, 'runs')
    .select(['run_id', 'owner', 'scenario_id', 'job', 'kind', 'verdict', 'started_at', 'assignment_id', 'task'])
    .$if(personId !== undefined, (query) => query.where('owner', '=', personId ?? ''))
    .orderBy('started_at')
  const criticals = within(scope, 'slips')
    .select(({ fn }) => ['run_id', fn.countAll<number>().as('count')])
    .where('severity', '=', SEVERITIES.indexOf('critical'))
    .$if(personId !== undefined, (query) => query.where('person_id', '=', personId ?? ''))
    .groupBy('run_id')
  const counts = new Map((await criticals.execute()).map(({ run_id, count }) => [run_id, count]))
  return (await runs.execute()).map((row) => ({
    runId: row.run_id,
    personId: row.owner,
    scenarioId: row.scenario_id ?? '',
    job: row.job,
    kind: row.kind,
    verdict: row.verdict,
    startedAt: row.started_at,
    task: row.assignment_id && `${row.assignment_id} ${row.task}`,
    criticals: counts.get(row.run_id) ?? 0,
  }))
}

export function markOf({ personId: _, task: __, ...mark }: ClassRun): RunMark {
  return mark
}

/** A pass with one set fault says nothing of another, so each set of terms has its own last exam. */
function lastExams(runs: ClassRun[], terms: Map<string | null, string>): ClassRun[] {
  const last = new Map<string, ClassRun>()
  for (const run of runs) {
    if (run.kind !== 'exam' || !run.task || !run.verdict) continue
    if (run.verdict === 'passed') last.delete(keyOf(run))
    last.set(keyOf(run) + (terms.get(run.task) ?? ''), run)
  }
  return [...last.values()]
}

export async function progressOf({ rows, classId }: Scope, runs: ClassRun[]): Promise<Progress[]> {
  const exams = await rows
    .select('assignments')
    .select(['id', 'tasks', 'retest_of', 'closed_at'])
    .where((eb) => eb.and({ class_id: classId, kind: 'exam' }))
    .execute()
  const retested = new Set(exams.filter(({ closed_at }) => closed_at === null).map(({ retest_of }) => retest_of))
  const terms = new Map(
    exams.flatMap((exam) =>
      tasksOf(exam).map(({ fault, sound }, i) => [`${exam.id} ${i}`, fault ? `/${fault}` : sound ? '/' : ''] as const),
    ),
  )
  return [...Map.groupBy(runs, ({ personId }) => personId)].map(([personId, own]) => ({
    personId,
    runs: own.length,
    passed: own.filter(({ verdict }) => verdict === 'passed').length,
    criticals: own.reduce((sum, { criticals }) => sum + criticals, 0),
    recent: own.slice(-RECENT_RUNS).map(markOf),
    exams: lastExams(own, terms).map((exam) => ({ ...markOf(exam), retestAssigned: retested.has(exam.runId) })),
  }))
}
