import { stripVTControlCharacters } from 'node:util'
import { Refusal } from '@lockstep/protocol'
import { MAX_ROSTER_PEOPLE } from '@lockstep/protocol/roster'

/** Leaves room for titles, gaps and totals round the longest list. */
export const MAX_ROWS = 2 * MAX_ROSTER_PEOPLE
export const MAX_COLUMNS = 200
/** Longer than any name or address, and short enough for any pattern to be quick. */
const MAX_CELL_LENGTH = 300

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number
  cells: string[]
  hidden?: boolean
}

export interface Table {
  sheet: string | null
  /** None is blank. */
  rows: Row[]
}

export const notAList = (why: string): Refusal => new Refusal('BAD_MESSAGE', why)

export const tooLong = (): Refusal =>
  new Refusal('TOO_LARGE', `This list is over the limit of ${MAX_ROSTER_PEOPLE} people. Split it by class.`)

/** Folds spaces, and undoes the ways in which exports stop Excel from reading text as a number or a formula. */
export function tidy(cell: string): string {
  return stripVTControlCharacters(cell.slice(0, MAX_CELL_LENGTH))
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^="(.*)"$/, (_, text: string) => text.replaceAll('""', '"').trim())
    .replace(/^'(?=[=+@\d-])/, '')
}

export function rowsOf(records: readonly (readonly string[])[]): Row[] {
  return records
    .map((cells, i) => ({ number: i + 1, cells: cells.slice(0, MAX_COLUMNS).map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean))
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean)

export const textOf = (row: Row): string => filled(row).join(' | ').slice(0, 160)

export const valuesIn = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cells[column] ?? '').filter(Boolean)

/** From 0 to 1, and 0 of nothing. */
export const shareOf = <T>(all: readonly T[], test: (one: T, i: number) => unknown): number =>
  all.filter(test).length / (all.length || 1)

export const varietyOf = (values: readonly string[]): number => new Set(values).size / (values.length || 1)
