import type { ColumnKind } from '@lockstep/protocol/roster'
import { addressIn, wordsOf } from './cells.ts'
import * as words from './vocabulary.ts'
import { squash } from './vocabulary.ts'

/** Of two columns of one kind, the higher rank is read. */
export interface Meaning {
  kind: ColumnKind
  rank: number
}

export const RANK = { counter: 1, loose: 2, plain: 3, sure: 4 } as const

const EXACT: [ReadonlySet<string>, ColumnKind, number][] = [
  [words.FULL_NAME, 'name', RANK.sure],
  [words.NAME, 'name', RANK.plain],
  [words.GIVEN, 'given', RANK.sure],
  [words.FAMILY, 'family', RANK.sure],
  [words.MIDDLE, 'middle', RANK.sure],
  [words.ID, 'id', RANK.sure],
  [words.OTHER_ID, 'id', RANK.plain],
  [words.NUMBER, 'id', RANK.counter],
  [words.EMAIL, 'email', RANK.sure],
  [words.ROLE, 'role', RANK.sure],
  [words.PERSON, 'name', RANK.loose],
]

export const isNameKind = (kind: ColumnKind | undefined): boolean =>
  kind === 'name' || kind === 'given' || kind === 'family'

function exactly(term: string): Meaning | null {
  if (/^(adres+e?|indirizzo|endereco)?e?mail(ad+res+[ae]?|id|cim)?$/.test(term))
    return { kind: 'email', rank: RANK.sure }
  const [, kind, rank = 0] = EXACT.find(([terms]) => terms.has(term)) ?? []
  return kind ? { kind, rank } : null
}

/** Two known terms, with or without a space: "Employee No", "Personalnummer", "社員番号", "Nom et prénom". */
function asCompound(term: string): Meaning | null {
  for (let cut = 1; cut < term.length; cut++) {
    const halves = [term.slice(0, cut), term.slice(cut)]
    const [a, b] = halves.map(exactly)
    if (!a || !b) continue
    const other = words.PERSON.has(halves[0] ?? '') ? b : words.PERSON.has(halves[1] ?? '') ? a : null
    // A lone "n" after a noun is a plural, not a number.
    if (other && halves[1] !== 'n')
      return other.rank === RANK.loose ? other : { ...other, rank: other.kind === 'name' ? other.rank : RANK.sure }
    if (a.kind === 'id' && b.kind === 'id' && term.length > 4) return { kind: 'id', rank: Math.max(a.rank, b.rank) }
    if (isNameKind(a.kind) && isNameKind(b.kind) && a.kind !== b.kind) return { kind: 'name', rank: RANK.sure }
  }
  return null
}

function ofPhrase(phrase: string): Meaning | null {
  const all = wordsOf(phrase.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').replace(/#/g, ' no '))
  const term = all.join('')
  // A user name is a login.
  if (/^user(name|id)$/.test(term)) return term === 'userid' ? { kind: 'id', rank: RANK.loose } : null
  // Canvas translates the rest of these headings, but not "SIS".
  if (all.includes('sis') && all.includes('id'))
    return /login|sesion|conn|anmeld|section|course|acces/.test(term) ? null : { kind: 'id', rank: RANK.sure + 1 }
  const bare = all.filter((word) => !words.FILLER.has(word))
  const found = exactly(term) ?? exactly(bare.join('')) ?? asCompound(term) ?? asCompound(bare.join(''))
  if (found) return found
  // "Employee last and first name", "Preferred first name", "Apellido 1".
  const core = bare.filter((word) => !words.PERSON.has(word) && !/^(preferred|[12])$/.test(word)).join('')
  const inner = exactly(core) ?? asCompound(core)
  if (inner) return { ...inner, rank: bare.includes('preferred') ? RANK.loose : inner.rank }
  if (/\be?mail/.test(all.join(' '))) return { kind: 'email', rank: RANK.loose }
  // "Contractor ID", "Numer karty".
  const isNumbered = all.length < 5 && all.some((word) => word === 'id' || (word.length > 1 && words.NUMBER.has(word)))
  return isNumbered && !words.OTHER_NUMBER.test(term) ? { kind: 'id', rank: RANK.counter } : null
}

/** What a cell would mean as a heading. */
export function meaningOf(cell: string): Meaning | null {
  if (cell === '' || cell.length > 60 || /\d{3}|[{}=;<>`]|^'/.test(cell) || addressIn(cell)) return null
  if (/\(UPN\)/i.test(cell) || words.OTHER_PERSON.test(squash(cell))) return null
  const unbracketed = cell.replace(/[([（][^)\]）]*[)\]）]/g, '')
  // The field of a record, as in "Legal Name - First Name".
  const [record, field] = unbracketed.split(/ [-–] /).map(ofPhrase)
  if (record && field) return field
  // Two languages in one heading, or "Last/First".
  const [first, second] = unbracketed.split(/[/|]/).map(ofPhrase)
  if (second === undefined) return ofPhrase(unbracketed)
  const isWhole = [first?.kind, second?.kind].sort().join() === 'family,given'
  return isWhole ? { kind: 'name', rank: RANK.sure } : (first ?? ofPhrase(unbracketed) ?? second)
}

/** The kinds of column a row would head. */
export function kindsHeadedBy(cells: readonly string[]): Set<ColumnKind> {
  if (cells.some(addressIn)) return new Set()
  return new Set(cells.flatMap((cell) => meaningOf(cell)?.kind ?? []))
}
