import { Refusal } from '@lockstep/protocol'
import type { Person } from '@lockstep/protocol/people'
import { personOf } from '../accounts/people.ts'
import { membersOf, requireClass } from '../classes/classes.ts'
import type { Rows } from '../storage/rows.ts'

/** Whose records are asked for. */
export interface Scope {
  /** The class's or the person's. Null is the whole tenant. */
  name: string | null
  people: Person[]
  about: { personId?: string; classId?: string }
}

/** Someone erased has no record left to read or to add to. */
export async function requireSubjects(rows: Rows, ids: readonly string[]): Promise<Person[]> {
  const wanted = [...new Set(ids)]
  const found = await rows
    .select('people')
    .selectAll()
    .where('id', 'in', wanted)
    .where('erased_at', 'is', null)
    .execute()
  if (found.length < wanted.length) throw new Refusal('NOT_FOUND', 'There is no such person')
  return found.map(personOf)
}

/** Every trainee, and whoever else has something on record. */
async function everyone(rows: Rows): Promise<Person[]> {
  const signedFor = rows.select('record_entries').select('person_id')
  const assignedTo = rows.select('runs').select('owner').where('assignment_id', 'is not', null)
  const found = await rows
    .select('people')
    .selectAll()
    .where('erased_at', 'is', null)
    .where((eb) => eb.or([eb('role', '=', 'trainee'), eb('id', 'in', signedFor), eb('id', 'in', assignedTo)]))
    .execute()
  const { compare } = new Intl.Collator('en')
  return found.map(personOf).sort((a, b) => compare(a.name, b.name) || compare(a.id, b.id))
}

export async function scopeOf(rows: Rows, { personId, classId }: Scope['about']): Promise<Scope> {
  if (personId !== undefined) {
    const people = await requireSubjects(rows, [personId])
    return { name: people[0]?.name ?? null, people, about: { personId } }
  }
  if (classId === undefined) return { name: null, people: await everyone(rows), about: {} }
  const { name } = await requireClass(rows, classId)
  return { name, people: (await membersOf(rows, classId)).map(({ person }) => person), about: { classId } }
}
