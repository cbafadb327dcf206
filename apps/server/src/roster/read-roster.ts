import { Refusal } from '@lockstep/protocol'
import {
  type CodePage,
  type Fixes,
  MAX_ROSTER_MEGABYTES,
  MAX_ROSTER_PEOPLE,
  type Roster,
} from '@lockstep/protocol/roster'
import { guessColumns } from './columns.ts'
import { decode } from './decode.ts'
import { type Layout, readEntries } from './entries.ts'
import { isZip, refuseOtherFormats, refuseOtherText } from './file-kind.ts'
import { findHeader, withUpperHeadings } from './header-row.ts'
import { isNameKind } from './headings.ts'
import { whyNotPeople } from './plausible.ts'
import { splitText } from './split-text.ts'
import { notAList, type Row, type Table, textOf, tooLong, valuesIn } from './table.ts'
import { readWorkbook } from './workbook.ts'

type Reading = Omit<Roster, 'sheets' | 'encoding'> & { isHeaded: boolean }

const tooLarge = (): Refusal =>
  new Refusal(
    'TOO_LARGE',
    `This file is over the limit of ${MAX_ROSTER_MEGABYTES} MB. Save just the class list, as CSV.`,
  )

async function tablesOf(bytes: Uint8Array, chosen?: CodePage): Promise<{ tables: Table[]; encoding: CodePage | null }> {
  if (bytes.length > MAX_ROSTER_MEGABYTES * 2 ** 20) throw tooLarge()
  refuseOtherFormats(bytes)
  if (isZip(bytes)) return { tables: await readWorkbook(bytes), encoding: null }
  const { text, encoding } = await decode(bytes, chosen)
  refuseOtherText(text)
  const rows = splitText(text)
  return { tables: rows.length > 0 ? [{ sheet: null, rows }] : [], encoding }
}

function headerOf(rows: readonly Row[], chosen: number | undefined): Row | null {
  if (chosen === undefined) return findHeader(rows)
  const row = rows.find(({ number }) => number === chosen)
  if (!row && chosen > 0) throw notAList(`Row ${chosen} is empty, so it cannot be the headings.`)
  return row ? withUpperHeadings(rows, row) : null
}

function notesOn({ header, kinds, isHeaded }: Layout): string[] {
  const headings = header?.cells.filter((_, i) => isNameKind(kinds[i])) ?? []
  const twice = headings.find(
    (heading) => heading && header?.cells.indexOf(heading) !== header?.cells.lastIndexOf(heading),
  )
  return [
    ...(!isHeaded && kinds.includes('family')
      ? ['No heading says which is the given name and which the family name. Check their order.']
      : []),
    ...(twice ? [`More than one column is headed “${twice}”, and only one is read.`] : []),
  ]
}

function readTable({ sheet, rows }: Table, fixes: Fixes): Reading {
  const header = headerOf(rows, fixes.header)
  const body = rows.filter(({ number }) => number > (header?.number ?? 0))
  const guess = { header, ...guessColumns(header, body) }
  const doubt = whyNotPeople(body, guess)
  const { columns } = fixes
  const layout: Layout = columns
    ? { header, kinds: guess.kinds.map((_, i) => columns[i] ?? 'ignore'), isHeaded: guess.isHeaded || doubt !== null }
    : guess
  const problem = columns ? (layout.kinds.some(isNameKind) ? null : 'No column is chosen for the names.') : doubt
  const { people, skipped } = problem ? { people: [], skipped: [] } : readEntries(rows, layout, fixes.keep, fixes.omit)
  if (people.length > MAX_ROSTER_PEOPLE) throw tooLong()
  const listed = new Set(people.map(({ row }) => row))
  const examples = (listed.size > 0 ? body.filter(({ number }) => listed.has(number)) : body).slice(0, 20)
  return {
    ...{ people, skipped, sheet, isHeaded: layout.isHeaded },
    problem: problem ?? (people.length === 0 ? 'There is nobody to import: every row is skipped.' : null),
    notes: columns || problem ? [] : notesOn(layout),
    header: header?.number ?? 0,
    columns: layout.kinds.map((kind, i) => ({
      kind,
      heading: header?.cells[i] ?? '',
      examples: valuesIn(examples, i).slice(0, 2),
    })),
    top: rows
      .filter((row, i) => i < 12 || row.number === header?.number)
      .map((row) => ({ row: row.number, text: textOf(row) })),
  }
}

/** Reads a class list from whatever was pasted or uploaded. A file that holds no table at all is refused. */
export async function readRoster(bytes: Uint8Array, fixes: Fixes = {}): Promise<Roster> {
  const { tables, encoding } = await tablesOf(bytes, fixes.encoding)
  const sheets = tables.flatMap(({ sheet }) => sheet ?? [])
  if (fixes.sheet !== undefined && !sheets.includes(fixes.sheet))
    throw notAList(`There is no sheet “${fixes.sheet}”.${sheets.length > 0 ? ` There is: ${sheets.join(', ')}.` : ''}`)
  const readings = tables
    .filter(({ sheet }) => (fixes.sheet ?? sheet) === sheet)
    .map((table) => readTable(table, fixes))
  const lists = readings.filter(({ problem }) => !problem)
  const best =
    lists.find(({ isHeaded }) => isHeaded) ??
    lists.toSorted((a, b) => b.people.length - a.people.length)[0] ??
    readings[0]
  if (!best) throw notAList('This list is empty.')
  const { isHeaded: _, ...roster } = best
  const others = lists.filter((list) => list !== best).map(({ sheet }) => `“${sheet}”`)
  if (others.length > 0)
    roster.notes.push(`Only the sheet “${best.sheet}” is read. There are names on ${others.join(', ')} too.`)
  return { ...roster, sheets, encoding }
}
