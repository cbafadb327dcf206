import { Refusal } from '@lockstep/protocol'
import type { Person } from '@lockstep/protocol/people'
import { newId } from '../storage/ids.ts'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'

export function personOf({ id, role, name, number, email, duty, active }: Tables['people']): Person {
  return { id, role, name, number, email, duty, active: active === 1 }
}

/** Someone erased is not found. */
export async function findPerson(rows: Rows, id: string): Promise<Person | undefined> {
  const row = await rows
    .select('people')
    .selectAll()
    .where('id', '=', id)
    .where('erased_at', 'is', null)
    .executeTakeFirst()
  return row && personOf(row)
}

export async function requirePerson(rows: Rows, id: string): Promise<Person> {
  const person = await findPerson(rows, id)
  if (!person) throw new Refusal('NOT_FOUND', 'There is no such person')
  return person
}

export async function addPerson(
  rows: Rows,
  {
    role,
    name,
    number = null,
    email = null,
  }: Pick<Person, 'role' | 'name'> & Partial<Pick<Person, 'number' | 'email'>>,
): Promise<Person> {
  const person = { id: newId(), role, name, number, email, duty: 'authorized' } as const
  await rows.insert('people', { ...person, active: 1, created_at: Date.now() })
  return { ...person, active: true }
}
