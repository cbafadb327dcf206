import type { Person } from '@lockstep/protocol/people'
import type { Entry, Outcome, Placed, Skipped } from '@lockstep/protocol/roster'
import { personOf } from '../accounts/people.ts'
import type { Rows } from '../storage/rows.ts'
import { idKey, nameKey, wordsOf } from './cells.ts'

export interface Known {
  person: Person
  /** Where they stand with the class that is being filled. */
  place: 'in' | 'left' | 'elsewhere'
  /** The last class that they joined. */
  className: string | null
}

export type Details = Pick<Person, 'name' | 'number' | 'email'>

const NEAREST_FIRST = ['in', 'left', 'elsewhere']

/** Everyone in the tenant, those of this class first, in the order of their seats. */
export async function knownTo(rows: Rows, classId: string): Promise<Known[]> {
  const people = await rows.select('people').selectAll().where('erased_at', 'is', null).execute()
  const seats = await rows
    .select('enrolments')
    .innerJoin('classes', (join) =>
      join.onRef('classes.tenant_id', '=', 'enrolments.tenant_id').onRef('classes.id', '=', 'class_id'),
    )
    .select(['person_id', 'class_id', 'seat', 'left_at', 'classes.name'])
    .orderBy('classes.created_at')
    .execute()
  const here = new Map(seats.filter(({ class_id }) => class_id === classId).map((seat) => [seat.person_id, seat]))
  const classNames = new Map(seats.map(({ person_id, name }) => [person_id, name]))
  const seatOf = ({ person }: Known): number => here.get(person.id)?.seat ?? 0
  return people
    .map((row): Known => {
      const seat = here.get(row.id)
      const place = !seat ? 'elsewhere' : seat.left_at === null ? 'in' : 'left'
      return { person: personOf(row), place, className: classNames.get(row.id) ?? null }
    })
    .sort((a, b) => NEAREST_FIRST.indexOf(a.place) - NEAREST_FIRST.indexOf(b.place) || seatOf(a) - seatOf(b))
}

const shareAWord = (a: string, b: string): boolean =>
  wordsOf(a).some((word) => word.length > 1 && wordsOf(b).includes(word))

/** Families and crews share mailboxes, so an address counts only with much the same given name. */
function shareAGivenName(a: string, b: string): boolean {
  const [first = '', second = ''] = [a, b].map((name) => wordsOf(name)[0])
  return (
    first !== '' &&
    second !== '' &&
    (first.startsWith(second) || second.startsWith(first)) &&
    shareAWord(a, b) &&
    a.replace(/\D/g, '') === b.replace(/\D/g, '')
  )
}

/** "1", "2", "3" may only count the rows of each list. */
const isRowNumber = (id: string | null): boolean => /^[1-9]\d?$/.test(id ?? '')

/** What is stored after an import. A list adds to what is known, and never blanks it. */
export function detailsAfter({ name, id, email }: Entry, was: Person): Details {
  return {
    name: (id || email) && nameKey(name) !== nameKey(was.name) ? name : was.name,
    number: id && (idKey(id) !== idKey(was.number) || id.length > (was.number?.length ?? 0)) ? id : was.number,
    email: email ?? was.email,
  }
}

function outcomeOf(entry: Entry, match: Known | undefined): Outcome {
  if (!match) return 'new'
  if (match.place !== 'in') return 'joins'
  const [now, was] = [detailsAfter(entry, match.person), match.person]
  return now.name === was.name && now.number === was.number && now.email === was.email ? 'unchanged' : 'updated'
}

