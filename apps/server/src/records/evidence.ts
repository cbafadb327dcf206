import type { Person } from '@lockstep/protocol/people'
import type { Content, Entry, Exam, Named } from '@lockstep/protocol/records'
import type { RunKind } from '@lockstep/step-engine'
import { tasksOf } from '../assignments/tasks.ts'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import type { Names } from './names.ts'

interface Task {
  scenarioId: string
  job: string
  /** The fault that its assignment requires, or that there be none. Null if that is left to the draw. */
  condition: string | null
}

function tasksIn(assignment: Tables['assignments']): Task[] {
  return tasksOf(assignment).map(({ scenarioId, job, fault, sound }) => ({
    scenarioId,
    job,
    condition: fault ? `fault ${fault}` : sound ? 'sound' : null,
  }))
}

/**
 * One task of an open assignment that is an exam or is late, in a class that the person is still in. Or one that they
 * have never passed, of any exam that they sat.
 */
export interface Owed extends Task {
  kind: RunKind
  /** Null unless that date has gone by with the task not passed. */
  overdueSince: number | null
}

/** All that is stored about one person, from which their standing follows. */
export interface Evidence {
  person: Person
  classes: Named[]
  /** Only those that count, the earliest first. */
  exams: (Exam & Task)[]
  entries: Entry[]
  owed: Owed[]
}

export function meets(exam: Exam & Task, { scenarioId, job, condition }: Task): boolean {
  const isSame = exam.scenarioId === scenarioId && exam.job === job
  return exam.verdict === 'passed' && isSame && (condition === null || exam.condition === condition)
}

/** Beyond this many people, it is quicker to read the tenant's rows than to name each of them. */
const MOST_NAMED = 1000

export async function evidenceOf(rows: Rows, people: readonly Person[], names: Names): Promise<Evidence[]> {
  if (people.length === 0) return []
  const files = new Map(
    people.map((person): [string, Evidence] => [person.id, { person, classes: [], exams: [], entries: [], owed: [] }]),
  )
  const [ids, few] = [[...files.keys()], people.length <= MOST_NAMED]
  const assignments = await rows.select('assignments').selectAll().execute()
  const tasks = new Map(assignments.map((row) => [row.id, tasksIn(row)]))

  const exams = await rows
    .select('runs')
    .select(['run_id', 'owner', 'scenario_id', 'scenario_hash', 'job', 'verdict', 'ended_at'])
    .select(['assignment_id', 'task', 'supervisor_id'])
    .where('kind', '=', 'exam')
    .where('assignment_id', 'is not', null)
    .where('supervisor_id', 'is not', null)
    .$if(few, (query) => query.where('owner', 'in', ids))
    .orderBy('ended_at')
    .execute()
  const sat = new Map<string, Set<string>>()
  for (const run of exams) {
    const { owner, verdict, ended_at: endedAt, job } = run
    if (!verdict || endedAt === null) continue
    sat.set(owner, (sat.get(owner) ?? new Set<string>()).add(run.assignment_id ?? ''))
    files.get(owner)?.exams.push({
      runId: run.run_id,
      scenarioId: run.scenario_id ?? '',
      hash: run.scenario_hash,
      condition: tasks.get(run.assignment_id ?? '')?.[run.task ?? 0]?.condition ?? null,
      supervisor: names.of(run.supervisor_id ?? ''),
      job,
      verdict,
      endedAt,
    })
  }

  const signed = await rows
    .select('record_entries')
    .leftJoin('signatures', (join) =>
      join
        .onRef('signatures.tenant_id', '=', 'record_entries.tenant_id')
        .onRef('signatures.person_id', '=', 'signer_id')
        .onRef('signatures.signed_at', '=', 'record_entries.signed_at'),
    )
    .selectAll('record_entries')
    .select('signatures.name')
    .$if(few, (query) => query.where('record_entries.person_id', 'in', ids))
    .orderBy('line')
    .execute()
  for (const { person_id, line, entry, signer_id: id, signed_at: signedAt, name: signedAs } of signed) {
    const entries = files.get(person_id)?.entries ?? []
    const content: Content = JSON.parse(entry)
    const today = names.of(id).name
    const name = names.isErased(id) ? today : (signedAs ?? today)
    const withdrawn = content.kind === 'withdrawal' && entries.find((one) => one.line === content.withdraws)
    if (withdrawn) withdrawn.withdrawnBy = line
    const signer = { id, name, renamedTo: name === today ? null : today }
    entries.push(Object.assign(content, { line, signer, signedAt, withdrawnBy: null }))
  }

  const now = Date.now()
  const open = assignments.filter(({ closed_at }) => closed_at === null)
  const late = new Set(open.filter(({ due_at }) => due_at !== null && due_at < now).map(({ id }) => id))
  const ofLate = rows
    .select('runs')
    .select(['assignment_id', 'owner', 'task'])
    .where('assignment_id', 'in', [...late])
    .where('verdict', '=', 'passed')
    .$if(few, (query) => query.where('owner', 'in', ids))
  const passes = late.size > 0 ? await ofLate.execute() : []
  const passed = new Set(passes.map(({ assignment_id, owner, task }) => `${assignment_id} ${owner} ${task}`))
  const seats = await rows
    .select('enrolments')
    .innerJoin('classes', (join) =>
      join.onRef('classes.tenant_id', '=', 'enrolments.tenant_id').onRef('classes.id', '=', 'class_id'),
    )
    .select(['person_id', 'class_id', 'name', 'archived_at'])
    .where('left_at', 'is', null)
    .$if(few, (query) => query.where('person_id', 'in', ids))
    .orderBy('created_at')
    .execute()
  const openIn = Map.groupBy(
    open.filter(({ id, kind }) => kind === 'exam' || late.has(id)),
    ({ class_id }) => class_id,
  )
  for (const { person_id, class_id, name, archived_at } of seats) {
    const file = files.get(person_id)
    file?.classes.push({ id: class_id, name })
    for (const { id, kind, due_at, created_at, person_id: only } of (archived_at === null && openIn.get(class_id)) ||
      []) {
      if (only !== null && only !== person_id) continue
      for (const [i, task] of (tasks.get(id) ?? []).entries()) {
        const isRetaken = (exam: Evidence['exams'][number]): boolean =>
          kind === 'exam' && exam.endedAt > created_at && meets(exam, task)
        const isOverdue = late.has(id) && !passed.has(`${id} ${person_id} ${i}`) && !file?.exams.some(isRetaken)
        const { scenarioId, job, condition } = task
        file?.owed.push({ scenarioId, job, condition, kind, overdueSince: isOverdue ? due_at : null })
      }
    }
  }
  // Closing an exam, or its class, must not turn a pass at one of its tasks into a pass at them all.
  for (const { person, exams, owed } of files.values())
    for (const task of [...(sat.get(person.id) ?? [])].flatMap((id) => tasks.get(id) ?? []))
      if (!exams.some((exam) => meets(exam, task))) owed.push({ ...task, kind: 'exam', overdueSince: null })
  return [...files.values()]
}
