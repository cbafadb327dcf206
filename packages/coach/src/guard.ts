import type { MediaReference } from '@lockstep/protocol'
import type { Layout } from '@lockstep/step-engine'
import { sentencesOf } from './sentences.ts'
import { type MessageClass, SERIOUS } from './understanding/intents.ts'

export interface GuardRules {
  class: MessageClass
  /** The reply is a hint or an explanation, and so opens with a question and ends with a bridge. */
  qtb: boolean
  /** Three sentences at most. */
  terse: boolean
  standards: readonly string[]
  media: readonly Pick<MediaReference, 'approvedUrl' | 'citation'>[]
  /** The placard's text. Its figures are posted on the wall, so they may be said. */
  placard: string
}

export type Guarded = { ok: true; text: string; citations: string[] } | { ok: false; reason: string }

const SENTENCES: Record<MessageClass, [number, number]> = {
  DISTRESS: [3, 4],
  SAFETY_REDIRECT: [2, 3],
  ASSESSMENT_BLOCK: [2, 3],
  HINT_REQUEST: [2, 4],
  INSTRUCTIONAL: [4, 8],
  FACTUAL_SIMPLE: [1, 3],
  SMALL_TALK: [1, 2],
  OUT_OF_SCOPE: [1, 2],
}

const TERSE_SENTENCES = 3

const NUMBER =
  '(?:\\.?\\d+(?:[.,/]\\d+)?|[½¼¾]|\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|twenty|thirty|forty|fifty|sixty|ninety|seventy|eighty|hundred|half|(?:third|quarter|fifth|eighth|tenth|hundredth)s?|couple|few|several|single|dozen)\\b)'
const SIZES =
  'mm|cm|mils?|thou|feet|foot|ft|radians?|atm|atmospheres?|mpa|millimet(?:re|er)s?|centimet(?:re|er)s?|inch(?:es)?|deg(?:rees?)?|psig?|kpa|mbar|millibars?|(?:kilo)?pascals?|microns?|μm|torr|mmhg|yards?'
const QUANTITY = new RegExp(
  `${NUMBER}[\\s-]*(?:(?:or so|more|full|whole|of|an?)\\s+){0,2}(?:(?:${SIZES}|bars?|m|met(?:re|er)s?|per ?cent|(?:milli)?sec(?:ond)?s?|ms|pounds per square inch)\\b|[°%"″](?:[CF]\\b)?)|\\ban?\\s+(?:${SIZES}|met(?:re|er) (?:away|off))\\b`,
  'gi',
)
const LIMIT =
  '\\b(?:within|under|below|less than|closer than|no more than|at most|up to|give or take|plus or minus|toleran\\w+(?: is| of)?|allowance(?: is| of)?)'
const BARE_ALLOWANCE = new RegExp(
  `(?:${LIMIT}|[±<≤]|\\+/-)\\s*(?:about\\s+|roughly\\s+)?(?!\\d+ CFR|19\\d\\d\\.)${NUMBER}`,
  'gi',
)
const YARDSTICKS = 'thumb|finger|hand|palm|hair|coin|penny|pencil|nail|fingernail|knuckle|card|matchstick'
const BODY_MEASURE = new RegExp(
  `\\b(?:${YARDSTICKS})(?:['’]?s)?['’]?[\\s-]+(?:widths?|breadths?|length|thickness|wide)|\\b(?:width|breadth|thickness|length|size) of (?:an?|your|one|two) |\\bwithin an? (?:${YARDSTICKS}|whisker)|\\bas (?:wide|thick|long) as (?:an?|your) (?:${YARDSTICKS})|(?:\\ban?|${NUMBER}) (?:thumb|finger|knuckle|hair)s? (?:away|off|apart|above|below|higher|lower)\\b`,
  'i',
)
/** A verdict on the machine in front of the trainee. "Until it is safe" and "prove it is dead" give none. */
const ALL_CLEAR =
  /(?:^|[.!?,;] |\n)(?:so |now |yes,? |then |and |but )?(?:(?:it|that|everything|(?:the|this|that|your) (?:machine|clamp|press|line))(?:['’]s| is| looks| should be)|you['’]re|you are) (?:now |all |quite |completely |perfectly |totally )*(?:safe|dead)\b/i
const URLS =
  /\b(?:[a-z]+:\/\/|www\.)[^\s)]*[^\s).,]|\b(?:[\w.+-]+@)?[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|gov|edu|io|uk|info|eu|[a-z]{2,}(?=\/))\b(?:\/[^\s)]*[^\s).,])?|(?<![\w(])\/media\/[^\s)]*[^\s).,]/gi
