import { MAX_NAME_LENGTH } from '@lockstep/protocol/people'
import type { ColumnKind, Entry, Skipped } from '@lockstep/protocol/roster'
import {
  addressIn,
  emailIn,
  idKey,
  inSpokenOrder,
  isBlank,
  looksLikeLabel,
  looksLikeName,
  looksLikeTrick,
  nameKey,
  wordsOf,
} from './cells.ts'
import { guessColumns } from './columns.ts'
import { isNameKind, kindsHeadedBy } from './headings.ts'
import { filled, type Row, textOf } from './table.ts'
import { FOOTER, SUMMARY, squash, TEACHER, TEST_ACCOUNT } from './vocabulary.ts'

const MAX_ID_LENGTH = 64

export interface Layout {
  header: Row | null
  kinds: ColumnKind[]
  /** Whether a heading, or the instructor, has said which column holds the names. */
  isHeaded: boolean
}

const cellsOf = ({ cells }: Row, kinds: readonly ColumnKind[], kind: ColumnKind): string[] =>
  cells.filter((cell, i) => kinds[i] === kind && cell !== '')

function nameOf(row: Row, kinds: readonly ColumnKind[]): string {
  // "Na" and "Null" are names, so only marks count as blank here.
  const parts = (...wanted: ColumnKind[]): string =>
    wanted
      .flatMap((kind) => cellsOf(row, kinds, kind))
      .filter((cell) => !isBlank(cell) || /^\p{L}+$/u.test(cell))
      .join(' ')
  const whole = parts('name')
    .replace(/ ?[<(][^\s<>()]+@[^\s<>()]+[>)]$/, '')
    .replace(/ \((guest|external|unverified|gast|invité|invitado)\)$/i, '')
  const [given, family] = [parts('given', 'middle'), parts('family')]
  return whole
    ? [given, inSpokenOrder(whole), family].filter(Boolean).join(' ')
    : given && family
      ? `${given} ${family}`
      : inSpokenOrder(given || family)
}

