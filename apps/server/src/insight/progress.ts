import { type Progress, RECENT_RUNS, type RunMark, SEVERITIES } from '@lockstep/protocol/insight'
import { type Scope, within } from './scope.ts'
import { keyOf } from './steps.ts'

export interface ClassRun extends RunMark {
  personId: string
  assigned: boolean
}

/** Oldest first. */
export async function runsOf(scope: Scope, personId?: string): Promise<ClassRun[]> {
  const runs = within(scope, 'runs')
    .select(['run_id', 'owner', 'scenario_id', 'job', 'kind', 'verdict', 'started_at', 'assignment_id'])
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
    assigned: row.assignment_id !== null,
    criticals: counts.get(row.run_id) ?? 0,
  }))
}

export function markOf({ personId: _, assigned: __, ...mark }: ClassRun): RunMark {
  return mark
}

export async function progressOf({ rows, classId }: Scope, runs: ClassRun[]): Promise<Progress[]> {
  const retests = await rows
    .select('assignments')
    .select('retest_of')
    .where('class_id', '=', classId)
    .where('retest_of', 'is not', null)
    .where('closed_at', 'is', null)
    .execute()
  const retested = new Set(retests.map(({ retest_of }) => retest_of))
  return [...Map.groupBy(runs, ({ personId }) => personId)].map(([personId, own]) => {
    const exams = own.filter(({ kind, assigned, verdict }) => kind === 'exam' && assigned && verdict)
    return {
      personId,
      runs: own.length,
      passed: own.filter(({ verdict }) => verdict === 'passed').length,
      criticals: own.reduce((sum, { criticals }) => sum + criticals, 0),
      recent: own.slice(-RECENT_RUNS).map(markOf),
      exams: [...new Map(exams.map((exam) => [keyOf(exam), exam])).values()].map((exam) => ({
        ...markOf(exam),
        retestAssigned: retested.has(exam.runId),
      })),
    }
  })
}
