import type { ColumnKind } from '@lockstep/protocol/roster'
import {
  addressIn,
  countsRows,
  emailIn,
  isBlank,
  looksLikeFullName,
  looksLikeId,
  looksLikeLabel,
  looksLikeName,
  looksLikeTrick,
  wordsOf,
} from './cells.ts'
import { isNameKind, type Meaning, meaningOf, RANK } from './headings.ts'
import { filled, type Row, shareOf, valuesIn, varietyOf } from './table.ts'
import { OTHER_PERSON, squash } from './vocabulary.ts'

const SAMPLE_ROWS = 200

interface Candidate {
  at: number
  heading: string
  meaning: Meaning | null
  values: string[]
}

const holdsNames = ({ values }: Candidate, rows: readonly Row[]): boolean =>
  values.length >= rows.length / 2 &&
  shareOf(values, (value) => (looksLikeName(value) && !looksLikeLabel(value)) || looksLikeTrick(value)) >= 0.5

/** The name columns that the headings give. */
function headedNames(columns: readonly Candidate[], rows: readonly Row[]): [Candidate, ColumnKind][] {
  const all = (kind: ColumnKind): Candidate[] =>
    columns
      .filter(({ meaning, values }) => meaning?.kind === kind && values.length > 0)
      .sort((a, b) => (b.meaning?.rank ?? 0) - (a.meaning?.rank ?? 0))
  const [[name], [given], [middle], [family, ...more]] = [all('name'), all('given'), all('middle'), all('family')]
  const second = more.filter(({ heading }) => /apellido/i.test(heading) && heading !== family?.heading)
  const split = (first: Candidate | undefined, last: Candidate | undefined): [Candidate, ColumnKind][] =>
    (
      [
        [first, 'given'],
        [middle, 'middle'],
        [last, 'family'],
        [second[0], 'family'],
      ] as const
    ).flatMap(([column, kind]) => (column ? [[column, kind] as [Candidate, ColumnKind]] : []))
  const half = given ?? family
  if (given && family) return split(given, family)
  if (!name) {
    // The other half is beside it, under a heading that is not known.
    const other = columns.find(
      (one) =>
        half &&
        Math.abs(one.at - half.at) === 1 &&
        !one.meaning &&
        holdsNames(one, rows) &&
        varietyOf(one.values) > 0.7,
    )
    return half ? split(given ?? other, family ?? other) : []
  }
  const holdsHalf = ({ cells }: Row): boolean =>
    wordsOf(cells[half?.at ?? 0] ?? '').every((word) => wordsOf(cells[name.at] ?? '').includes(word))
  const isWhole =
    !half || name.meaning?.rank !== RANK.plain || half.meaning?.rank === RANK.loose || shareOf(rows, holdsHalf) > 0.7
  return isWhole ? [[name, 'name']] : split(given ?? name, family ?? name)
}

/** Addresses are mostly ana.ruiz@ or aruiz@, and some lists put the family name in capitals. */
function isFamilyFirst(a: Candidate, b: Candidate, rows: readonly Row[]): boolean {
  const inCapitals = ({ values }: Candidate): boolean =>
    values.every((value) => value !== value.toLowerCase() && value === value.toUpperCase())
  if (inCapitals(a) !== inCapitals(b)) return inCapitals(a)
  const leads = (first: Candidate, last: Candidate): number =>
    shareOf(rows, ({ cells }) => {
      const [local = '', given = '', family = ''] = [
        cells.map(addressIn).find(Boolean)?.split('@')[0],
        cells[first.at],
        cells[last.at],
      ].map((text) => squash(text ?? ''))
      return given && family && (local.startsWith(given) || local.startsWith(given[0] + family))
    })
  return leads(b, a) > leads(a, b)
}

/** The name columns, from what is in them. */
function guessedNames(free: readonly Candidate[], all: readonly Row[]): [Candidate, ColumnKind][] {
  // Rows with an address are surely people, and the others may be labels.
  const addressed = all.filter(({ cells }) => cells.some(addressIn))
  const rows = addressed.length > 1 ? addressed : all
  const wordy = free
    .map((column) => ({ ...column, values: valuesIn(rows, column.at) }))
    .filter((column) => holdsNames(column, rows))
  const varied = wordy.filter(({ values }) => varietyOf(values) > 0.5)
  const [first, second] = varied.length > 0 ? varied : wordy
  if (!first) return []
  const isFull = ({ values }: Candidate): boolean => shareOf(values, looksLikeFullName) > 0.6
  const isInAddress = ({ at }: Candidate): boolean =>
    shareOf(
      rows,
      ({ cells }) =>
        cells[at] &&
        squash(cells.map(addressIn).find(Boolean)?.split('@')[0] ?? '').includes(wordsOf(cells[at])[0] ?? '?'),
    ) > 0.5
  const isPair =
    second?.at === first.at + 1 && (!(isFull(first) || isFull(second)) || (isInAddress(first) && isInAddress(second)))
  if (!second || !isPair) return [[varied.find(isFull) ?? first, 'name']]
  return isFamilyFirst(first, second, rows)
    ? [
        [first, 'family'],
        [second, 'given'],
      ]
    : [
        [first, 'given'],
        [second, 'family'],
      ]
}

