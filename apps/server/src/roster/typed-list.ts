import { addressIn, looksLikeFullName, looksLikeName, looksLikeTrick } from './cells.ts'
import { kindsHeadedBy } from './headings.ts'
import { type Row, rowsOf, shareOf, tidy, varietyOf } from './table.ts'

const MARKER =
  /^(?:[•◦▪▫■□●○·‣⁃☐☑✓✔\uf0b7\uf0a7] ?|(?:[-–—*+>] )(?:\[[ x]\] )?|[-*](?=\p{L})|\(?\d{1,3}(?:[.)、](?!\d)| [-–:](?= )|:) ?|[a-z]\) )/u
const ID = String.raw`(?:(?:ID|No\.?):? ?|#)?([A-Za-z]{0,4}-?\d[\d-]{2,19})`
const MARKED_ID = new RegExp(String.raw`[([]${ID}[)\]]|(?:^|[,;] ?| [-–—] )${ID}(?=$|[,;]| [-–—] )`)
const BARE_ID = new RegExp(`^${ID} | ${ID}$`)

const trimmed = (text: string): string => text.replace(/^[\s,;]+|[\s,;:–—-]+$/g, '').replace(/^(["“'])(.*)["”']$/, '$2')

/** A mail program's "To" line, or names typed in a row. Each person then counts as a row. */
export function namesOnOneLine(lines: readonly string[]): string[] | null {
  const used = lines.filter((line) => line.trim() !== '')
  if (used.some((line) => /@[^\s<>@]{1,200}>\s*[,;][^<]{0,200}<[^\s<>@]{1,200}@/.test(line)))
    return used.flatMap((line) => line.replace(/^\s*(to|cc|bcc):/i, '').split(/(?<=>)\s*[,;]/))
  const [only, ...more] = used
  if (!only || more.length > 0 || kindsHeadedBy(only.split(/[,;\t]/)).size > 1) return null
  const tabbed = only.split('\t').map(tidy).filter(Boolean)
  if (tabbed.length > 2 && tabbed.every(looksLikeFullName)) return tabbed
  const parts = only
    .split(only.includes(';') ? ';' : /[,、，]| and | & /)
    .map(tidy)
    .filter(Boolean)
  const areNames = parts.length > 2 ? parts.every(looksLikeName) : parts.length > 1 && parts.every(looksLikeFullName)
  return areNames ? parts : null
}

function takeId(text: string, pattern: RegExp): [string, string] {
  const found = pattern.exec(text)
  if (!found) return [text, '']
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)].map(trimmed)
  return [before || (after ?? '').replace(/^[-–—] /, ''), found[1] ?? found[2] ?? '']
}

/** Lines as people type them, with bullets, and a number or an address beside some names. Gives name, id and e-mail. */
export function splitTyped(lines: readonly string[]): Row[] {
  // Headings with only spaces between them stand for the one column that a typed list is sure to have.
  const tidied = lines
    .map(tidy)
    .map((line, i) => (i < 3 && /^(\S+ )?name (\S+ )?(id|e-?mail)$/i.test(line) ? 'Name' : line))
  const counted = tidied.filter(Boolean)
  const isCounted = shareOf(counted, (line) => /^[1-9]\d? \p{L}/u.test(line)) > 0.6
  const parts = tidied.map((line) => {
    const text = (isCounted ? line.replace(/^[1-9]\d{0,2} /, '') : line).replace(MARKER, '')
    const address = looksLikeTrick(text) && !/^<[^ ]*@/.test(text) ? undefined : addressIn(text)
    const rest = address
      ? text
          .replace(address, '')
          .replace(/[<([]\s*(mailto:)?\s*[>)\]]/, '')
          .replace(/, ?,/, ',')
      : text
    const [name, id] = takeId(trimmed(rest), MARKED_ID)
    // A colon at the end marks a label, so it stays.
    return { name: !address && text.endsWith(':') ? text : name, id, address: address ?? '' }
  })
  // A number with only a space before it is an id if most lines have one, unless the lines are "Trainee 101" and so on.
  const bare = parts.filter(({ name }) => name).map(({ name }) => takeId(name, BARE_ID))
  const hasBareIds = shareOf(bare, ([, id]) => id) >= 0.5 && varietyOf(bare.map(([name]) => name)) > 0.5
  const records = parts.map(({ name, id, address }) => {
    const [rest, number] = hasBareIds && !id ? takeId(name, BARE_ID) : [name, id]
    const [person = '', ...remarks] = rest.split(/ [-–—] /)
    return looksLikeFullName(person) ? [person, number, address, remarks.join(' - ')] : [rest, number, address, '']
  })
  const used = [0, 1, 2, 3].filter((column) => records.some((cells) => cells[column]))
  return rowsOf(records.map((cells) => used.map((column) => cells[column] ?? '')))
}
