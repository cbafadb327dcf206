import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { loadCoachContent } from '../../apps/server/src/content/coach-content.ts'
import { TRAINING_DIR } from '../../apps/server/src/home.ts'
import { sentencesOf } from '../../packages/coach/src/sentences.ts'
import { INTENTS, type Intent } from '../../packages/coach/src/understanding/intents.ts'
import { NO_TOPIC } from '../../packages/coach/src/understanding/weights.ts'

export { TRAINING_DIR }

export interface Example {
  text: string
  /** Null where the text teaches only a topic, and the other way about. */
  intent: Intent | null
  topic: string | null
}

function filesIn(folder: string): [name: string, text: string][] {
  const dir = join(TRAINING_DIR, folder)
  return readdirSync(dir)
    .sort()
    .map((name) => [name, readFileSync(join(dir, name), 'utf8')])
}

/** Batches that sound like the trade, and that no topic answers. */
const UNANSWERED = ['uncovered', 'work', 'safety']

function messages(): Example[] {
  return filesIn('corpus').flatMap(([name, text]) => {
    const [stem, batch] = name.split('.')
    const intent = INTENTS.find((one) => one === stem)
    if (!intent) throw new Error(`training/corpus/${name}: there is no intent ${stem}`)
    const topic = UNANSWERED.includes(batch ?? '') ? NO_TOPIC : null
    return text.split(/\r?\n/).flatMap((line) => (line.trim() ? [{ text: line.trim(), intent, topic }] : []))
  })
}

function questions(): Example[] {
  return filesIn('questions').flatMap(([name, yaml]) => {
    const asked: Record<string, Record<'explain' | 'fact', string[]>> = parse(yaml)
    const examples = Object.entries(asked).flatMap(([topic, lists]) =>
      (['explain', 'fact'] as const).flatMap((intent) => lists[intent].map((text) => ({ text, intent, topic }))),
    )
    // The plainest questions are asked far more often than the rest, so they count twice.
    return name.startsWith('basics') ? [...examples, ...examples] : examples
  })
}

/** A topic's own sentences teach its words, for questions that use words that no training question did. */
function topicTexts(asked: Example[]): Example[] {
  const { topics } = loadCoachContent()
  const ids = new Set(asked.flatMap(({ topic }) => topic ?? []))
  const unpaired = [...ids, ...Object.keys(topics)].filter((id) => !(ids.has(id) && id in topics))
  if (unpaired.length > 0) throw new Error(`Each topic needs questions, and the reverse: ${unpaired.join(', ')}`)
  return Object.entries(topics).flatMap(([topic, { title, answer, plain, why, detail }]) =>
    // The second keeps the words of such a question from pointing at any one standard.
    [
      title,
      `Which part of the standard or rule covers this? ${title}`,
      ...sentencesOf(answer),
      plain,
      why,
      detail,
    ].flatMap((text) => (text ? [{ text, intent: null, topic }] : [])),
  )
}

export function loadCorpus(): Example[] {
  const asked = questions()
  return [...messages(), ...asked, ...topicTexts(asked)]
}

/** Kept in the weights, so that a test can tell when they are stale. Rewording a topic does not make them so. */
export function fingerprintOf(corpus: Example[]): string {
  const labelled = corpus.filter(({ intent }) => intent !== null)
  return createHash('sha256').update(JSON.stringify(labelled)).digest('hex')
}
