import { email } from '@lockstep/protocol/people'
import { ALSO_A_NAME, fold, LABEL, PROSE, THING } from './vocabulary.ts'

const MOST_WORDS = 7
const BLANK = /^([-–—.?_/]*|n\/a|#n\/a|na|none|null|nil|nan|unknown|tbd|tba|no e-?mail|#(ref|value|name|div\/0)[!?])$/i
const SUFFIX = /^(jr|sr|ii|iii|iv|ph\.?d|m\.?d|p\.?e|csp|esq)\.?$/i
const PHONE = /^(1-)?(\d{3}-)?\d{3}-\d{4}$/
const ADDRESS = /[^\s<>()[\],;:"]+@[^\s<>()[\],;:"]+/

export const isBlank = (cell: string): boolean => BLANK.test(cell)

export const wordsOf = (text: string): string[] => fold(text).split(' ').filter(Boolean)

/** The first thing that is meant as an address, right or wrong. */
export const addressIn = (cell: string): string | undefined =>
  cell.includes('@') ? ADDRESS.exec(cell)?.[0] : undefined

export function emailIn(cell: string): string | null {
  // In "ana ruiz@example.org", the part after the space is somebody else's address.
  const address = /^[^@<(:]*\s[^\s<(]*@/.test(cell) ? undefined : addressIn(cell)
  return email.safeParse(address?.replace(/^'|['.]$/g, '')).data ?? null
}

export const isDate = (cell: string): boolean => /^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})\b/.test(cell)

export const looksLikeId = (cell: string): boolean =>
  /^#?[A-Za-z]{0,4}[-_]?\d[\dA-Za-z-]{0,19}$/.test(cell) && !isDate(cell) && !PHONE.test(cell)

/** Whether the values only count the rows, perhaps starting again in each group. */
export const countsRows = (values: readonly string[]): boolean =>
  values.every((value, i) => {
    const number = /^[1-9]\d*[.)]?$/.test(value) ? Number.parseInt(value, 10) : 0
    const step = number - Number.parseInt(values[i - 1] ?? '0', 10)
    return number === 1 || (number > 0 && step > 0 && step < 4)
  })

export function looksLikeName(text: string): boolean {
  const plain = text.replace(/ ?\([^()]*\)/, '').replace(/(?<=\p{L}) ?\d{1,5}$/u, '')
  if (
    !/^['’ʻ]?\p{L}[\p{L}\p{M} .,'’‘`´"“”·・‐–\p{Cf}-]*$/u.test(plain) ||
    /\p{Ll}{5}\.$|\p{Ll}\.[a-z]{2,4}$/u.test(plain)
  )
    return false
  const words = plain.split(/[ ,]+/)
  if (words.length > MOST_WORDS || words.some((word) => word.length > 30) || plain.split(',').length > 3) return false
  if (/^[\p{sc=Han}\p{sc=Hiragana}]{9}/u.test(plain)) return false
  // Capitalised, "On" and "The" are names too.
  const isProse = words.some((word) => word === word.toLowerCase() && PROSE.has(fold(word)))
  const isSentence =
    words.length > 3 && words.filter((word) => /^\p{Ll}{4}/u.test(word)).length > 2 && /^\p{Lu}/u.test(plain)
  return !isProse && !isSentence
}

export const namesAThing = (text: string): boolean => wordsOf(text).some((word) => THING.has(word))

export function looksLikeLabel(text: string): boolean {
  const labels = wordsOf(text).filter((word) => LABEL.has(word))
  const isName =
    labels.length === 1 &&
    ALSO_A_NAME.has(labels[0] ?? '') &&
    /^(?!Day|Night|Morning|Evening)\p{Lu}\p{Ll}{2,} \p{Lu}\p{Ll}{2,}$/u.test(text)
  return text.includes(':') || (labels.length > 0 && !isName)
}

/** Formulas and markup are no sign of a name, but they are kept, as text, like anything else that is typed for one. */
export const looksLikeTrick = (text: string): boolean => /^([=+@]\S|-[\d=]|<[a-z][^>]*>)|<(\w+)>.*<\/\2>/i.test(text)

/** Two words, or the few characters of a Chinese, Japanese or Korean name. */
export const looksLikeFullName = (text: string): boolean =>
  looksLikeName(text) && (/\p{L}[\p{M}.,]* \p{L}/u.test(text) || /^[\p{sc=Han}\p{sc=Hangul}]{3,5}$/u.test(text))

/** Turns "Family, Given" round. */
export function inSpokenOrder(name: string): string {
  const parts = name.split(/ ?[,，،] ?/).filter(Boolean)
  const suffixes = parts.filter((part, i) => i > 0 && SUFFIX.test(part))
  const [family, given, ...more] = parts.filter((part) => !suffixes.includes(part))
  if (parts.length === 1 && family) return family
  return family && given && more.length === 0 && /^['’ʻ]?\p{L}/u.test(family) && /^\p{L}/u.test(given)
    ? [given, family, ...suffixes].join(' ')
    : name
}

/** Spreadsheets drop leading zeros. */
export const idKey = (id: string | null): string | undefined => id?.toLowerCase().replace(/^0+(?=.)/, '')

/** The same words in any order, whatever their case and accents. */
export const nameKey = (name: string): string => (/^[\p{L}'’]/u.test(name) ? wordsOf(name).sort().join(' ') : name)
