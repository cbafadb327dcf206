import { GOAL_TYPES, type Layout, listOf, ofKind } from '@lockstep/step-engine'
import type { CoachContent, Topic } from '../content.ts'
import { fill, joined, lowerFirst, sentencesOf } from '../sentences.ts'
import { type Names, nameOf, shortNameOf } from './names.ts'
import { jobHas, jobLineOf, lockoutOf } from './traits.ts'

type OwnTopic = NonNullable<NonNullable<Layout['coaching']>['topics']>[string]

/** Keeps a scenario's topics apart from the shared ones, whatever it calls them. */
export const ownTopicId = (id: string): string => `own:${id}`

export const isOwnTopic = (id: string | null): boolean => id?.startsWith(ownTopicId('')) ?? false

export function ownTopicsOf({ coaching, job }: Layout): [string, OwnTopic][] {
  return Object.entries(coaching?.topics ?? {}).filter(([, { jobs }]) => jobs?.includes(job.id) ?? true)
}

/** Without a question, a think and two sentences to bridge with, it is only ever answered plainly. */
function asTopic({ title, answer, question = '', think = '' }: OwnTopic): Topic {
  const sentences = sentencesOf(answer)
  const short = sentences.slice(0, 3).join(' ')
  const teaches = think !== '' && sentences.length > 1
  const why = sentences.slice(3, 5).join(' ') || (sentences.at(-1) ?? answer)
  return { title, answer: short, plain: short, why, question: teaches ? question : '', think, expects: [] }
}

const asOneSentence = (text: string): string =>
  sentencesOf(text)
    .map((sentence) => lowerFirst(sentence.replace(/\.$/, '')))
    .join('; ')

function jobNames(layout: Layout): Names {
  const { words, job, steps } = layout
  return {
    machine: lowerFirst(words.title),
    job: lowerFirst(words.jobs[job.id]?.title ?? job.id),
    zones: joined(listOf(job.zone).map((id) => nameOf(layout, id))),
    energy: asOneSentence(words.placard.energy),
    protection: asOneSentence(words.placard.protection),
    isolators: joined(ofKind(jobLineOf(layout), 'isolator').map(({ id }) => shortNameOf(layout, id))),
    count: String(steps.length),
    steps: steps.map(({ id }) => lowerFirst(words.steps[id]?.title ?? id)).join('; '),
  }
}

function filled(topic: Topic, names: Names): Topic {
  const { answer, plain, detail } = topic
  if (!`${answer}${plain}${detail}`.includes('{')) return topic
  return { ...topic, answer: fill(answer, names), plain: fill(plain, names), detail: detail && fill(detail, names) }
}

/** What proves this job's lockout, going by its steps. */
export function proofsOf({ ideas }: CoachContent, layout: Layout): string {
  return joined([...new Set(lockoutOf(layout).flatMap(({ goal }) => ideas[goal].proof ?? []))])
}

function fit(content: CoachContent, layout: Layout): CoachContent {
  const names = jobNames(layout)
  const fitted = { ...content, replies: { ...content.replies }, ideas: { ...content.ideas } }
  const topics = { ...content.topics }
  for (const variant of content.variants.filter(({ on }) => jobHas(layout, on))) {
    Object.assign(fitted.replies, variant.replies)
    for (const goal of GOAL_TYPES) fitted.ideas[goal] = Object.assign({ ...fitted.ideas[goal] }, variant.ideas[goal])
    for (const [id, words] of Object.entries(variant.topics))
      topics[id] = Object.assign({ ...topics[id] } as Topic, words)
  }
  return {
    ...fitted,
    topics: Object.fromEntries([
      ...Object.entries(topics).map(([id, topic]) => [id, filled(topic, names)]),
      ...ownTopicsOf(layout).map(([id, topic]) => [ownTopicId(id), asTopic(topic)]),
    ]),
  }
}

const fittings = new WeakMap<CoachContent, WeakMap<Layout, CoachContent>>()

/** The shared content as it is said on one job: in its own words, and with its scenario's topics. */
export function fittedTo(content: CoachContent, layout: Layout): CoachContent {
  const known = fittings.get(content) ?? new WeakMap<Layout, CoachContent>()
  const fitted = known.get(layout) ?? fit(content, layout)
  fittings.set(content, known.set(layout, fitted))
  return fitted
}

/** The id and title of each topic that Tau can answer on this job. */
export function topicsOf(content: CoachContent, layout: Layout): [string, string][] {
  return Object.entries(fittedTo(content, layout).topics).map(([id, { title }]) => [id, title])
}
