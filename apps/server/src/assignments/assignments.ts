import { Refusal } from '@lockstep/protocol'
import {
  type Assignment,
  MAX_OPEN_ASSIGNMENTS,
  type NewAssignment,
  type NewTerms,
} from '@lockstep/protocol/assignments'
import { findPerson } from '../accounts/people.ts'
import { requireClass } from '../classes/classes.ts'
import type { Site } from '../serve/site.ts'
import { newId } from '../storage/ids.ts'
import type { NewRow, Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { namedTask, setTask, tasksOf, type Version } from './tasks.ts'

export type AssignmentRow = Tables['assignments']
export type Needs = Pick<Site, 'library' | 'news'>

/** Who is acting, in which tenant. A Caller is one. */
export interface Actor {
  tenant: TenantStore
  person: { id: string; name: string }
}

export const noSuchAssignment = (): Refusal => new Refusal('NOT_FOUND', 'There is no such assignment')

export async function requireAssignment(rows: Rows, id: string): Promise<AssignmentRow> {
  const row = await rows.select('assignments').selectAll().where('id', '=', id).executeTakeFirst()
  if (!row) throw noSuchAssignment()
  return row
}

/** Undefined for someone who is not in the class now. */
export async function seatOf(rows: Rows, classId: string, personId: string): Promise<number | undefined> {
  const place = await rows
    .select('enrolments')
    .select('seat')
    .where((eb) => eb.and({ class_id: classId, person_id: personId }))
    .where('left_at', 'is', null)
    .executeTakeFirst()
  return place?.seat
}

/** The names of the staff who supervise these. */
export async function supervisorsOf(rows: Rows, assignments: readonly AssignmentRow[]): Promise<Map<string, string>> {
  const ids = [...new Set(assignments.flatMap(({ supervisor_id }) => supervisor_id ?? []))]
  const found =
    ids.length > 0 ? await rows.select('people').select(['id', 'name']).where('id', 'in', ids).execute() : []
  return new Map(found.map(({ id, name }) => [id, name]))
}

export function assignmentOf(
  row: AssignmentRow,
  offered: readonly Version[],
  supervisors: ReadonlyMap<string, string>,
): Assignment {
  const { id, kind, supervisor_id, from_run_id } = row
  return {
    ...{ id, kind, classId: row.class_id, personId: row.person_id, runsAllowed: row.runs_allowed, dueAt: row.due_at },
    ...{ retestOf: row.retest_of, createdAt: row.created_at, closedAt: row.closed_at },
    supervisor: supervisor_id ? { id: supervisor_id, name: supervisors.get(supervisor_id) ?? '' } : null,
    from: from_run_id ? { runId: from_run_id, seq: row.from_seq ?? 0 } : null,
    tasks: tasksOf(row).map((task) => ({
      ...namedTask(offered, task),
      fault: task.fault ? { id: task.fault, name: task.faultName ?? task.fault } : null,
      sound: task.sound ?? false,
    })),
  }
}

/** Commits a change to one assignment, and tells its class. */
export async function changeAssignment(
  { library, news }: Needs,
  tenant: TenantStore,
  work: (rows: Rows) => Promise<string>,
): Promise<Assignment> {
  const row = await tenant.write(async (rows) => requireAssignment(rows, await work(rows)))
  news.emit('class-changed', { tenant, classId: row.class_id })
  return assignmentOf(row, await library.offeredTo(tenant), await supervisorsOf(tenant.read, [row]))
}

export async function canSupervise(rows: Rows, id: string): Promise<boolean> {
  const person = await findPerson(rows, id)
  return !!person?.active && person.role !== 'trainee'
}

async function requireSupervisor(rows: Rows, kind: AssignmentRow['kind'], id: string): Promise<void> {
  if (kind !== 'exam') throw new Refusal('BAD_MESSAGE', 'Only an exam has a supervisor')
  if (!(await canSupervise(rows, id)))
    throw new Refusal('NOT_FOUND', 'There is no such instructor to supervise the exam')
}

async function requireRoom(rows: Rows, classId: string): Promise<void> {
  const open = rows.select('assignments').select('id').where('class_id', '=', classId).where('closed_at', 'is', null)
  if ((await open.execute()).length >= MAX_OPEN_ASSIGNMENTS)
    throw new Refusal('CONFLICT', `This class has ${MAX_OPEN_ASSIGNMENTS} open assignments; close some first`)
}

type Fields = Omit<NewRow<'assignments'>, 'id' | 'created_by' | 'created_at'>

export async function addAssignment(rows: Rows, actorId: string, type: string, fields: Fields): Promise<string> {
  const { class_id, person_id = null, supervisor_id } = fields
  const { archived_at } = await requireClass(rows, class_id)
  if (person_id && (await seatOf(rows, class_id, person_id)) === undefined)
    throw new Refusal('NOT_FOUND', 'That person is not in this class')
  if (supervisor_id) await requireSupervisor(rows, fields.kind, supervisor_id)
  if (archived_at !== null) throw new Refusal('CONFLICT', 'This class is archived, so nothing can be assigned to it')
  await requireRoom(rows, class_id)
  const id = newId()
  await rows.insert('assignments', { ...fields, id, created_by: actorId, created_at: Date.now() })
  const runId = fields.from_run_id ?? fields.retest_of ?? null
  await rows.audit({ type, detail: id, actorId, personId: person_id, runId })
  return id
}

export async function assign(
  needs: Needs,
  { tenant, person }: Actor,
  classId: string,
  { kind, tasks, personId, runsAllowed, dueAt, supervisorId }: NewAssignment,
): Promise<Assignment> {
  const offered = await needs.library.offeredTo(tenant)
  const fields = {
    ...{ kind, class_id: classId, person_id: personId ?? null, runs_allowed: runsAllowed ?? null },
    ...{ due_at: dueAt ?? null, supervisor_id: supervisorId ?? (kind === 'exam' ? person.id : null) },
    tasks: JSON.stringify(tasks.map((task) => setTask(offered, task, kind))),
  }
  return changeAssignment(needs, tenant, (rows) => addAssignment(rows, person.id, 'assignment-added', fields))
}

/** A run that has been issued keeps the supervisor that it began under. */
export function changeTerms(needs: Needs, { tenant, person }: Actor, id: string, terms: NewTerms): Promise<Assignment> {
  return changeAssignment(needs, tenant, async (rows) => {
    const was = await requireAssignment(rows, id)
    const { runsAllowed: runs_allowed = was.runs_allowed, dueAt: due_at = was.due_at } = terms
    const supervisor_id = terms.supervisorId ?? was.supervisor_id
    if (supervisor_id && supervisor_id !== was.supervisor_id) await requireSupervisor(rows, was.kind, supervisor_id)
    await rows.update('assignments').set({ runs_allowed, due_at, supervisor_id }).where('id', '=', id).execute()
    await rows.audit({ type: 'assignment-changed', detail: id, actorId: person.id, personId: was.person_id })
    return id
  })
}

/** A closed assignment issues no runs. One that is on a trainee's screen can still be finished. */
export function setClosed(needs: Needs, { tenant, person }: Actor, id: string, closed: boolean): Promise<Assignment> {
  return changeAssignment(needs, tenant, async (rows) => {
    const { class_id, closed_at, kind, supervisor_id, from_run_id } = await requireAssignment(rows, id)
    if ((closed_at !== null) === closed) return id
    if (!closed) await requireRoom(rows, class_id)
    if (
      !closed &&
      from_run_id &&
      !(await rows.select('runs').select('run_id').where('run_id', '=', from_run_id).executeTakeFirst())
    )
      throw new Refusal('CONFLICT', 'The run that this starts from has been erased, so it cannot be reopened')
    if (!closed && supervisor_id) await requireSupervisor(rows, kind, supervisor_id)
    await rows
      .update('assignments')
      .set({ closed_at: closed ? Date.now() : null })
      .where('id', '=', id)
      .execute()
    await rows.audit({ type: closed ? 'assignment-closed' : 'assignment-reopened', detail: id, actorId: person.id })
    return id
  })
}