const LINK = /\[([^\]]*)\]\(([^)]*)\)/g
const MARKUP = /<[a-z!/?][^>]*>?|!\[|`|^\s*#|^\s*\[[^\]]+\]:|&#?\w+;/im
const STANDARD = new RegExp(
  [
    /(?:\b\d+ CFR )?\b19\d\d\.\d+(?:\(\w+\))*(?: Appendix [A-Z])?|\b\d+ CFR(?: [Pp]art)? \d+/,
    /\bNFPA ?\d\w*(?: \(\d{4}\))?(?:,? (?:[Aa]rticle |[Ss]ection )?\d{3}(?:\.\d+)?(?:\(\w\))*)?/,
    /\b(?:ISO|ANSI(?:\/ASSP)?|ASSP|ASME|IEC|IEEE|EN|BS|CSA|HSG|AS\/NZS|SANS|NEC)[ /]?[A-Z]?\d[\w.:-]*\w(?:,? clause \d+(?:\.\d+)*)?/,
    /\b(?:DIN|UL|API(?: RP)?|JIS|iso|ansi|nfpa|iec) ?[A-Za-z]?\d\w*|\b[Dd]irective \d+\/\d+(?:\/[A-Z]+)?/,
    /\bPUWER regulation \d+|\bOSHA letter of [\d-]*\d|\bOSHA (?:standard |rule |regulation )?\d{3,}\b(?!\.\d)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
)
const MEDIA_ITEM = /\b(?:video|diagram|document|clip)[ -]#?\d+/i

export function placardTextOf({ words }: Layout): string {
  return Object.values(words.placard).flat().join(' ')
}

/** Emphasis, links and unusual digits must not hide a figure. */
function bareOf(text: string): string {
  return text
    .replace(LINK, '$1')
    .replace(/[*_~\\\p{Cf}]/gu, '')
    .replace(/[º˚]/g, '°')
    .replace(/[^½¼¾″]+/g, (run) => run.normalize('NFKC'))
    .replace(/(?!\d)\p{Nd}/gu, '0')
}

function givesAllowance(text: string, placard: string): boolean {
  if (BODY_MEASURE.test(text)) return true
  const posted = (found: string): boolean =>
    new RegExp(`(?<![\\w.])${found.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?!\\w|\\.\\d)`, 'i').test(placard)
  return [...text.matchAll(QUANTITY), ...text.matchAll(BARE_ALLOWANCE)].some(([found]) => !posted(found))
}

function isWithinLength(count: number, { class: messageClass, qtb, terse }: GuardRules): boolean {
  const [fewest, most] = SENTENCES[messageClass]
  const ceiling = terse ? Math.min(most, TERSE_SENTENCES) : most
  // "I have no answer" and "which did you mean?" are short in any harmless class.
  const floor = qtb || SERIOUS.includes(messageClass) ? Math.min(fewest, ceiling) : 1
  return count >= floor && count <= ceiling
}

/** Checks a reply, whoever wrote it. It does not know the thresholds, so a rejection confirms no guess. */
export function guard(reply: string, rules: GuardRules): Guarded {
  const approved = (url: string): boolean => rules.media.some(({ approvedUrl }) => approvedUrl === url)
  const text = reply
    .replace(LINK, (link, label: string, url: string) => (approved(url) ? link : label))
    .replace(URLS, '')
    .replace(/ {2,}/g, ' ')
    .trim()
  // Taking a link out can join what is left into a tag, or into another link.
  const relinked = [...text.matchAll(/\]\(([^)]*)/g)].some(([, url = '']) => !approved(url))
  if (MARKUP.test(reply) || MARKUP.test(text) || relinked) return { ok: false, reason: 'markup' }
  const bare = bareOf(text)
  if (givesAllowance(bare, rules.placard)) return { ok: false, reason: 'tolerance' }
  if (ALL_CLEAR.test(bare)) return { ok: false, reason: 'all-clear' }

  const citations = [...new Set(bare.match(STANDARD) ?? [])]
  if (citations.some((citation) => !rules.standards.includes(citation))) return { ok: false, reason: 'standard' }

  const content = rules.media.map(({ citation }) => citation).filter((citation) => text.includes(citation))
  if (MEDIA_ITEM.test(content.reduce((rest, citation) => rest.replace(citation, ''), text)))
    return { ok: false, reason: 'media' }

  const sentences = sentencesOf(text)
  if (!isWithinLength(sentences.length, rules)) return { ok: false, reason: 'length' }
  if (rules.qtb && (!sentences[0]?.endsWith('?') || sentences.at(-1)?.endsWith('?')))
    return { ok: false, reason: 'shape' }
  return { ok: true, text, citations: [...citations, ...content] }
}
