import fc from 'fast-check'
import { expect, test } from 'vitest'
import { detailsAfter, placeEntries } from './matching.ts'
import { readRoster } from './read-roster.ts'

const row = fc.tuple(
  fc.constantFrom('Ada Roe', 'ADA ROE', 'Roe Ada', 'Adah Roe', 'Ben Roe', 'Ben Poe'),
  fc.constantFrom('', '', '7', '901', '0901', '902'),
  fc.constantFrom('', '', 'a@example.org', 'b@example.org'),
)
const list = fc.array(row, { minLength: 1, maxLength: 6 }).map((rows) => ['Name,ID,Email', ...rows].join('\n'))

/** Changes `known` as an import changes the database, and gives how many came into the class. */
async function importInto(known, text) {
  const { people } = placeEntries((await readRoster(Buffer.from(text))).people, known)
  for (const entry of people) {
    const match = known.find(({ person }) => person === entry.person)
    const { name, id: number, email } = entry
    if (match) Object.assign(match, { place: 'in', person: { ...match.person, ...detailsAfter(entry, match.person) } })
    else known.push({ place: 'in', person: { role: 'trainee', active: true, name, number, email } })
  }
  known.sort((a, b) => (b.place === 'in') - (a.place === 'in'))
  return people.filter(({ outcome }) => outcome === 'new' || outcome === 'joins').length
}

test('however names, ids and addresses collide, importing a list again adds nobody', () =>
  fc.assert(
    fc.asyncProperty(list, list, list, async (otherClass, earlier, text) => {
      const known = []
      await importInto(known, otherClass)
      for (const one of known) one.place = 'elsewhere'
      await importInto(known, earlier)
      await importInto(known, text)
      expect(await importInto(known, text)).toBe(0)
    }),
    { seed: 5, numRuns: 200 },
  ))
