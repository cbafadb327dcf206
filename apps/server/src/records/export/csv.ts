import type { Separator } from '@lockstep/protocol/records'
import { stringify } from 'csv-stringify/sync'
import { isoDay } from '../dates.ts'

/** A date or a time, which a spreadsheet is meant to read as one. */
interface When {
  when: string
}
export type Cell = string | number | When | null | undefined

export function dayCell(at: number | string | null | undefined): When | null {
  return at ? { when: typeof at === 'string' ? at : isoDay(at) } : null
}

export function utcCell(ms: number | null): When | null {
  return ms === null ? null : { when: new Date(ms).toISOString().slice(0, 19).replace('T', ' ') }
}

const MONTH = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*/i
/** Excel gives such a number back as it was typed. */
const PLAIN_NUMBER = /^[1-9]\d{0,10}$/

/** Excel would turn 00417 into 417, 12e3 into 12000 and MAR-1 into a date. After a tab, each stays as it is. */
function asText(text: string): string {
  const isFigure = /\d/.test(text) && /^[\d\s.,:/%$£€()e+-]+([ap]m)?$/i.test(text.replace(MONTH, ''))
  return (isFigure && !PLAIN_NUMBER.test(text)) || /^(true|false)$/i.test(text) ? `${text}\t` : text
}

/** UTF-8 with the mark by which Excel knows it. A cell that starts like a formula gets an apostrophe before it. */
export function csvOf(rows: readonly (readonly Cell[])[], separator: Separator = 'comma'): string {
  const plain = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? asText(cell) : typeof cell === 'number' ? cell : (cell?.when ?? ''))),
  )
  return stringify(plain, {
    bom: true,
    delimiter: separator === 'comma' ? ',' : ';',
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[\t\r\n,;]/,
  })
}
