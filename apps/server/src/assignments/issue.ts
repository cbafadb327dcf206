import { Refusal } from '@lockstep/protocol'
import type { IssuedRun, OwnAssignment } from '@lockstep/protocol/assignments'
import { type Action, RULES_VERSION } from '@lockstep/step-engine'
import { requireClass } from '../classes/classes.ts'
import { newId } from '../storage/ids.ts'
import type { Rows } from '../storage/rows.ts'
import { actionRows, runRow } from '../storage/tenant-store.ts'
import {
  type Actor,
  type AssignmentRow,
  canSupervise,
  type Needs,
  noSuchAssignment,
  requireAssignment,
  seatOf,
  supervisorsOf,
} from './assignments.ts'
import { inheritedBy, requireRun } from './practise.ts'
import { barOf, retestsAmong, runsOf, standingOf } from './standing.ts'
import { namedTask, type SetTask, seedFor, type Turn, tasksOf, type Version, versionFor } from './tasks.ts'

/** A classmate's assignment is no more a trainee's to know of than another tenant's. */
export async function requireOwn(rows: Rows, id: string, personId: string): Promise<AssignmentRow & { seat: number }> {
  const row = await requireAssignment(rows, id)
  const seat = await seatOf(rows, row.class_id, personId)
  if (seat === undefined || (row.person_id ?? personId) !== personId) throw noSuchAssignment()
  return { ...row, seat }
}

/** The same words whatever is missing, since they must not tell of a required fault. */
const unavailable = (): Refusal => new Refusal('CONFLICT', 'This task can no longer be set. Tell your instructor.')

/** Someone who is signed in to one class can still name a run or an assignment of another, which may be over. */
async function requireOpen(rows: Rows, { class_id, closed_at }: AssignmentRow): Promise<void> {
  if (closed_at !== null || (await requireClass(rows, class_id)).archived_at !== null)
    throw new Refusal('CONFLICT', 'Your instructor has closed this assignment.')
}

function draw(
  offered: readonly Version[],
  { id, kind }: AssignmentRow,
  task: SetTask,
  { place, round }: Turn,
): { scenarioHash: string; seed: number } {
  const version = versionFor(offered, task)
  // So that seat 1 does not open every assignment with the same fault.
  const seed = version && seedFor(version, task, kind, { place: place + Number.parseInt(id.slice(0, 6), 16), round })
  if (!version || seed === undefined) throw unavailable()
  return { scenarioHash: version.hash, seed }
}

/** What someone needs to carry on a run of their own, on any device. */
export async function resumeRun({ tenant, person }: Actor, runId: string): Promise<IssuedRun> {
  const [row, run] = [await requireRun(tenant.read, runId), await tenant.run(runId)]
  if (run?.owner !== person.id) throw new Refusal('NOT_FOUND', 'There is no such run')
  if (row.assignment_id) await requireOpen(tenant.read, await requireOwn(tenant.read, row.assignment_id, person.id))
  return {
    ...{ header: run.header, scenarioHash: run.scenarioHash, actions: await tenant.actions(runId) },
    ...{ inherited: row.parent_seq ?? 0, assigned: row.assignment_id !== null },
  }
}

/** The trainee's unfinished run of this task, or else a new one. The count and the new run share a transaction. */
export async function issueRun({ library }: Needs, actor: Actor, id: string, index: number): Promise<IssuedRun> {
  const { tenant, person } = actor
  const before = await requireOwn(tenant.read, id, person.id)
  const task = tasksOf(before)[index]
  if (!task) throw new Refusal('BAD_MESSAGE', `This assignment has no task ${index}; they are counted from 0`)
  const offered = await library.offeredTo(tenant)
  const { from_run_id, from_seq } = before
  const prefix: Action[] | null = from_run_id ? await inheritedBy(actor, from_run_id, from_seq ?? 0, task) : []

  const runId = await tenant.write(async (rows) => {
    const assignment = await requireOwn(rows, id, person.id)
    await requireOpen(rows, assignment)
    const runs = (await runsOf(rows, [id], person.id)).filter((run) => run.task === index)
    const standing = standingOf(assignment, runs)
    if (standing.lastRun?.verdict === null) return standing.lastRun.runId
    const bar = barOf(assignment, standing)
    if (bar) throw new Refusal('CONFLICT', bar)
    if (!prefix) throw unavailable()
    if (assignment.supervisor_id && !(await canSupervise(rows, assignment.supervisor_id)))
      throw new Refusal(
        'CONFLICT',
        'This exam’s supervisor is no longer on the staff. Ask your instructor to name another.',
      )

    const { scenarioHash, seed } =
      task.fixed ?? draw(offered, assignment, task, { place: assignment.seat + index, round: runs.length })
    const header = { runId: newId(), rulesVersion: RULES_VERSION, job: task.job, kind: assignment.kind, seed } as const
    await rows.insert('runs', {
      ...runRow({ header, owner: person.id, scenarioHash, classId: assignment.class_id }, task.scenarioId),
      ...{ assignment_id: id, task: index, supervisor_id: assignment.supervisor_id },
      ...{ parent_run_id: from_run_id, parent_seq: from_seq },
    })
    await rows.insert('actions', actionRows(header.runId, prefix))
    return header.runId
  })
  return resumeRun(actor, runId)
}

/** A trainee's open assignments in one class, newest first. */
export async function ownAssignments(
  { library }: Needs,
  { tenant, person }: Actor,
  classId: string,
): Promise<OwnAssignment[]> {
  if ((await seatOf(tenant.read, classId, person.id)) === undefined) return []
  const theirs = await tenant.read
    .select('assignments')
    .selectAll()
    .where('class_id', '=', classId)
    .where((eb) => eb('closed_at', 'is', null).or('retest_of', 'is not', null))
    .where((eb) => eb('person_id', 'is', null).or('person_id', '=', person.id))
    .orderBy('created_at', 'desc')
    .execute()
  const open = theirs.filter(({ closed_at }) => closed_at === null)
  const ids = theirs.map(({ id }) => id)
  const runs = Map.groupBy(await runsOf(tenant.read, ids, person.id), ({ assignment_id }) => assignment_id)
  const retestAfter = retestsAmong(theirs, runs)
  const [offered, supervisors] = [await library.offeredTo(tenant), await supervisorsOf(tenant.read, open)]
  return open.map((row) => ({
    ...{ id: row.id, kind: row.kind, runsAllowed: row.runs_allowed, dueAt: row.due_at, createdAt: row.created_at },
    purpose: row.from_run_id ? 'from-here' : row.retest_of ? 'retest' : 'set',
    supervisor: supervisors.get(row.supervisor_id ?? '') ?? null,
    tasks: tasksOf(row).map((task, index) => {
      const named = namedTask(offered, task)
      const own = runs.get(row.id)?.filter((run) => run.task === index) ?? []
      const standing = standingOf(row, own)
      const canStart = standing.lastRun?.verdict === null || (named.available && !barOf(row, standing))
      return { ...named, ...standing, ...retestAfter(own), canStart }
    }),
  }))
}
