import { type Progress, RECENT_RUNS, type RunMark, SEVERITIES } from '@lockstep/protocol/insight'
import type { SelectQueryBuilder } from 'kysely'
import { tasksOf } from '../assignments/tasks.ts'
import type { Tables } from '../storage/tables.ts'
import { countOf, type RunCount } from './run-counts.ts'
import { keyOf, type Scope, within } from './scope.ts'

const CRITICAL = SEVERITIES.indexOf('critical')

/** By person, oldest first. */
async function marksOf(runs: SelectQueryBuilder<Tables, 'runs', object>): Promise<Map<string, RunMark[]>> {
  const found = await runs
    .select([
      'owner',
      'run_id as runId',
      'scenario_id as scenarioId',
      'job',
      'kind',
      'verdict',
      'started_at as startedAt',
    ])
    .select((eb) =>
      eb
        .selectFrom('slips')
        .select(({ fn }) => fn.countAll<number>().filterWhere('severity', '=', CRITICAL).as('count'))
        .whereRef('slips.tenant_id', '=', 'runs.tenant_id')
        .whereRef('slips.run_id', '=', 'runs.run_id')
        .as('criticals'),
    )
    .$narrowType<{ scenarioId: string; criticals: number }>()
    .execute()
  const marks = new Map<string, RunMark[]>()
  for (const { owner, ...mark } of found.sort((a, b) => a.startedAt - b.startedAt))
    marks.set(owner, [...(marks.get(owner) ?? []), mark])
  return marks
}

/** Everyone's, or one person's. */
export function latestRunsOf(scope: Scope, most: number, personId?: string): Promise<Map<string, RunMark[]>> {
  const numbered = within(scope, 'runs')
    .select(({ fn }) => [
      'run_id',
      fn
        .agg<number>('row_number')
        .over((runs) => runs.partitionBy('owner').orderBy('started_at', 'desc'))
        .as('place'),
    ])
    .$if(personId !== undefined, (query) => query.where('owner', '=', personId ?? ''))
  const latest = scope.rows.over(numbered.as('numbered')).select('run_id').where('place', '<=', most)
  return marksOf(scope.rows.select('runs').where('run_id', 'in', latest))
}

/** Each person's last exams. A pass with one set fault says nothing of another, so each set of terms has its own. */
async function lastExamsOf(scope: Scope): Promise<(personId: string) => Progress['exams']> {
  const set = await scope.rows
    .select('assignments')
    .select(['id', 'tasks', 'retest_of', 'closed_at'])
    .where((eb) => eb.and({ class_id: scope.classId, kind: 'exam' }))
    .execute()
  const retested = new Set(set.filter(({ closed_at }) => closed_at === null).map(({ retest_of }) => retest_of))
  const tasks = new Map(set.map((exam) => [exam.id, tasksOf(exam)]))
  const sat = await within(scope, 'runs')
    .select(['run_id', 'owner', 'assignment_id', 'task', 'verdict'])
    .where('kind', '=', 'exam')
    .where('assignment_id', 'is not', null)
    .where('verdict', 'is not', null)
    .orderBy('owner')
    .orderBy('started_at')
    .execute()
  const last = new Map<string, string>()
  for (const { run_id, owner, assignment_id, task: index, verdict } of sat) {
    const task = tasks.get(assignment_id ?? '')?.[index ?? 0]
    if (!task) continue
    const job = `${owner} ${keyOf(task)}`
    if (verdict === 'passed') last.delete(job)
    last.set(job + (task.fault ? `/${task.fault}` : task.sound ? '/' : ''), run_id)
  }
  const marks = await marksOf(scope.rows.select('runs').where('run_id', 'in', ['', ...last.values()]))
  return (personId) => marks.get(personId)?.map((mark) => ({ ...mark, retestAssigned: retested.has(mark.runId) })) ?? []
}

export async function progressOf(scope: Scope, counts: RunCount[]): Promise<Progress[]> {
  const [examsOf, recent] = await Promise.all([lastExamsOf(scope), latestRunsOf(scope, RECENT_RUNS)])
  const acts = await within(scope, 'slips')
    .select(({ fn }) => ['person_id', fn.countAll<number>().as('count')])
    .where('severity', '=', CRITICAL)
    .groupBy('person_id')
    .execute()
  const criticals = new Map(acts.map(({ person_id, count }) => [person_id, count]))
  return [...Map.groupBy(counts, ({ personId }) => personId)].map(([personId, own]) => ({
    personId,
    runs: countOf(own),
    passed: countOf(own.filter(({ verdict }) => verdict === 'passed')),
    criticals: criticals.get(personId) ?? 0,
    recent: recent.get(personId) ?? [],
    exams: examsOf(personId),
  }))
}