export function entryOf(row: Row, kinds: readonly ColumnKind[]): Entry {
  const first = (kind: ColumnKind): string => cellsOf(row, kinds, kind).find((cell) => !isBlank(cell)) ?? ''
  const notes: string[] = []
  const address = first('email') || (/[<(]([^\s<>()]+@[^\s<>()]+)[>)]$/.exec(first('name'))?.[1] ?? '')
  const email = emailIn(address)
  if (address && !email) notes.push('What is given as the e-mail address is not one, so it is left out.')
  const id = first('id').replace(/^#|(?<=^\d+)[.,]0{1,2}$/g, '')
  const isRounded = /^\d([.,]\d+)?E\+\d+$/i.test(id)
  if (isRounded) notes.push(`A spreadsheet has rounded the ID to ${id}, so it is left out. Format that column as text.`)
  if (id.length > MAX_ID_LENGTH) notes.push(`The ID is over ${MAX_ID_LENGTH} characters, so it is left out.`)
  const name = nameOf(row, kinds)
  if (/\ufffd|\p{L}\?+\p{L}|Ã[©¨¼¶¤±³¡§]/u.test(name))
    notes.push('Some letters were damaged when the file was saved. Check the name.')
  return { row: row.number, name, id: (!isRounded && id.length <= MAX_ID_LENGTH && id) || null, email, notes }
}

/** "Ruiz, Ana" without its quotation marks pushes the rest of the row along by one. */
function rejoined(row: Row, { header, kinds }: Layout): Row {
  const at = kinds.indexOf('name')
  const next = row.cells[at + 1] ?? ''
  if (!header || at < 0 || row.cells.length !== header.cells.length + 1 || !looksLikeName(next)) return row
  if (at + 1 < header.cells.length && !['id', 'email'].includes(kinds[at + 1] ?? '')) return row
  if (at + 1 === header.cells.length && row.cells[at]?.includes(' ')) return row
  return { ...row, cells: row.cells.toSpliced(at, 2, `${row.cells[at]}, ${next}`) }
}

/** Why a row with a name in it is probably not a trainee. */
function doubtAbout(row: Row, { name, id, email }: Entry, { kinds, isHeaded }: Layout): string | null {
  if (row.hidden) return 'The row is hidden in the sheet.'
  const roles = cellsOf(row, kinds, 'role').flatMap((cell) => cell.split(','))
  if (roles.length > 0 && roles.every((role) => TEACHER.has(squash(role))))
    return `The role is ${roles[0]}, not trainee.`
  if (
    !email &&
    ((!id && TEST_ACCOUNT.has(squash(name))) ||
      row.cells.some((cell) => /_previewuser$/i.test(cell) || (!id && /^[\da-f]{40}$/.test(cell))))
  )
    return 'It is the course’s test account.'
  if (email || looksLikeTrick(name)) return null
  const leads = (looksLikeName(name) ? [name] : [name, filled(row)[0] ?? '']).map((text) =>
    wordsOf(text).filter((word) => !/^\d+$/.test(word)),
  )
  const isSummary = SUMMARY.has(leads[0]?.join('') ?? '') && (!id || !/^\d{3,}$/.test(id))
  if (isSummary || leads.some(([a = '', b = '']) => FOOTER.has(a) || FOOTER.has(a + b)))
    return 'It is a row of totals, points or dates.'
  if (!/\p{L}/u.test(name)) return 'The name has no letters.'
  if (id && (isHeaded || looksLikeName(name))) return null
  const isAlone = new Set(filled(row)).size === 1
  if (isHeaded && !isAlone && !/:/.test(name)) return null
  if (looksLikeLabel(name)) return 'It looks like a title or a note.'
  // Under a heading, only what is plainly a sentence or a date is doubted.
  const isNote = isHeaded
    ? name.includes(' ') && !looksLikeName(name.replace(/[^\p{L}\p{M}\d ./-]/gu, ''))
    : !looksLikeName(name)
  return isNote ? 'It does not look like a name.' : null
}

/** A gradebook has rows of dates and points under its headings, in any language, with a label where a name would be. */
function gradebookRows(body: readonly Row[], { header, kinds }: Layout): Row[] {
  // Canvas gives every person its own number.
  const own = header?.cells.some((cell) => /\bSIS\b/.test(cell)) ? header.cells.indexOf('ID') : -1
  if (own >= 0) return body.slice(0, 3).filter(({ cells }) => !cells[own] && !cells[own + 1])
  const last = kinds.findLastIndex((kind) => kind !== 'ignore')
  const isLabelled = ({ cells }: Row): boolean =>
    last > 1 && !cells.slice(1, last + 1).some(Boolean) && cells.slice(last + 1).some((cell) => /\d/.test(cell))
  const count = body.findIndex((row) => !isLabelled(row))
  return count === 2 && kinds.includes('family') ? body.slice(0, count) : []
}

/** Remembers who has been read, to catch anyone who is listed again. */
function createRepeats(isLog: boolean): (entry: Entry) => string | null {
  const [byId, byEmail, byName] = [0, 1, 2].map(() => new Map<string, Entry>()) as [
    Map<string, Entry>,
    Map<string, Entry>,
    Map<string, Entry>,
  ]
  return (entry) => {
    const name = nameKey(entry.name)
    const id = entry.id?.toLowerCase()
    const holder = id ? byId.get(id) : undefined
    if (holder)
      return nameKey(holder.name) === name || (entry.email && holder.email === entry.email)
        ? `The same person is on row ${holder.row}.`
        : `Somebody else, on row ${holder.row}, has the same ID.`
    const twin = entry.email ? byEmail.get(`${entry.email} ${name}`) : isLog && !id ? byName.get(name) : undefined
    if (twin && (!twin.id || !id || idKey(twin.id) === idKey(id))) {
      twin.id ??= entry.id
      if (id) byId.set(id, twin)
      return `The same person is on row ${twin.row}.`
    }
    const [sharer, namesake] = [byEmail.get(entry.email ?? ''), byName.get(name)]
    if (sharer) entry.notes.push(`Row ${sharer.row} has the same e-mail address. They are kept apart.`)
    else if (namesake) entry.notes.push(`Row ${namesake.row} has the same name. They are kept apart.`)
    if (id) byId.set(id, entry)
    if (entry.email) byEmail.set(entry.email, entry).set(`${entry.email} ${name}`, entry)
    byName.set(name, entry)
    return null
  }
}

/** Every row but the headings comes out as a person, or as skipped. */
export function readEntries(
  rows: readonly Row[],
  first: Layout,
  keep: readonly number[] = [],
  omit: readonly number[] = [],
): { people: Entry[]; skipped: Skipped[] } {
  const people: Entry[] = []
  const skipped: Skipped[] = []
  const start = first.header?.number ?? 0
  const labels = gradebookRows(
    rows.filter(({ number }) => number > start),
    first,
  )
  // A meeting's attendance report has a row for each time that someone joined or left.
  const repeatOf = createRepeats(
    first.header?.cells.some((cell) => /^(useraction|jointime|firstjoin)$/.test(squash(cell))) ?? false,
  )
  const wording = (row: Row): string => row.cells.map(squash).join(' ').trim()
  let layout = first

  for (const [i, plain] of rows.entries()) {
    if (plain.number === start) continue
    const skip = (reason: string, canKeep = false): void =>
      void skipped.push({ row: plain.number, text: textOf(plain), reason, canKeep })
    if (plain.number < start) {
      skip('It is above the headings.')
      continue
    }
    const headed =
      plain.cells.some((cell) => /\d/.test(cell)) && filled(plain).length < 4
        ? []
        : [...kindsHeadedBy(plain.cells.slice(0, 12))]
    const isSame = first.header !== null && wording(plain) === wording(first.header)
    if (
      isSame ||
      (first.header &&
        headed.length > 1 &&
        headed.some(isNameKind) &&
        !plain.cells.some((cell) => /^\d+$/.test(cell)) &&
        (headed.length > 2 || headed.includes('email') || headed.includes('id')))
    ) {
      layout = isSame ? first : { header: plain, ...guessColumns(plain, rows.slice(i + 1, i + 40)) }
      skip('It is another row of headings.')
      continue
    }
    const row = rejoined(plain, layout)
    const entry = entryOf(row, layout.kinds)
    if (entry.name === '' || addressIn(entry.name) === entry.name) skip('There is no name.')
    else if (entry.name.length > MAX_NAME_LENGTH) skip(`The name is over ${MAX_NAME_LENGTH} characters.`)
    else if (omit.includes(row.number)) skip('You left it out.', true)
    else {
      const doubt = keep.includes(row.number)
        ? null
        : labels.includes(plain)
          ? 'It is a row of totals, points or dates.'
          : doubtAbout(row, entry, layout)
      const reason = doubt ?? repeatOf(entry)
      if (reason) skip(reason, doubt !== null)
      else people.push(entry)
    }
  }
  return { people, skipped }
}
