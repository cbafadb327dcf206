import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { csvOf, dayCell } from './csv.ts'
import { attachment } from './file-names.ts'

const cellsOf = (row) => parse(csvOf([row]), { bom: true })[0]

test('what Excel would take for a number or a date gets a tab after it, and real figures and dates do not', () => {
  const figures = ['00417', '0', '123456789012345678', '12e3', '1-2', '3/4', 'MAR-1', 'March 2026', '1.50', 'TRUE']
  expect(cellsOf(figures)).toEqual(figures.map((text) => `${text}\t`))
  expect(cellsOf(['417', 'S-0001', 'May', '7 of 7', 12, dayCell('2026-03-04'), null])).toEqual([
    '417',
    'S-0001',
    'May',
    '7 of 7',
    '12',
    '2026-03-04',
    '',
  ])
})

test('any text comes back in its own cell, and never as a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@"\',;\t\r\n 1a李＝') })
  const property = fc.property(fc.array(text, { minLength: 2, maxLength: 5 }), (row) => {
    const cells = cellsOf(row)
    expect(cells).toHaveLength(row.length)
    for (const [i, cell] of cells.entries()) {
      expect(cell).not.toMatch(/^[=+\-@\t\r＝]/)
      expect([row[i], `'${row[i]}`, `${row[i]}\t`, `'${row[i]}\t`]).toContain(cell)
    }
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('any name makes a safe header', () => {
  const head = { organisation: 'Works', sample: false, madeAt: Date.parse('2026-03-04T12:00') }
  const property = fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.string({ size: 'large' })), (name) => {
    expect(attachment(head, 'records', name, 'csv')).toMatch(
      /^attachment; filename="?records-[\w-]*2026-03-04\.csv"?(; filename\*=UTF-8''[\w%.-]+)?$/,
    )
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
