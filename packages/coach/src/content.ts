import { mediaEntrySchema } from '@lockstep/protocol'
import { ERROR_CODES, GOAL_TYPES, hintLadder } from '@lockstep/step-engine'
import { z } from 'zod'
import { INTENTS, isOf } from './understanding/intents.ts'

export interface Qtb {
  question: string
  think: string | null
  bridge: string
}

const words = z.string().trim().min(1)
/** Alternatives for a regular expression, matched as whole words against a message in lower case. */
const pattern = words.transform((source, context) => {
  try {
    return new RegExp(`\\b(?:${source})\\b`)
  } catch {
    context.addIssue('is not a valid regular expression')
    return z.NEVER
  }
})

const topic = z.strictObject({
  title: words,
  /** Its first sentence holds the key idea, since a short reply may have room for no more. */
  answer: words,
  question: words.endsWith('?'),
  think: words,
  why: words,
  plain: words,
  analogy: words.optional(),
  detail: words.optional(),
  /** Right answers to `question`. */
  expects: z.array(z.coerce.string()).min(1),
})
export type Topic = z.infer<typeof topic>

/** What lies behind a goal, for a trainee who answers a hint's question, asks why, or declares the machine safe. */
const idea = z.strictObject({
  idea: words,
  right: pattern,
  wrong: pattern.optional(),
  topic: words,
  /** The models of the parts that its hints name, besides the goal's own part. */
  needs: z.array(words).default([]),
  gap: words,
})

const part = z.strictObject({ called: pattern, colours: z.array(words), looks: words, topic: words })

export const PLAN_STAGES = ['tell', 'stop', 'isolate', 'lock', 'release', 'verify'] as const
export type PlanStage = (typeof PLAN_STAGES)[number]
const stage = z.strictObject({
  label: words,
  said: pattern,
  goal: z.enum(GOAL_TYPES),
  after: z.array(z.enum(PLAN_STAGES)),
  /** Said when something was put ahead of it. */
  first: words,
})

const OTHER_REPLIES = [
  'forbidden',
  'probing',
  'probing-why',
  'do-it-buttons',
  'instructor-called',
  'instructor-knows',
  'call-instructor',
  'call-waiting',
  'call-seen',
  'not-yet-safe',
  'discouraged',
  'show-me',
  'watch',
  'no-show-me',
  'plan',
  'where',
  'that-one',
  'not-that-one',
  'right',
  'wrong',
  'compare',
  'nothing-more',
  'which',
  'nearby',
  'no-answer',
  'off-topic',
  'english-only',
  'hands-off',
  'review-waits',
  'review-gap',
  'review-clear',
  'run-over',
  'rejected',
  'plan-start',
  'plan-energy-wrong',
  'plan-stored',
  'plan-store-shown',
  'plan-order',
  'plan-next',
  'plan-early',
  'plan-unclear',
  'plan-done',
  'debug-none',
  'debug-cause',
  'propose',
  'press-proceed',
  'demonstrating',
  'shown-done',
  'shown-cancelled',
  'shown-failed',
  'stop-first',
  'not-offered',
  'back-to-ask',
] as const
const INTENT_REPLIES = INTENTS.filter((intent) =>
  isOf(intent, 'DISTRESS', 'SAFETY_REDIRECT', 'ASSESSMENT_BLOCK', 'SMALL_TALK'),
)
const replyName = z.enum([...INTENT_REPLIES, ...OTHER_REPLIES])
export type ReplyName = z.infer<typeof replyName>

const wordings = z.array(words).min(1)

export const contentSchema = z
  .strictObject({
    /** Hints for what went wrong, and for what to do next when nothing has. */
    errors: z.partialRecord(z.enum(ERROR_CODES), hintLadder),
    /** A goal can borrow the hints of the error that leaving it out would be. */
    goals: z.partialRecord(z.enum(GOAL_TYPES), z.union([z.enum(ERROR_CODES), hintLadder])),
    directions: z.record(
      z.enum(['high', 'low', 'left', 'right', 'short', 'clockwise', 'anticlockwise']),
      z.strictObject({ missed: words, move: words }),
    ),
    asides: z.strictObject({ closer: words, gentle: words, challenge: words }),
    /** What each error was and why it matters, in the debrief's words. */
    setbacks: z.partialRecord(z.enum(ERROR_CODES), z.strictObject({ what: words, why: words })),
    ideas: z.partialRecord(z.enum(GOAL_TYPES), idea),
    parts: z.record(z.string(), part),
    topics: z.record(z.string(), topic),
    /** The topic that answers "why?" after a refusal. */
    reasons: z.partialRecord(z.enum(INTENTS), words),
    /** Topics whose key idea only forbids, and so can stand as the reason in a refusal. */
    prohibitions: z.array(words),
    /** Topics that answer a report of trouble better than a hint on the step would. */
    troubles: z.array(words),
    plan: z.strictObject({
      energies: z.record(z.string(), z.strictObject({ label: words, said: pattern })),
      stored: z.strictObject({ label: words, said: pattern }),
      stages: z.record(z.enum(PLAN_STAGES), stage),
    }),
    replies: z.record(replyName, wordings),
    strictReplies: z.partialRecord(replyName, wordings),
    defaultContacts: z.strictObject({ emergency: words, support: words }),
    buttons: z.record(
      z.enum(['hint', 'whereIs', 'instructor', 'review', 'plan', 'debug', 'execute', 'proceed', 'cancel']),
      words,
    ),
    mediaKinds: z.record(z.enum(['module', 'VIDEO', 'DOCUMENT', 'DIAGRAM']), words),
    /** The only references that a reply may cite. */
    standards: z.array(words),
    media: z.array(mediaEntrySchema),
  })
  .superRefine(({ topics, ideas, parts, reasons, prohibitions, troubles, media }, context) => {
    const named = [...Object.values(ideas), ...Object.values(parts)].map((one) => one.topic)
    for (const id of new Set([
      ...named,
      ...Object.values(reasons),
      ...prohibitions,
      ...troubles,
      ...media.flatMap((entry) => entry.topics),
    ])) {
      if (!Object.hasOwn(topics, id)) context.addIssue(`there is no topic ${id}`)
    }
  })

export type CoachContent = z.infer<typeof contentSchema>

export function topicOf({ topics }: CoachContent, id: string | null | undefined): Topic | undefined {
  return id != null && Object.hasOwn(topics, id) ? topics[id] : undefined
}
