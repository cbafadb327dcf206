import type { Offer } from '@lockstep/protocol'
import { type Qtb, type Topic, topicOf } from '../content.ts'
import { sentencesOf } from '../sentences.ts'
import { type Brief, button, type Draft, isPlain, isTerse, qtbText, say } from './draft.ts'

const FEWEST_SENTENCES = 4
const MOST_SENTENCES = 8

export function keyIdeaOf({ answer }: Topic): string {
  return sentencesOf(answer)[0] ?? answer
}

/** The topic to give for a paragraph that a message names, such as "(d)(5)": the one found already, if it cites it. */
export function topicCiting({ content }: Brief, words: string, found: string | null): string | null {
  const named = /(?:\b1910\.147|\bparagraph) ([a-f]) ?(\d)\b(?: (i{1,3}|iv|v)\b)?/.exec(words)
  if (!named) return found
  const paragraph = `1910.147${named
    .slice(1)
    .filter(Boolean)
    .map((level) => `(${level})`)
    .join('')}`
  const citing = (['answer', 'detail'] as const).flatMap((part) =>
    Object.keys(content.topics).filter((id) => content.topics[id]?.[part]?.includes(paragraph)),
  )
  return citing.find((id) => id === found) ?? citing[0] ?? null
}

function wasSaid({ context }: Brief, words: string): boolean {
  return context.history.some(({ role, content }) => role === 'coach' && content.includes(words))
}

function explanationOf(brief: Brief, topic: Topic): Qtb {
  const { question, think, answer, why, analogy, detail, plain } = topic
  if (isTerse(brief.context)) return { question, think, bridge: keyIdeaOf(topic) }
  // Someone who asks again did not follow the first time.
  if (isPlain(brief) || wasSaid(brief, answer)) {
    const short = { question, think, bridge: plain }
    return sentencesOf(qtbText(short)).length < FEWEST_SENTENCES ? { ...short, bridge: `${plain} ${why}` } : short
  }
  const closing = { LEARNING: [why, analogy], TECHNICAL: [detail ?? why], SUPPORTIVE: [why] }
  const extras = brief.tone in closing ? closing[brief.tone as keyof typeof closing] : []
  const room = MOST_SENTENCES - sentencesOf(`${question} ${think}`).length
  const bridge = [...new Set(sentencesOf([answer, ...extras].filter(Boolean).join(' ')))]
  if (bridge.length < 2) bridge.push(why)
  return { question, think, bridge: bridge.slice(0, room).join(' ') }
}

function draftOn(id: string, text: string, qtb?: Qtb): Draft {
  const subject = { kind: 'topic', topic: id, asked: qtb !== undefined } as const
  return { text, ...(qtb && { qtb }), about: { topic: id }, remember: { subject } }
}

export function topicOffers({ content }: Brief, ids: readonly string[]): Offer[] {
  return ids.flatMap((id): Offer[] => {
    const topic = topicOf(content, id)
    return topic ? [{ label: topic.title, prompt: { trigger: 'topic', topic: id } }] : []
  })
}

/** Tau never passes off a nearby answer: it names the nearby topics, and lets the trainee choose. */
export function noAnswer(brief: Brief, nearby: readonly string[] = []): Draft {
  const offers = topicOffers(brief, nearby)
  return {
    text: say(brief, offers.length > 0 ? 'nearby' : 'no-answer'),
    offers: [...offers, button(brief, 'instructor')],
    remember: { subject: null },
    unanswered: true,
  }
}

export function whichWasMeant(brief: Brief, id: string): Draft {
  return { text: say(brief, 'which'), offers: [button(brief, 'hint'), ...topicOffers(brief, [id])] }
}

export function explain(brief: Brief, id: string): Draft {
  const topic = topicOf(brief.content, id)
  if (!topic) return noAnswer(brief)
  if (!topic.question) return answerPlainly(brief, id)
  const qtb = explanationOf(brief, topic)
  return draftOn(id, qtbText(qtb), qtb)
}

export function answerPlainly(brief: Brief, id: string, simply = isPlain(brief)): Draft {
  const topic = topicOf(brief.content, id)
  if (!topic) return noAnswer(brief)
  return draftOn(id, simply || wasSaid(brief, topic.answer) ? topic.plain : topic.answer)
}

/** For "which rule says so?". Where only the detail cites a paragraph, it follows the key idea. */
export function cite(brief: Brief, id: string): Draft {
  const topic = topicOf(brief.content, id)
  const cites = (text = ''): boolean => brief.content.standards.some((standard) => text.includes(standard))
  if (!topic || !cites(topic.detail)) return answerPlainly(brief, id, false)
  const kept = sentencesOf(topic.answer).filter((sentence, i) => i === 0 || cites(sentence))
  return draftOn(id, [...kept.slice(0, 2), ...sentencesOf(topic.detail ?? '')].slice(0, 3).join(' '))
}

/** For "why?" and "tell me more": the parts of the topic that have not been said yet. */
export function goDeeper(brief: Brief, id: string): Draft {
  const topic = topicOf(brief.content, id)
  if (!topic) return noAnswer(brief)
  const { why, analogy, detail, answer, plain } = topic
  const unsaid = [why, ...sentencesOf(answer), analogy, isPlain(brief) ? undefined : detail, plain].filter(
    (part) => part !== undefined && !wasSaid(brief, part),
  )
  if (unsaid.length === 0) return { text: say(brief, 'nothing-more'), offers: [button(brief, 'instructor')] }
  return draftOn(id, sentencesOf(unsaid.join(' ')).slice(0, 2).join(' '))
}
