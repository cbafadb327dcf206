import { parse } from 'csv-parse/sync'
import { addressIn, looksLikeId, looksLikeName } from './cells.ts'
import { kindsHeadedBy } from './headings.ts'
import { filled, MAX_ROWS, notAList, type Row, rowsOf, shareOf, tooLong, varietyOf } from './table.ts'
import { namesOnOneLine, splitTyped } from './typed-list.ts'

const SEPARATORS = ['\t', ';', ',', '|', '，']
const SAMPLE_LINES = 60
const LONGEST_LINE = 50_000

function recordsOf(lines: readonly string[], delimiter: string): string[][] {
  const read = (text: string, quote: string | false = '"'): string[][] | null => {
    try {
      return parse(text, {
        delimiter,
        quote,
        record_delimiter: '\n',
        relax_column_count: true,
        relax_quotes: true,
        ltrim: delimiter !== '\t',
      })
    } catch {
      return null
    }
  }
  const whole = read(`${lines.join('\n')}\n`)
  const hasSwallowedRows = (cells: string[]): boolean =>
    cells.some((cell) => {
      const inner = cell.split('\n')
      return (
        inner.length > 1 &&
        cells.length > 1 &&
        inner.slice(1, -1).some((line) => line.split(delimiter).length >= Math.max(cells.length, 3))
      )
    })
  if (whole && !whole.some(hasSwallowedRows)) return whole
  // A quotation mark that is never closed spoils its own line, and no other.
  return lines.map((line) => (line.includes('"') ? read(line)?.[0] : null) ?? line.replaceAll('"', '').split(delimiter))
}

const headsColumns = (rows: readonly Row[]): number =>
  Math.max(0, ...rows.map((row) => (filled(row).length > 1 ? kindsHeadedBy(row.cells).size : 0)))

/** Commas are also typed inside names, and between a name and its address, in lists that are not tables. */
function isCommaTable(lines: readonly string[], rows: readonly Row[]): boolean {
  if (rows.slice(0, 3).some(({ cells }) => cells.length === 1 && kindsHeadedBy(cells).has('name'))) return false
  const seconds = rows.map(({ cells }) => cells[1] ?? '')
  const isGroup = rows.length > 3 && seconds.every(looksLikeName) && varietyOf(seconds) <= 0.5
  return isGroup || shareOf(lines, (line) => /,(?! )/.test(line) || line.split(',').length > 4) > 0.5
}

function separatorOf(lines: readonly string[]): string | null {
  const sample = lines.filter((line) => line.trim() !== '').slice(0, SAMPLE_LINES)
  const tried = SEPARATORS.filter((separator) => sample.some((line) => line.includes(separator))).map((separator) => {
    const rows = rowsOf(recordsOf(sample, separator))
    const headed = headsColumns(rows)
    const split = shareOf(rows, (row) => (separator === '\t' ? filled(row) : row.cells).length > 1)
    const isTable =
      headed > 1 || (split > 0.4 && (separator !== ',' || isCommaTable(sample, rows) || (headed > 0 && split === 1)))
    // The first separators are the least likely to be there by chance.
    return { separator, score: isTable ? headed + (split > 0.7 ? 0.5 : 0.1) : 0 }
  })
  return (
    tried.reduce((best, next) => (next.score > best.score ? next : best), { separator: '', score: 0 }).separator || null
  )
}

/** A report printed in columns, with runs of spaces between them. */
function alignedRows(lines: readonly string[]): Row[] | null {
  const rows = rowsOf(lines.map((line) => line.trim().split(/ {2,}/)))
  const sample = rows.slice(0, SAMPLE_LINES)
  const hasDetails = ({ cells }: Row): boolean =>
    cells.length > 2 && cells.some((cell) => looksLikeId(cell) || addressIn(cell))
  const header = sample.find(({ cells }) => kindsHeadedBy(cells).size > 1)
  const heading = header && lines[header.number - 1]
  if (!heading) return shareOf(sample, hasDetails) > 0.7 ? rows : null
  // Under headings, a blank cell shows only by where the next one starts.
  const starts = [...heading.matchAll(/(?<=^ *| {2})\S/g)].map(({ index }, i) => (i === 0 ? 0 : index))
  return rowsOf(
    lines.map((line) =>
      starts.every((start) => start === 0 || (line[start - 1] ?? ' ') === ' ')
        ? starts.map((start, i) => line.slice(start, starts[i + 1]))
        : line.trim().split(/ {2,}/),
    ),
  )
}

/** Cuts text into rows and cells, whether a program wrote it or a person typed it. */
export function splitText(text: string): Row[] {
  const lines = text.replaceAll('\x1a', '').split(/\r*\n|[\r\v\f\u0085\u2028\u2029]/)
  // Excel writes out rows that were only ever formatted.
  lines.length = lines.findLastIndex((line) => /[^\s,;"]/.test(line)) + 1
  if (lines.length > MAX_ROWS) throw tooLong()
  if (lines.some((line) => line.length > LONGEST_LINE))
    throw notAList('This is not a class list: its lines are far too long. Put one person on each line.')

  const declared = /^"?sep=(.)"?[,;\t]*$/i.exec(lines[0] ?? '')?.[1]
  if (declared) lines[0] = ''
  // A CSV that was opened in one column and saved again has each whole line in quotation marks.
  if (lines.every((line) => /^("([^"]|"")*")?$/.test(line))) {
    const inner = lines.map((line) => line.slice(1, -1).replaceAll('""', '"'))
    const kinds = kindsHeadedBy(inner[0]?.split(/[,;\t]/) ?? [])
    if (kinds.size > 1 && (kinds.has('id') || kinds.has('email'))) return splitText(inner.join('\n'))
  }
  const run = declared ? null : namesOnOneLine(lines)
  if (run) return splitTyped(run)

  const unwrapped = lines.map((line) => line.replace(/(?<=^|[,;\t])="(?=[^"]*"([,;\t]|$))/g, '"'))
  const separator = declared ?? separatorOf(unwrapped)
  if (!separator) return alignedRows(lines) ?? splitTyped(lines)
  const records = recordsOf(unwrapped, separator)
  return rowsOf(records)
}
