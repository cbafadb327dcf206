import { type Part, partName } from '@lockstep/step-engine'
import { type Brief, button, say } from './compose/draft.ts'
import { hint } from './compose/hints.ts'
import { describedParts, partNamed, whatIs } from './compose/parts.ts'
import type { Move } from './follow-up.ts'
import { energiesOf } from './machine/traits.ts'
import { alarmIn } from './understanding/alarms.ts'
import { isOf } from './understanding/intents.ts'
import type { Reading } from './understanding/reading.ts'
import { stemOf, wordsOf } from './understanding/words.ts'

const THE = '(?:(?:the|a|this|that) )?'
const HANDLING =
  'use|work|open|shut|close|turn|switch|fit|put|get|lift|raise|lower|drain|vent|bleed|dump|prime|test|prove|read|check|inspect|tighten|change|replace|lock|tag|pin|clamp|block|start|stop|send|brief|sign|write in'
const HOW_TO = new RegExp(
  `^(?:how (?:do|can|should) i|how to|what do i) (?:${HANDLING}) ${THE}(.+?)(?: (?:in|on|up|down))?$`,
)
const WHICH = new RegExp(`^which (.+?) do i (?:${HANDLING})$`)
const STATES = [
  '(?:is|are|has|keeps|looks) (?:still )?(?:bent|cracked|damaged|missing|stopped|running|spinning|turning|dripping|leaking|coming out|creeping|in|lit)',
  '(?:wont|will not|doesnt) (?:start|stop|lift|fit|go in|come out|go down)',
  'stopped|(?:says|reads|shows) (?:zero|\\d+(?: v| volts| bar)?)',
]
const TROUBLE = new RegExp(`^${THE}(?:other )?(.+?) (?:${STATES.join('|')})$`)
const WHAT_IS = new RegExp(`^(?:whats|what is|what does) ${THE}(.+?)(?: (?:for|do))?$`)

const stemsOf = (text: string): string[] => wordsOf(text).map(stemOf)

/** Whether these words, and no others, name a part. A lock or a tag never counts, since it may be someone else's. */
function namesPart(brief: Brief, phrase: string | undefined, among: (part: Part) => boolean = () => true): boolean {
  if (!phrase || /\b(?:(?:pad)?locks?|tags?)$/.test(phrase)) return false
  const { layout } = brief.context
  const said = stemsOf(phrase)
  return layout.parts.filter(among).some(({ id }) => {
    const name = stemsOf(partName(layout, id))
    const called = describedParts(brief, [id])[0]?.called.exec(phrase)?.[0]
    return called === phrase || said.every((word) => name.includes(word))
  })
}

function isTrouble(brief: Brief, words: string): boolean {
  const phrase = TROUBLE.exec(words)?.[1]
  const flows = energiesOf(brief.context.layout).map((energy) => brief.content.terms.flows[energy])
  const isThing = (part: Part): boolean => part.kind !== 'person' && !('owner' in part && part.owner !== 'trainee')
  return phrase !== undefined && (flows.includes(phrase) || namesPart(brief, phrase, isThing))
}

/**
 * The classifier has not met every machine, and takes "how do I drain the pump?" for a question about real equipment.
 * These forms are matched whole, around the name of one part of this job, so nothing serious can hide in one.
 */
export function machineTalk(brief: Brief, { intent, words, isSureOfTopic }: Reading): Move | null {
  if (alarmIn(words)) return null
  const part = namesPart(brief, WHAT_IS.exec(words)?.[1]) && partNamed(brief, words)
  const isMisread = !isOf(intent, 'HINT_REQUEST', 'INSTRUCTIONAL', 'FACTUAL_SIMPLE')
  if (part && (isMisread || !isSureOfTopic)) return { intent: 'fact', compose: (b) => whatIs(b, part) }
  if (!isMisread) return null
  if (namesPart(brief, (HOW_TO.exec(words) ?? WHICH.exec(words))?.[1])) return { intent: 'stuck', compose: hint }
  if (!isTrouble(brief, words)) return null
  return {
    intent: 'stuck',
    compose: (b) => ({ text: say(b, 'trouble'), offers: [button(b, 'hint'), button(b, 'instructor')] }),
  }
}
