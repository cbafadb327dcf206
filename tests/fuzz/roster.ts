import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Refusal } from '@lockstep/protocol'
import { CODE_PAGES, COLUMN_KINDS } from '@lockstep/protocol/roster'
import fc from 'fast-check'
import { unzipSync, zipSync } from 'fflate'
import { readRoster } from '../../apps/server/src/roster/read-roster.ts'
import { anyPlace, damage, damages } from './mutate.ts'

const { writeOds, writeXlsx } = createRequire(new URL('../../apps/server/', import.meta.url))('hucre')

const ROWS = [
  ['Lockout training'],
  ['First name', 'Last name', 'Employee ID', 'Email', 'Role'],
  ['Ada', 'Sample', 41, 'ada@example.org', 'Student'],
  ['Bén', 'van Mock', 42, 'ben@example.org', 'Teacher'],
]
const LISTS = [
  ...[',', ';', '\t', ' | ', '    '].map((between) => ROWS.map((row) => row.join(between)).join('\r\n')),
  'sep=;\n"Name";"ID"\n"Sample, Ada";="0041"\n"Mock,\nBen";0042',
  '"Name,ID"\n"""Sample, Ada"",41"\n"Ben Mock,42"',
  'Monday crew:\n1. Ada Sample (0041)\n2. MOCK, Ben - ben@example.org\n- Dr. Cleo de la Filter Jr.',
  'Ada Sample <ada@example.org>; "Mock, Ben" <ben@example.org>; Cleo Filter and Dev Specimen',
].flatMap((list) => [list, list, list, Buffer.from(list, 'latin1'), Buffer.from(`\ufeff${list}`, 'utf16le')])

const TEXT = [
  ',',
  ';',
  '\t',
  ' ',
  '"',
  '""',
  '="',
  '\n',
  '\r',
  '\0',
  '@',
  'a@',
  'a.',
  '.',
  '(',
  ')',
  '<',
  '-',
  '1',
  '1. ',
  'A',
  'a',
  'A ',
  'de ',
  '|',
  '\\',
  'Name,',
  '\nAda Sample',
  '\u0301',
  '\x1b[',
  '李',
  'sep=',
  'constructor',
  '__proto__',
]
const XML = [
  '<',
  '>',
  '"',
  '9',
  '-',
  'Z',
  '<a>',
  '&#0;',
  '&#x110000;',
  '&amp;',
  '<![CDATA[',
  '<!DOCTYPE a [<!ENTITY b "&b;">]>',
]
/** Each says in a few bytes that there is a great deal. */
const CLAIMS = [
  [/<row r="\d+"/, (n) => `<row r="${n}"`],
  [/<c r="\w+"/, (n) => `<c r="XFD${n}"`],
  [/<v>\d+/, (n) => `<v>${n}`],
  [/<sheetData>/, (n) => `<cols><col min="1" max="${n}" width="9"/></cols><sheetData>`],
  [/<\/sheetData>/, (n) => `</sheetData><mergeCells><mergeCell ref="A1:XFD${n}"/></mergeCells>`],
  [/<table:table-row/, (n) => `<table:table-row table:number-rows-repeated="${n}"`],
  [/<table:table-cell/, (n) => `<table:table-cell table:number-columns-repeated="${n}"`],
  [
    /<table:table-cell/,
    (n) => `<table:table-cell table:number-columns-spanned="${n}" table:number-rows-spanned="${n}"`,
  ],
  [/<text:p>/, (n) => `<text:p><text:s text:c="${n}"/>`],
]

export async function start(file) {
  const sheets = [{ name: 'Days', rows: ROWS }]
  const book = fc.constantFrom(await writeXlsx({ sheets }), await writeOds({ sheets }))
  const rezipped = (bytes, change) =>
    zipSync(
      Object.fromEntries(
        Object.entries(unzipSync(bytes)).map(([name, part], i, all) => [
          name,
          change(Buffer.from(part), i, all.length),
        ]),
      ),
      { mtime: '2026-01-01' },
    )
  const claim = fc.tuple(fc.constantFrom(...CLAIMS), fc.constantFrom(-1, 0, 999, 9999, 16_000, 1_048_576, 2e8, 2e9))
  const claiming = (part, claims) =>
    Buffer.from(claims.reduce((xml, [[where, said], n]) => xml.replace(where, said(n)), String(part)))
  const text = fc.tuple(fc.constantFrom(...LISTS), damages(TEXT)).map(([list, changes]) => damage(list, changes))
  const files = fc.oneof(
    { weight: 6, arbitrary: text },
    fc.tuple(book, damages(['\xff\xff'])).map(([bytes, changes]) => damage(bytes, changes)),
    fc
      .tuple(book, anyPlace, damages(XML))
      .map(([bytes, which, changes]) =>
        rezipped(bytes, (part, i, count) => (i === which % count ? damage(part, changes) : part)),
      ),
    fc
      .tuple(book, fc.array(claim, { minLength: 1, maxLength: 4 }))
      .map(([bytes, claims]) => rezipped(bytes, (part) => claiming(part, claims))),
  )
  const rows = fc.array(fc.nat(6), { maxLength: 3 })
  const fixes = fc.record(
    {
      header: fc.nat(6),
      columns: fc.array(fc.constantFrom(...COLUMN_KINDS)),
      encoding: fc.constantFrom(...CODE_PAGES),
      keep: rows,
      omit: rows,
    },
    { requiredKeys: [] },
  )
  return {
    cases: fc.noBias(fc.tuple(files, fc.oneof(fc.constant({}), fc.constant({}), fixes))),
    async tries([bytes, chosen]) {
      writeFileSync(file, bytes)
      try {
        return (await readRoster(bytes, chosen)).problem ? 'refused' : 'taken'
      } catch (error) {
        if (error instanceof Refusal) return 'refused'
        throw new Error(`With the fixes ${JSON.stringify(chosen)}`, { cause: error })
      }
    },
  }
}