/** Says who each row is. Nobody is matched twice, so namesakes stay apart however often a list is imported. */
export function placeEntries(
  entries: readonly Entry[],
  known: readonly Known[],
  flip: readonly number[] = [],
): { people: Placed[]; skipped: Skipped[] } {
  const trainees = known.filter(({ person }) => person.role === 'trainee')
  const staff = new Set(known.flatMap(({ person }) => (person.role !== 'trainee' && person.email) || []))
  const byId = Map.groupBy(trainees, ({ person }) => idKey(person.number))
  const byEmail = Map.groupBy(trainees, ({ person }) => person.email)
  const byName = Map.groupBy(trainees, ({ person }) => nameKey(person.name))
  const withId = ({ id }: Entry): Known[] => (id && byId.get(idKey(id))) || []
  const withEmail = ({ email }: Entry): Known[] => (email && byEmail.get(email)) || []
  const withName = ({ name }: Entry): Known[] => byName.get(nameKey(name)) ?? []
  const idsAgree = ({ id }: Entry, { number }: Person): boolean => !id || !number || idKey(id) === idKey(number)
  const sameName = (entry: Entry, person: Person): boolean => nameKey(entry.name) === nameKey(person.name)
  const sameId = ({ id }: Entry, { number }: Details): boolean => id?.toLowerCase() === number?.toLowerCase()
  const sameEmail = ({ email }: Entry, person: Person): boolean => email !== null && email === person.email
  const emailsAgree = (entry: Entry, person: Person): boolean =>
    !entry.email || !person.email || sameEmail(entry, person)

  const matches = new Map<Entry, Known>()
  const taken = new Set<Known>()
  const pass = (
    among: (entry: Entry) => Known[],
    fits: (entry: Entry, person: Person, one: Known) => boolean,
    into = matches,
  ): void => {
    for (const entry of entries) {
      if (matches.has(entry) || into.has(entry)) continue
      const found = among(entry).find((one) => !taken.has(one) && fits(entry, one.person, one))
      if (!found) continue
      into.set(entry, found)
      taken.add(found)
    }
  }
  const namesakes = new Map<Entry, Known>()
  const isBare = ({ id, email }: Entry): boolean => !id && !email
  const isExactly = (entry: Entry, { number, email }: Person): boolean => entry.id === number && entry.email === email
  // From the surest evidence to the weakest, so that no row takes the person whom another row fits better.
  pass(withName, (entry, person, { place }) => !isBare(entry) && place === 'in' && isExactly(entry, person))
  pass(withId, (entry, person) => sameName(entry, person) && sameEmail(entry, person))
  pass(withId, (entry, person) => sameName(entry, person) && entry.id === person.number && emailsAgree(entry, person))
  pass(withId, (entry, person) => sameName(entry, person) && emailsAgree(entry, person))
  pass(withEmail, (entry, person) => idsAgree(entry, person) && sameName(entry, person))
  pass(
    withId,
    (entry, person) =>
      sameEmail(entry, person) ||
      (!isRowNumber(entry.id) &&
        (sameName(entry, person) || (sameId(entry, person) && shareAWord(entry.name, person.name)))),
  )
  pass(withEmail, (entry, person) => idsAgree(entry, person) && shareAGivenName(entry.name, person.name))
  pass(withName, (entry, person, { place }) => isBare(entry) && place === 'in' && entry.name === person.name, namesakes)
  pass(withName, (entry, _, { place }) => isBare(entry) && place === 'in', namesakes)
  pass(withName, (entry, person) => idsAgree(entry, person) && emailsAgree(entry, person), namesakes)

  const after = new Map([...matches].map(([entry, one]) => [one, detailsAfter(entry, one.person)]))
  const people: Placed[] = []
  const skipped: Skipped[] = []
  for (const entry of entries) {
    const namesake = namesakes.get(entry)
    // A bare name that this class already has is the same list again. Anything more is for the instructor to say.
    const isSupposed = isBare(entry) && namesake?.place !== 'elsewhere'
    const match = matches.get(entry) ?? (isSupposed !== flip.includes(entry.row) ? namesake : undefined)
    const reason =
      entry.email && staff.has(entry.email)
        ? 'This e-mail address belongs to one of the staff.'
        : match?.person.active === false
          ? 'This person is inactive. An admin can make them active again.'
          : !match && !isRowNumber(entry.id) && withId(entry).some((one) => sameId(entry, after.get(one) ?? one.person))
            ? 'Somebody with another name already has this ID.'
            : null
    if (reason)
      skipped.push({
        row: entry.row,
        text: [entry.name, entry.id, entry.email].filter(Boolean).join(' | '),
        reason,
        canKeep: false,
      })
    else
      people.push({
        ...entry,
        outcome: outcomeOf(entry, match),
        person: match?.person ?? null,
        namesake: namesake
          ? { ...namesake.person, className: namesake.place === 'in' ? null : namesake.className }
          : null,
      })
  }
  return { people, skipped }
}
