import { addressIn, looksLikeId } from './cells.ts'
import { isNameKind, kindsHeadedBy, meaningOf } from './headings.ts'
import { filled, type Row, shareOf, textOf, valuesIn } from './table.ts'
import { OTHER_HEADING, squash, THING_HEADING } from './vocabulary.ts'

const SEARCHED_ROWS = 40

/** Where headings take two rows, a merged cell's text is in the upper one. */
export function withUpperHeadings(rows: readonly Row[], header: Row): Row {
  const upper = rows.find(({ number }) => number === header.number - 1)
  if (!upper || filled(upper).length < 2) return header
  const cells = Array.from({ length: Math.max(header.cells.length, upper.cells.length) }, (_, i) => {
    const above = upper.cells[i] ?? ''
    return header.cells[i] || (meaningOf(above) ? above : '')
  })
  return { ...header, cells }
}

const hasDetails = ({ cells }: Row): boolean =>
  cells.some((cell) => addressIn(cell) || (looksLikeId(cell) && cell.length > 2))

/** As in "Instructor:" and a name, above the list. */
const isField = (row: Row): boolean => /^[^|]*: \| [^:]*$/.test(textOf(row))

function knownHeader(rows: readonly Row[]): Row | null {
  let best: { row: Row; score: number } | null = null
  for (const [i, plain] of rows.slice(0, SEARCHED_ROWS).entries()) {
    if (kindsHeadedBy(plain.cells).size === 0) continue
    const row = withUpperHeadings(rows, plain)
    const kinds = [...kindsHeadedBy(row.cells)]
    const width = filled(row).length
    const below = rows.slice(i + 1, i + 6)
    // One known word proves little: "Ho" is a name too, and "Participants" may be a title.
    if (kinds.length === 1) {
      const alike = rows
        .slice(0, i)
        .filter(
          (above, j) => filled(above).length >= width && !isField(above) && above.number + i - j === row.number,
        ).length
      const isTitle = width === 1 && row.cells.length === 1 && shareOf(below, (one) => filled(one).length > 1) > 0.5
      const isShortName =
        width === 1 && /^\p{sc=Latin}{1,3}$/u.test(filled(row)[0] ?? '') && !/^nom$/i.test(filled(row)[0] ?? '')
      if (isShortName || isField(row) || alike > (width === 1 ? 3 : 0) || hasDetails(row) || isTitle) continue
    }
    const score = kinds.length + (kinds.some(isNameKind) ? 1 : 0) + Math.min(width, 3) / 10
    if (score > (best?.score ?? 0)) best = { row, score }
    // Whatever is headed further down is another section.
    if (best && best.score > 3 && below[0] && hasDetails(below[0])) break
  }
  return best?.row ?? null
}

/** In any language, headings have words above columns of addresses or numbers. */
function unknownHeader(rows: readonly Row[]): Row | null {
  const at = rows.findIndex((row) => filled(row).length > 1)
  const row = rows[at]
  if (!row || at > SEARCHED_ROWS || hasDetails(row)) return null
  if (row.cells.some((cell) => THING_HEADING.has(squash(cell)) || OTHER_HEADING.has(squash(cell)))) return row
  const below = rows.slice(at + 1, at + SEARCHED_ROWS)
  const headsData = (cell: string, column: number): boolean =>
    /\p{L}/u.test(cell) &&
    !/\d|^(n\/a|none)$/i.test(cell) &&
    shareOf(valuesIn(below, column), (value) => /[\d@]/.test(value)) > 0.7
  return row.cells.some(headsData) ? row : null
}

export const findHeader = (rows: readonly Row[]): Row | null => knownHeader(rows) ?? unknownHeader(rows)
