import { topicOf } from '../content.ts'
import { namesAt } from '../machine/names.ts'
import type { Subject } from '../memory.ts'
import { fill } from '../sentences.ts'
import { contentWordsOf, wordsOf } from '../understanding/words.ts'
import { type Brief, type Draft, say } from './draft.ts'
import { keyIdeaOf } from './topics.ts'

export type Verdict = 'right' | 'wrong' | 'compare'

const NEGATION = /\b(no|not|never|nobody|nothing|none|cant|cannot|wont|dont|doesnt|isnt|wouldnt|couldnt|nope|nah)\b/

function resembles(words: string, expected: string): boolean {
  const wanted = wordsOf(expected).join(' ')
  if (NEGATION.test(words) !== NEGATION.test(wanted)) return false
  const [said, needed] = [contentWordsOf(words), contentWordsOf(wanted)]
  return needed.length === 0 ? words === wanted : needed.every((word) => said.includes(word))
}

/** Right or wrong only where the authored phrases say so. Tau credits nobody with an answer that it cannot see. */
export function judgeAnswer({ content }: Brief, subject: Subject, words: string): Verdict {
  if (subject.kind === 'topic') {
    return topicOf(content, subject.topic)?.expects.some((expected) => resembles(words, expected)) ? 'right' : 'compare'
  }
  if (subject.kind !== 'hint') return 'compare'
  const { right, wrong } = content.ideas[subject.goal.goal]
  if (wrong?.test(words)) return 'wrong'
  const found = right.exec(words)
  // "There is no air left" holds the right words and says the opposite.
  return found && !NEGATION.test(words.replace(found[0], '')) ? 'right' : 'compare'
}

/** Confirms or corrects the idea, and bridges. */
export function takeAnswer(brief: Brief, subject: Exclude<Subject, { kind: 'refusal' }>, verdict: Verdict): Draft {
  const remember = { subject: { ...subject, asked: false } }
  const opening = say(brief, verdict)
  if (subject.kind === 'hint') {
    const idea = fill(
      brief.content.ideas[subject.goal.goal].idea,
      namesAt(brief.content, brief.context.layout, subject.goal.part),
    )
    return { text: `${opening} ${idea} ${subject.bridge}`, remember }
  }
  const topic = topicOf(brief.content, subject.topic)
  const point = topic && (verdict === 'right' ? topic.why : keyIdeaOf(topic))
  return { text: `${opening} ${point ?? ''}`.trim(), remember }
}
