import type { Person } from '@lockstep/protocol/people'
import type { Placed } from '@lockstep/protocol/roster'
import { addPerson } from '../accounts/people.ts'
import { enrol } from '../classes/classes.ts'
import type { Rows } from '../storage/rows.ts'
import { type Details, detailsAfter } from './matching.ts'

export async function changeDetails(rows: Rows, was: Person, details: Details, actorId: string): Promise<void> {
  const changed = (['name', 'number', 'email'] as const).filter((field) => details[field] !== was[field])
  if (changed.length === 0) return
  await rows.update('people').set(details).where('id', '=', was.id).execute()
  await rows.audit({ type: 'person-changed', detail: changed.join(', '), actorId, personId: was.id })
}

/** Stores what a preview shows, and gives each person's id. */
export async function seatAll(
  rows: Rows,
  classId: string,
  people: readonly Placed[],
  actorId: string,
): Promise<string[]> {
  const ids: string[] = []
  for (const entry of people) {
    const { name, id: number, email, outcome } = entry
    const person = entry.person ?? (await addPerson(rows, { role: 'trainee', name, number, email }))
    await changeDetails(rows, person, detailsAfter(entry, person), actorId)
    if (outcome === 'new') await rows.audit({ type: 'person-added', detail: 'trainee', actorId, personId: person.id })
    if (outcome === 'joins') await rows.audit({ type: 'class-joined', detail: classId, actorId, personId: person.id })
    ids.push(person.id)
  }
  await enrol(rows, classId, ids)
  return ids
}
