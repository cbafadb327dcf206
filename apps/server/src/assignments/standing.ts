import type { Retested, Status, TaskStanding } from '@lockstep/protocol/assignments'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import type { AssignmentRow } from './assignments.ts'

const COLUMNS = ['run_id', 'owner', 'assignment_id', 'task', 'verdict', 'started_at', 'ended_at'] as const
export type AssignedRun = Pick<Tables['runs'], (typeof COLUMNS)[number]>

/** The runs that were issued for these assignments, oldest first. */
export async function runsOf(rows: Rows, ids: readonly string[], owner?: string): Promise<AssignedRun[]> {
  if (ids.length === 0) return []
  const query = rows.select('runs').select(COLUMNS).where('assignment_id', 'in', ids)
  const runs = await (owner ? query.where('owner', '=', owner) : query).execute()
  return runs.sort((a, b) => a.started_at - b.started_at)
}

/** `runs` are one person's, at one task. Whether someone who is waiting is absent is for the class's table to say. */
export function standingOf(assignment: AssignmentRow, runs: readonly AssignedRun[]): TaskStanding {
  const { runs_allowed, due_at, closed_at } = assignment
  const pass = runs.find(({ verdict }) => verdict === 'passed')
  const last = runs.find(({ verdict }) => verdict === null) ?? runs.at(-1)
  const runsLeft = runs_allowed === null ? null : Math.max(0, runs_allowed - runs.length)
  const unpassed = last?.verdict === null ? 'in-progress' : runsLeft === 0 ? 'out-of-runs' : 'failed'
  return {
    status: pass ? 'passed' : last ? unpassed : 'waiting',
    late: due_at !== null && (pass?.ended_at ?? closed_at ?? Date.now()) > due_at,
    runsUsed: runs.length,
    runsLeft,
    lastRun: last ? { runId: last.run_id, verdict: last.verdict, startedAt: last.started_at } : null,
  }
}

/** Follows one person's runs of a task on to their retest. A retest can itself be retested, and the last one tells. */
export function retestsAmong(
  assignments: readonly AssignmentRow[],
  runs: ReadonlyMap<string | null, readonly AssignedRun[]>,
): (sat: readonly AssignedRun[]) => Retested {
  // One that was closed unused is withdrawn.
  const retests = assignments.filter(
    ({ id, retest_of, closed_at }) => retest_of && (closed_at === null || runs.has(id)),
  )
  const byRun = new Map(retests.map((row) => [row.retest_of, row]))
  return function after(sat): Retested {
    const row = sat.flatMap(({ run_id }) => byRun.get(run_id) ?? []).at(-1)
    if (!row) return { retest: null, retestFrom: sat.at(-1)?.run_id ?? null }
    const resat = runs.get(row.id) ?? []
    const { retest, retestFrom } = after(resat)
    return { retest: retest ?? standingOf(row, resat).status, retestFrom: retestFrom ?? row.retest_of }
  }
}

/** Why no new run can be issued, or null if one can. */
export function barOf({ kind, runs_allowed }: AssignmentRow, { status, runsLeft }: TaskStanding): string | null {
  if (kind === 'exam' && status === 'passed') return 'You have passed this exam already.'
  if (runsLeft !== 0) return null
  const used = runs_allowed === 1 ? 'the one run' : `all ${runs_allowed} runs`
  return `You have used ${used} allowed. Ask your instructor for another.`
}

/** What most needs the instructor comes first. */
const PRESSING: readonly Status[] = ['in-progress', 'out-of-runs', 'absent', 'failed', 'waiting']

export function overall(statuses: readonly Status[]): Status {
  return PRESSING.find((status) => statuses.includes(status)) ?? 'passed'
}
