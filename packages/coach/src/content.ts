import { mediaEntrySchema } from '@lockstep/protocol'
import { ERROR_CODES, GOAL_TYPES } from '@lockstep/step-engine'
import { z } from 'zod'

export interface Qtb {
  question: string
  think: string | null
  bridge: string
}

const sentence = z.string().min(1)
const qtb = z.union([
  z.tuple([sentence, sentence]).transform(([question, bridge]): Qtb => ({ question, think: null, bridge })),
  z.tuple([sentence, sentence, sentence]).transform(([question, think, bridge]): Qtb => ({ question, think, bridge })),
])
/** A repeat gets other wording, so every level has at least two. */
const wordings = z.array(qtb).min(2)
const ladder = z.strictObject({ orient: wordings, nudge: wordings, direct: wordings })

const plain = z.array(sentence).min(1)
const directionWords = z.strictObject({ missed: sentence, move: sentence })

export const contentSchema = z.strictObject({
  /** Hints for what went wrong, and for what to do next when nothing has. */
  errors: z.record(z.enum(ERROR_CODES), ladder),
  /** A goal can borrow the hints of the error that leaving it out would be. */
  goals: z.record(z.enum(GOAL_TYPES), z.union([z.enum(ERROR_CODES), ladder])),
  directions: z.record(z.enum(['high', 'low', 'left', 'right', 'short', 'clockwise', 'anticlockwise']), directionWords),
  closer: sentence,
  replies: z.strictObject({
    distress: plain,
    unsafe: plain,
    tolerance: plain,
    notYetSafe: plain,
    greeting: plain,
    thanks: plain,
    noAnswer: plain,
    handsOff: plain,
    runOver: plain,
    rejected: plain,
  }),
  /** The only references that a reply may cite. */
  standards: z.array(sentence),
  media: z.array(mediaEntrySchema),
})

export type CoachContent = z.infer<typeof contentSchema>
export type ReplyName = keyof CoachContent['replies']
