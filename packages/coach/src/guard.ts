import type { MessageClass } from './classify.ts'

export interface GuardRules {
  class: MessageClass
  /** The reply is a hint, and so opens with a question and ends with a bridge. */
  qtb: boolean
  standards: readonly string[]
  urls: readonly string[]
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

const NUMBER =
  '(?:\\d+(?:[.,/]\\d+)?|[½¼¾]|\\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\\w+teen|twenty|thirty|forty|fifty|sixty|ninety|hundred|half|tenth|quarter|couple|few)\\b)'
const SIZES =
  'mm|cm|millimet(?:re|er)s?|centimet(?:re|er)s?|inch(?:es)?|deg(?:rees?)?|psig?|kpa|mbar|millibars?|pascals?'
const QUANTITY = new RegExp(
  `${NUMBER}[\\s-]*(?:of\\s+)?(?:an?\\s+)?(?:(?:${SIZES}|bars?|m|met(?:re|er)s?|percent|(?:milli)?seconds?|ms)\\b|[°%"″](?:[CF]\\b)?)|\\ban?\\s+(?:${SIZES})\\b`,
  'gi',
)
const LIMIT =
  '\\b(?:within|under|below|less than|no more than|at most|up to|give or take|plus or minus|toleran\\w+(?: is| of)?|allowance(?: is| of)?)'
const BARE_ALLOWANCE = new RegExp(`(?:${LIMIT}|±)\\s*(?:about\\s+|roughly\\s+)?${NUMBER}`, 'gi')
const BODY_MEASURE =
  /\b(?:thumb|finger|hand|hair|coin|pencil|nail)(?:['’]?s)?[\s-]+(?:width|breadth|length|thickness)|\b(?:width|breadth|thickness|length) of (?:an?|your|one|two) /i
const URLS = /\b(?:https?:\/\/|www\.)[^\s)]*[^\s).,]/gi
const LINK = /\[([^\]]*)\]\(([^)]*)\)/g
const MARKUP = /<[a-z!/][^>]*>?|!\[|```|^\s*#/im
const STANDARD =
  /(?:\b\d+ CFR )?\b19\d\d\.\d+(?:\(\w+\))*(?: Appendix [A-Z])?|\b(?:NFPA|ISO|ANSI|ASSP|IEC|EN|BS|CSA|HSG)[ /]?[A-Z]?\d[\w.:-]*\w/g

function givesAllowance(text: string, placard: string): boolean {
  if (BODY_MEASURE.test(text)) return true
  const posted = (found: string): boolean =>
    new RegExp(`(?<![\\w.])${found.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}(?!\\w|\\.\\d)`, 'i').test(placard)
  return [...text.matchAll(QUANTITY), ...text.matchAll(BARE_ALLOWANCE)].some(([found]) => !posted(found))
}

export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.?!])\s+/).filter((sentence) => sentence.trim() !== '')
}

/** Checks a reply, whoever wrote it. It does not know the thresholds, so a rejection confirms no guess. */
export function guard(reply: string, rules: GuardRules): Guarded {
  if (MARKUP.test(reply)) return { ok: false, reason: 'markup' }
  const text = reply
    .replace(LINK, (link, label: string, url: string) => (rules.urls.includes(url) ? link : label))
    .replace(URLS, '')
    .replace(/ {2,}/g, ' ')
    .trim()
  if (givesAllowance(text, rules.placard)) return { ok: false, reason: 'tolerance' }

  const citations = [...new Set(text.match(STANDARD) ?? [])]
  if (citations.some((citation) => !rules.standards.includes(citation))) return { ok: false, reason: 'standard' }

  const sentences = sentencesOf(text)
  const [fewest, most] = SENTENCES[rules.class]
  // Only an explanation has a floor to keep; "I have no answer" is short in any class.
  if (sentences.length > most || sentences.length < (rules.class === 'INSTRUCTIONAL' && !rules.qtb ? 1 : fewest)) {
    return { ok: false, reason: 'length' }
  }
  if (rules.qtb && (!sentences[0]?.endsWith('?') || sentences.at(-1)?.endsWith('?')))
    return { ok: false, reason: 'shape' }
  return { ok: true, text, citations }
}
