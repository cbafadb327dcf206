import {
  type AssignmentDetail,
  MAX_OPEN_ASSIGNMENTS,
  type PersonStanding,
  STATUSES,
} from '@lockstep/protocol/assignments'
import { canAttend, membersOf } from '../classes/classes.ts'
import type { Rows } from '../storage/rows.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import { type AssignmentRow, assignmentOf, type Needs, supervisorsOf } from './assignments.ts'
import { type AssignedRun, overall, retestsAmong, runsOf, standingOf } from './standing.ts'
import { tasksOf } from './tasks.ts'

/** Someone who signed in or began a run this long before a sitting's latest run was at that sitting. */
const SITTING_MS = 8 * 3600 * 1000
const MOST_LISTED = 2 * MAX_OPEN_ASSIGNMENTS

/** When each person last signed in to the class, or began a run in it. */
async function lastSeen(rows: Rows, classId: string, since: number): Promise<Map<string | null, number>> {
  const signIns = await rows
    .select('audit_trail')
    .select(({ fn }) => ['actor_id as id', fn.max('created_at').as('at')])
    .where('created_at', '>=', since)
    .where((eb) => eb.and({ type: 'signed-in', detail: classId }))
    .groupBy('actor_id')
    .execute()
  const starts = await rows
    .select('runs')
    .select(({ fn }) => ['owner as id', fn.max('started_at').as('at')])
    .where('class_id', '=', classId)
    .where('started_at', '>=', since)
    .groupBy('owner')
    .execute()
  return new Map([...signIns, ...starts].sort((a, b) => a.at - b.at).map(({ id, at }) => [id, at]))
}

/** Its latest run, or if nobody has begun it, its due date once that has gone by. */
function latestSitting({ due_at }: AssignmentRow, runs: readonly AssignedRun[]): number | undefined {
  return runs.at(-1)?.started_at ?? (due_at !== null && due_at < Date.now() ? due_at : undefined)
}

/** Who is where in a class's assignments, the open ones first and then the newest. With `only`, in that one alone. */
export async function classTable(
  { library }: Needs,
  tenant: TenantStore,
  classId: string,
  only?: string,
): Promise<AssignmentDetail[]> {
  const { read } = tenant
  const ofClass = read.select('assignments').selectAll().where('class_id', '=', classId)
  const all = await (only
    ? ofClass.where((eb) => eb('id', '=', only).or('retest_of', 'is not', null))
    : ofClass.orderBy((eb) => eb('closed_at', 'is not', null)).limit(MOST_LISTED)
  )
    .orderBy('created_at', 'desc')
    .execute()
  const ids = all.map(({ id }) => id)
  const runs = Map.groupBy(await runsOf(read, ids), ({ assignment_id }) => assignment_id)
  const shown = all.filter(({ id }) => id === (only ?? id))
  const sittings = shown.map((row) => latestSitting(row, runs.get(row.id) ?? []))
  const seen = await lastSeen(read, classId, Math.min(Date.now(), ...sittings.flatMap((at) => at ?? [])) - SITTING_MS)
  const members = await membersOf(read, classId)
  const [offered, supervisors] = [await library.offeredTo(tenant), await supervisorsOf(read, shown)]
  const retestAfter = retestsAmong(all, runs)

  return shown.map((row, i) => {
    const tasks = tasksOf(row)
    const byOwner = Map.groupBy(runs.get(row.id) ?? [], ({ owner }) => owner)
    const people = members
      .filter(({ person }) => person.id === (row.person_id ?? person.id))
      .filter((member) => canAttend(member) || byOwner.has(member.person.id))
      .map(({ person }): PersonStanding => {
        const away = (seen.get(person.id) ?? 0) < (sittings[i] ?? 0) - SITTING_MS
        const standings = tasks.map((_, index) => {
          const own = byOwner.get(person.id)?.filter(({ task }) => task === index) ?? []
          const standing = standingOf(row, own)
          const status = away && standing.status === 'waiting' ? 'absent' : standing.status
          return { ...standing, ...retestAfter(own), status } as const
        })
        const status = overall(
          standings.map((one) => (one.status === 'passed' ? 'passed' : (one.retest ?? one.status))),
        )
        return { personId: person.id, name: person.name, status, tasks: standings }
      })
    const counts = STATUSES.map((status) => [status, people.filter((one) => one.status === status).length])
    return { ...assignmentOf(row, offered, supervisors), tally: Object.fromEntries(counts), people }
  })
}
