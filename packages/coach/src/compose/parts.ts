import { type Part, partName } from '@lockstep/step-engine'
import { type CoachContent, topicOf } from '../content.ts'
import { isOwnTopic } from '../machine/fitted-content.ts'
import { nameOf, shortNameOf } from '../machine/names.ts'
import { visibleFor } from '../machine/roles.ts'
import { fill } from '../sentences.ts'
import { contentWordsOf, wordsOf } from '../understanding/words.ts'
import { type Brief, type Draft, say } from './draft.ts'
import { focusOf } from './focus.ts'
import { hint, whereIsOffer } from './hints.ts'
import { answerPlainly, keyIdeaOf } from './topics.ts'

export type Described = CoachContent['parts'][string] & { id: string }

/** A co-worker's device has an entry of its own, since it does not look like the trainee's. */
function entryNameOf(part: Part): string {
  if (part.kind === 'source') return part.kind
  if (part.kind === 'device' && part.use) return `${part.use}-${part.model}`
  return part.kind === 'device' && part.owner !== 'trainee' ? `other-${part.model}` : part.model
}

export function describedParts({ content, context }: Brief, ids?: readonly string[]): Described[] {
  const parts = context.layout.parts.filter(({ kind }) => kind !== 'source')
  return (ids?.flatMap((id) => parts.filter((part) => part.id === id)) ?? parts).flatMap((part) => {
    const entry = content.parts[entryNameOf(part)]
    return entry ? [{ ...entry, id: part.id }] : []
  })
}

/** Where a message has this equipment tag, with or without its hyphens, or -1. */
export function tagAt(id: string, words: string): number {
  return /\d/.test(id) ? words.search(new RegExp(`\\b${id.replaceAll('-', ' ?')}\\b`, 'i')) : -1
}

/** The part that a message names: by its tag, else by the most words of its name or its sort, those of the step first. */
export function partNamed(brief: Brief, words: string): Described | undefined {
  const all = [...describedParts(brief, focusOf(brief)?.parts ?? []), ...describedParts(brief)]
  const said = contentWordsOf(words)
  const fit = ({ id, called }: Described): number => {
    const name = contentWordsOf(partName(brief.context.layout, id))
    const untagged = name.filter((word) => !contentWordsOf(/\d/.test(id) ? id : '').includes(word))
    const sort = called.exec(words)?.[0] ?? ''
    const isWhole = untagged.length > 0 && untagged.every((word) => said.includes(word))
    const tagged = tagAt(id, words) >= 0
    if (!tagged && !isWhole && !sort) return 0
    // "The window of DS-201" has the switch's tag in it, and more of the window's name.
    const shared = new Set([...name, ...contentWordsOf(sort)].filter((word) => said.includes(word)))
    return shared.size + (tagged ? 0.5 : 0) + (tagged && shared.size < 2 ? 2 : 0) + sort.length / 100
  }
  return all.filter(fit).sort((a, b) => fit(b) - fit(a))[0]
}

function namesOf({ context: { layout } }: Brief, { id, looks }: Described): Record<string, string> {
  const name = nameOf(layout, id)
  return { name, looks: fill(` ${looks}`, { name, tag: shortNameOf(layout, id) }).trim() }
}

export function pointOut(brief: Brief, part: Described): Draft {
  const parts = visibleFor(brief.context.layout, part.id)
  return {
    text: say(brief, 'where', namesOf(brief, part)),
    offers: [whereIsOffer(brief, parts)],
    cue: { type: 'mark', parts },
  }
}

export function whatIs(brief: Brief, part: Described): Draft {
  const topic = topicOf(brief.content, part.topic)
  const text = say(brief, 'that-is', { ...namesOf(brief, part), idea: topic ? keyIdeaOf(topic) : '' })
  const offers = [whereIsOffer(brief, visibleFor(brief.context.layout, part.id))]
  return { ...answerPlainly(brief, part.topic), text, offers }
}

const WHAT_IS = /^(?:whats|what is|what does) (?:the )?([a-z]{1,4} ?\d+)(?: (?:for|do|mean))?$/

/** For "what is HV-302?". Unless the topic that was found speaks of that part, the part says which is meant. */
export function whatIsTagged(brief: Brief, words: string, found: string | null): Draft | null {
  const asked = WHAT_IS.exec(words)?.[1]
  const part = asked && describedParts(brief).find(({ id }) => tagAt(id, asked) === 0)
  if (!part || isOwnTopic(found) || topicOf(brief.content, found)?.answer.includes(part.id)) return null
  return whatIs(brief, part)
}

const WHERE_IS = /^(?:wheres|where is|where are) (?:\w+ ){0,3}\w+$/

/** For "where is the weight?", in words that the classifier may not know. */
export function asksWhere(brief: Brief, words: string): boolean {
  const part = WHERE_IS.test(words) && partNamed(brief, words)
  if (!part) return false
  const name = wordsOf(partName(brief.context.layout, part.id)).at(-1)
  return [name, part.called.exec(words)?.[0]].some((last) => last && words.endsWith(last))
}

export function whereIs(brief: Brief, words: string): Draft {
  const focus = focusOf(brief)
  const part = partNamed(brief, words)
  // "Where does the hasp go?" asks for the step's answer, and not for the hasp.
  if (!part || /\b(go|goes|put|fit|hang|place|attach)\b/.test(words)) {
    const draft = hint(brief)
    const others = draft.offers?.filter((offer) => 'prompt' in offer) ?? []
    return focus ? { ...draft, offers: [whereIsOffer(brief, focus.parts), ...others] } : draft
  }
  return pointOut(brief, part)
}

/** For "the red one?" or "the hasp?" after a hint. A colour is confirmed only along with what else sets the part apart. */
export function whichOne(brief: Brief, words: string, meant: readonly string[]): Draft | null {
  const wanted = describedParts(brief, meant)
  const colour = /\b(red|blue|yellow|green|white|black|orange|grey|gray|silver|brass|gold)\b/.exec(words)?.[0]
  const named = partNamed(brief, words)
  const fits = ({ id, colours }: Described): boolean =>
    (!named || named.id === id) && (!colour || colours.includes(colour))
  // A yes to the valve's colour could be taken as a yes to a co-worker's lock of that colour.
  const candidates = named || wanted.length < 2 ? wanted : wanted.slice(1)
  const match = colour || named ? candidates.find(fits) : undefined
  const part = match ?? wanted.at(-1)
  if (!part) return null
  const reply = match ? 'that-one' : colour || named ? 'not-that-one' : 'where'
  return { text: say(brief, reply, namesOf(brief, part)), offers: [whereIsOffer(brief, [part.id])] }
}
