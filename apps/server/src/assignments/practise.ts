import { Refusal } from '@lockstep/protocol'
import type { Assignment, Practise } from '@lockstep/protocol/assignments'
import { type Action, drawRun, MAX_TAG_FIELD } from '@lockstep/step-engine'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import { type Actor, addAssignment, changeAssignment, type Needs, requireAssignment, seatOf } from './assignments.ts'
import { runsOf } from './standing.ts'
import { startingPoint } from './starting-point.ts'
import { namesOf, type SetTask, setTask, tasksOf } from './tasks.ts'

export async function requireRun(rows: Rows, runId: string): Promise<Tables['runs']> {
  const run = await rows.select('runs').selectAll().where('run_id', '=', runId).executeTakeFirst()
  if (!run) throw new Refusal('NOT_FOUND', 'There is no such run')
  return run
}

async function classOf(rows: Rows, { class_id, owner }: Tables['runs'], forOwner: boolean): Promise<string> {
  if (!class_id) throw new Refusal('CONFLICT', 'This run was not played in a class, so there is nobody to assign it to')
  if (forOwner && (await seatOf(rows, class_id, owner)) === undefined)
    throw new Refusal('CONFLICT', 'This trainee has left the class')
  return class_id
}

/** Assigns runs that begin where this one stood after action `seq`. Asking twice gives the same assignment. */
export async function practiseFrom(
  needs: Needs,
  { tenant, person }: Actor,
  runId: string,
  { seq: asked, who }: Practise,
): Promise<Assignment> {
  const run = await requireRun(tenant.read, runId)
  const class_id = await classOf(tenant.read, run, who === 'trainee')
  if (run.kind === 'exam' && run.verdict === null)
    throw new Refusal('CONFLICT', 'This exam is not over, and practising it would give its faults away')
  const [stored, scenario] = [await tenant.run(runId), await tenant.scenario(run.scenario_hash)]
  if (!stored || !scenario) throw new Refusal('NOT_FOUND', 'There is no such run')
  const log = await tenant.actions(runId)
  if (asked > log.length) throw new Refusal('BAD_MESSAGE', `This run has ${log.length} actions, not ${asked}`)

  const { kind, seed, seq } = startingPoint({ hash: run.scenario_hash, scenario }, stored.header, log, asked)
  const [drawn] = drawRun(scenario, kind, seed, run.job).faults
  const task: SetTask = {
    ...namesOf(scenario, run.job),
    ...(drawn && { fault: drawn.id, faultName: scenario.messages.en.faults[drawn.id]?.name ?? drawn.id }),
    fixed: { scenarioHash: run.scenario_hash, seed },
  }
  const person_id = who === 'trainee' ? run.owner : null
  const from = { class_id, from_run_id: runId, from_seq: seq }
  return changeAssignment(needs, tenant, async (rows) => {
    const open = rows.select('assignments').select(['id', 'person_id']).where('closed_at', 'is', null)
    const same = (await open.where((eb) => eb.and(from)).execute()).find((one) => one.person_id === person_id)
    const fields = { ...from, kind, person_id, tasks: JSON.stringify([task]) }
    return same?.id ?? addAssignment(rows, person.id, 'practice-assigned', fields)
  })
}

/**
 * The actions that a run starts with, or null if the earlier run has been erased. A tag is written afresh, so that
 * nothing that one person typed reaches another. A field that was left blank stays blank, since that is graded.
 */
export async function inheritedBy(
  { tenant, person }: Actor,
  runId: string,
  seq: number,
  { jobTitle }: SetTask,
): Promise<Action[] | null> {
  const prefix = (await tenant.actions(runId)).slice(0, seq)
  if (prefix.length < seq) return null
  const today = new Date().toLocaleDateString('en-GB', { dateStyle: 'medium' })
  const rewritten = (was: string, now: string): string => was.trim() && now.slice(0, MAX_TAG_FIELD).toWellFormed()
  return prefix.map((action) =>
    action.type === 'write'
      ? {
          ...action,
          name: rewritten(action.name, person.name),
          date: rewritten(action.date, today),
          job: rewritten(action.job, jobTitle),
        }
      : action,
  )
}

/** One more run at an exam that was not passed, on the same terms. Asking twice gives the same assignment. */
export async function retest(needs: Needs, { tenant, person }: Actor, runId: string): Promise<Assignment> {
  const run = await requireRun(tenant.read, runId)
  if (run.kind !== 'exam') throw new Refusal('CONFLICT', 'Only an exam can be retested')
  if (run.verdict === null) throw new Refusal('CONFLICT', 'This exam is not over yet')
  if (run.verdict === 'passed') throw new Refusal('CONFLICT', 'This exam was passed, so it needs no retest')
  const class_id = await classOf(tenant.read, run, true)
  const sat = run.assignment_id ? tasksOf(await requireAssignment(tenant.read, run.assignment_id))[run.task ?? 0] : null
  const wanted = sat ?? { scenarioId: run.scenario_id ?? '', job: run.job }
  // How hard it is gets drawn again, so that the first exam does not tell the trainee how many faults to look for.
  const task = setTask(await needs.library.offeredTo(tenant), wanted, 'exam')

  return changeAssignment(needs, tenant, async (rows) => {
    const earlier = await rows
      .select('assignments')
      .select(['id', 'closed_at'])
      .where('retest_of', '=', runId)
      .execute()
    const ids = earlier.map(({ id }) => id)
    const used = new Set((await runsOf(rows, ids)).map(({ assignment_id }) => assignment_id))
    const same = earlier.find(({ id, closed_at }) => closed_at === null || used.has(id))
    const terms = { kind: 'exam', runs_allowed: 1, supervisor_id: person.id, retest_of: runId } as const
    const fields = { ...terms, class_id, person_id: run.owner, tasks: JSON.stringify([task]) }
    return same?.id ?? addAssignment(rows, person.id, 'retest-assigned', fields)
  })
}
