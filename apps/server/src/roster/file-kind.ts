import { notAList } from './table.ts'

export const WHAT_TO_GIVE = 'Give a CSV, TSV, text or xlsx file, or paste the names.'
const COPY_THEM = 'Copy the names out of it, and paste them.'

/** By the first bytes, read as Latin-1. */
const SIGNATURES: [RegExp, string][] = [
  [/^%PDF-/, `This is a PDF, not a class list. ${COPY_THEM}`],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0.{3}ftyp(hei|avif))/s,
    `This is a picture, not a class list. ${WHAT_TO_GIVE}`,
  ],
  [
    /^\xd0\xcf.\xe0\xa1\xb1/,
    'This is an old Office file (.xls or .doc), or one with a password. Save it as xlsx or CSV, with no password.',
  ],
  [/^\{\\rtf/, `This is a rich-text document, not a class list. ${COPY_THEM}`],
]

const MARKUP: [RegExp, string][] = [
  [/^\s*<(\?xml|!doctype|!--|(html|head|body|table|svg|meta|div)\b)/i, 'a web page or XML'],
  [/^\s*(\{\s*["}]|\[\s*([[{\]]|"[^"]*"\s*[,\]]))/, 'JSON'],
  [/^\s*BEGIN:V(CARD|CALENDAR)/, 'a contact card or a calendar'],
  [/^#!\//, 'a program'],
]

const CODE = /[{}]\s*$|=>|\);\s*$|^\s*(\/\/|\/\*|#+ \w+ \w+|@?import |export |const |def |return\b|await )/

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9

export function refuseOtherFormats(bytes: Uint8Array): void {
  const start = String.fromCharCode(...bytes.subarray(0, 16))
  for (const [signature, why] of SIGNATURES) if (signature.test(start)) throw notAList(why)
}

export function refuseOtherText(text: string): void {
  const start = text.slice(0, 4096)
  const controls = start.match(/[^\P{Cc}\t\n\v\f\r]|\ufffd/gu)?.length ?? 0
  if (controls > 2 + start.length / 20) throw notAList(`This is not text, so it is not a class list. ${WHAT_TO_GIVE}`)
  const lines = start.split('\n').filter((line) => line.trim() !== '')
  const coded = lines.filter((line) => CODE.test(line.slice(0, 300))).length
  if (coded > 2 && coded > lines.length / 3)
    throw notAList(`This is a program or its settings, not a class list. ${WHAT_TO_GIVE}`)
  for (const [opening, kind] of MARKUP)
    if (opening.test(start)) throw notAList(`This is ${kind}, not a class list. ${WHAT_TO_GIVE}`)
}