function idColumn(
  columns: readonly Candidate[],
  header: Row | null,
  rows: readonly Row[],
  isHeaded: boolean,
): Candidate | undefined {
  const headings = header?.cells.map(squash).join(' ') ?? ''
  // Canvas and Microsoft Forms head their own numbering "ID".
  const hasOwnIds =
    /\bsis|sis\b|completiontime/.test(headings) ||
    rows.slice(0, 3).some(({ cells }) => squash(cells[0] ?? '') === 'pointspossible')
  const [headed] = columns
    .filter(({ meaning, heading, values }) => {
      if (meaning?.kind !== 'id' || (hasOwnIds && squash(heading) === 'id') || shareOf(values, addressIn) > 0.5)
        return false
      const numbers = values.filter((value) => /^\d/.test(value))
      if (meaning.rank === RANK.counter)
        return (
          shareOf(values, looksLikeId) > 0.5 &&
          (numbers.length === 0 || !countsRows(numbers)) &&
          varietyOf(values) > 0.7
        )
      return meaning.rank > RANK.loose || shareOf(values, (value) => /\d/.test(value)) > 0.5
    })
    .sort(
      (a, b) =>
        Number(b.values.length > 0) - Number(a.values.length > 0) || (b.meaning?.rank ?? 0) - (a.meaning?.rank ?? 0),
    )
  if (headed || isHeaded) return headed
  // Years and row numbers are not ids, and nor are marks, which never come first.
  return columns.find(
    ({ at, values }) =>
      shareOf(values, (value) => looksLikeId(value) && value.length > (at === 0 ? 1 : 2)) > 0.7 &&
      !values.every((value) => /^(19|20)\d\d$/.test(value)) &&
      !countsRows(values) &&
      varietyOf(values) > 0.7,
  )
}

/** The share of addresses that makes a column the e-mail. Some of a class's logins may be addresses, and others not. */
const leastAddresses = (heading: string): number => (/login/i.test(heading) ? 0 : heading ? 0.5 : 0.3)

function emailColumn(columns: readonly Candidate[]): Candidate | undefined {
  const worth = ({ meaning, values }: Candidate): number =>
    (meaning?.kind === 'email' ? meaning.rank : 0) + shareOf(values, emailIn)
  return columns
    .filter(({ heading, meaning, values }) =>
      meaning?.kind === 'email' && meaning.rank > RANK.loose
        ? values.length > 0
        : !isNameKind(meaning?.kind) &&
          !OTHER_PERSON.test(squash(heading)) &&
          shareOf(values, emailIn) > leastAddresses(heading) &&
          varietyOf(values) > 0.5,
    )
    .sort((a, b) => worth(b) - worth(a))[0]
}

/** What each column holds: by its heading where that is known, and by its cells where not. */
export function guessColumns(header: Row | null, body: readonly Row[]): { kinds: ColumnKind[]; isHeaded: boolean } {
  const sample = body.slice(0, SAMPLE_ROWS)
  const wide = sample.filter((row) => filled(row).length > 1)
  // Titles and footers have one cell, and say nothing about a table's columns.
  const rows = wide.length > sample.length / 2 ? wide : sample
  const width = body.reduce(
    (most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1),
    header?.cells.length ?? 0,
  )
  const columns = Array.from({ length: width }, (_, at): Candidate => {
    const heading = header?.cells[at] ?? ''
    const values = valuesIn(sample.length < body.length ? body : rows, at)
      .filter((value) => !isBlank(value))
      .slice(0, SAMPLE_ROWS)
    const meaning = meaningOf(heading)
    // "Employee" heads numbers as often as names.
    const isNumbers = meaning?.kind === 'name' && meaning.rank === RANK.loose && shareOf(values, looksLikeId) > 0.7
    return { at, heading, values, meaning: isNumbers ? { kind: 'id', rank: RANK.plain } : meaning }
  })

  const kinds: ColumnKind[] = columns.map(({ meaning }) => (meaning?.kind === 'role' ? 'role' : 'ignore'))
  const headed = headedNames(columns, rows)
  const isHeaded = headed.length > 0
  const email = emailColumn(columns)
  const id = idColumn(
    columns.filter((column) => column !== email),
    header,
    body,
    isHeaded,
  )
  const free = columns.filter(
    (column) => column !== email && column !== id && !column.meaning && !OTHER_PERSON.test(squash(column.heading)),
  )
  for (const [{ at }, kind] of isHeaded ? headed : guessedNames(free, rows)) kinds[at] = kind
  if (email) kinds[email.at] = 'email'
  if (id) kinds[id.at] = 'id'
  return { kinds, isHeaded }
}
