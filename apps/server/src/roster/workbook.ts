import { Refusal } from '@lockstep/protocol'
import { unzipSync } from 'fflate'
import type { CellValue, Sheet } from 'hucre/xlsx'
import { WHAT_TO_GIVE } from './file-kind.ts'
import { MAX_ROWS, notAList, rowsOf, type Table, tooLong } from './table.ts'

const MAX_UNPACKED_MEGABYTES = 30
/** One row past the limit, to see that a sheet goes over it. */
const AREA = `A1:GR${MAX_ROWS + 1}`

const damaged = (): Refusal => notAList('This workbook is damaged or cut short. Save it again, as xlsx or CSV.')

/** Reads only the directory. The sizes in it can be trusted, since unpacking stops at the size declared. */
function partsOf(bytes: Uint8Array): string[] {
  const names: string[] = []
  let unpacked = 0
  unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      // A size of nothing would switch that stop off.
      if (originalSize === 0 && size > 16) throw damaged()
      unpacked += originalSize
      if (unpacked > MAX_UNPACKED_MEGABYTES * 2 ** 20)
        throw new Refusal(
          'TOO_LARGE',
          `Unpacked, this file is over the limit of ${MAX_UNPACKED_MEGABYTES} MB. Save just the class list, as CSV.`,
        )
      names.push(name)
      return false
    },
  })
  return names
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = partsOf(bytes)
  if (parts.some((name) => /^xl\/workbook\d*\.xml$/.test(name)))
    return (
      await (await import('hucre/xlsx')).readXlsx(bytes, { readStyles: true, range: AREA, maxRows: MAX_ROWS + 1 })
    ).sheets
  if (Buffer.from(bytes.subarray(0, 200)).includes('opendocument.spreadsheet') || parts.includes('content.xml'))
    return (await (await import('hucre/ods')).readOds(bytes)).sheets
  if (parts.some((name) => name.startsWith('word/')))
    throw notAList('This is a Word document, not a class list. Copy the names out of it, and paste them.')
  throw notAList(`This is a zip archive with no xlsx workbook in it. ${WHAT_TO_GIVE}`)
}

function shown(value: CellValue, format = ''): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10)
  // An employee number is often stored as 417 and shown as 00417.
  if (typeof value === 'number' && Number.isInteger(value) && /^0+$/.test(format))
    return String(value).padStart(format.length, '0')
  return String(value ?? '')
}

function tableOf({ name, rows, cells, rowDefs }: Sheet): Table {
  const read = rowsOf(
    rows.map((values, r) =>
      values.map((value, c) => (value === null ? '' : shown(value, cells?.get(`${r},${c}`)?.style?.numFmt))),
    ),
  )
  if ((read.at(-1)?.number ?? 0) > MAX_ROWS) throw tooLong()
  return { sheet: name, rows: read.map((row) => ({ ...row, hidden: rowDefs?.get(row.number - 1)?.hidden === true })) }
}

/** The sheets that are on show and hold something. */
export async function readWorkbook(bytes: Uint8Array): Promise<Table[]> {
  const sheets = await sheetsOf(bytes).catch((error: unknown) => {
    throw error instanceof Refusal ? error : damaged()
  })
  return sheets
    .filter(({ hidden, veryHidden }) => !hidden && !veryHidden)
    .map(tableOf)
    .filter(({ rows }) => rows.length > 0)
}
