import { addressIn, looksLikeFullName, looksLikeName, looksLikeTrick, namesAThing } from './cells.ts'
import { entryOf, type Layout } from './entries.ts'
import { isNameKind, meaningOf, RANK } from './headings.ts'
import { type Row, shareOf, varietyOf } from './table.ts'
import { OTHER_HEADING, squash, THING_HEADING } from './vocabulary.ts'

const NOT_A_LIST = 'This does not look like a class list:'
const SAMPLE_ROWS = 500

/** Why these rows are not a list of people, if they are not. */
export function whyNotPeople(body: readonly Row[], { header, kinds, isHeaded }: Layout): string | null {
  if (body.length === 0) return 'This list has headings, but nobody under them.'
  if (!kinds.some(isNameKind))
    return shareOf(body, ({ cells }) => cells.some(addressIn)) > 0.7
      ? 'This list has e-mail addresses but no names. Add a column of names.'
      : `${NOT_A_LIST} no column holds people’s names.`

  const rows = body.slice(0, SAMPLE_ROWS)
  const entries = rows.map((row) => entryOf(row, kinds)).filter(({ name }) => name)
  const names = entries.map(({ name }) => name).filter((name) => !looksLikeTrick(name))
  const headings = header?.cells ?? []
  // Things have a "Name" too, but not a "Surname" or an "Employee ID".
  const isOfPeople = headings.some((cell) => {
    const { kind, rank } = meaningOf(cell) ?? {}
    return kind === 'name'
      ? squash(cell) !== 'name' && (rank !== RANK.plain || /\s/.test(cell))
      : rank === RANK.sure && kind !== 'role'
  })
  const areShort = shareOf(names, (name) => name.split(' ').length < 6) >= 0.5 || names.length < 4
  if ((isHeaded && isOfPeople && areShort) || names.length === 0) return null

  const named = shareOf(names, (name) => looksLikeName(name) && !namesAThing(name))
  if (named >= 0.5 && shareOf(entries, ({ email }) => email) >= 0.5) return null
  const thing = headings.find(
    (cell) => THING_HEADING.has(squash(cell)) || (!isHeaded && OTHER_HEADING.has(squash(cell))),
  )
  if (thing) return `${NOT_A_LIST} it has the heading “${thing}”.`
  if (shareOf(names, namesAThing) > 0.3) return `${NOT_A_LIST} it lists things, not people.`
  if (named < (isHeaded ? 0.3 : 0.6)) return `${NOT_A_LIST} too few of its lines are names.`
  if (isHeaded) return null
  if (names.length > 2 && shareOf(names, (name) => /^\p{Lu}\p{Ll}+( \p{Ll}+)+$/u.test(name)) > 0.7)
    return `${NOT_A_LIST} its lines read as sentences.`
  const areFull = shareOf(names, (name) => looksLikeFullName(name) && !/ \p{Ll}{4}/u.test(name)) > 0.7
  const hasMeasures = shareOf(rows, ({ cells }) => cells.some((cell) => /^[-$€£]?\d+[.,]\d+$/.test(cell))) > 0.5
  if (
    (header && !(areFull && kinds.includes('id'))) ||
    (hasMeasures && (header || !areFull)) ||
    (names.length > 4 && varietyOf(names) < 0.5)
  )
    return `${NOT_A_LIST} no column holds people’s names.`
  return null
}
