import { z } from 'zod'
import { ERROR_CODES } from '../grading/errors.ts'
import { GOAL_TYPES } from './goal-types.ts'
import { onlyInJobs, partId } from './parts.ts'

export const ASSISTANCE_MODES = ['hands-off', 'on-request', 'guided', 'review'] as const

const sentence = z.string().min(1).max(300)
/** [question, bridge] or [question, think, bridge]. A repeat gets other wording, so each level has two or more. */
const wordings = z.array(z.union([z.tuple([sentence, sentence]), z.tuple([sentence, sentence, sentence])])).min(2)

export const hintLadder = z.strictObject({ orient: wordings, nudge: wordings, direct: wordings })
export type HintLadder = z.infer<typeof hintLadder>

const ownTopic = z.strictObject({
  title: z.string().trim().min(1).max(80),
  asked: z.array(sentence).min(1).max(20).describe('Example questions, or a few key words that must all be said'),
  answer: z.string().trim().min(1).max(600).describe('Its first sentence holds the key idea'),
  question: sentence
    .regex(/\?$/, 'must end with a question mark')
    .optional()
    .describe('What Tau asks first, when explaining'),
  think: sentence.optional().describe('What to think about, before the answer'),
  explains: z
    .array(z.strictObject({ goal: z.enum(GOAL_TYPES), part: partId.optional() }))
    .max(20)
    .optional()
    .describe('It answers "why?" after a hint on one of these goals'),
  jobs: onlyInJobs,
})
const topicId = z.string().regex(/^[a-z][a-z0-9-]{0,47}$/, 'must be a few lower-case words joined by hyphens')

/** What a scenario may change about the coach. */
export const coachingSchema = z.strictObject({
  assistance: z.enum(ASSISTANCE_MODES).optional(),
  errors: z.partialRecord(z.enum(ERROR_CODES), hintLadder).optional(),
  goals: z.partialRecord(z.enum(GOAL_TYPES), hintLadder).optional(),
  topics: z.record(topicId, ownTopic).optional().describe('Answers about this machine alone'),
})
