import type { Status, TaskStanding } from '@lockstep/protocol/assignments'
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
