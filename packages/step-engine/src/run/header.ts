import { z } from 'zod'
import { slug } from '../scenario/parts.ts'

/** Raised whenever the same log could be graded differently. */
export const RULES_VERSION = 1

export const RUN_KINDS = ['learn', 'practice', 'exam'] as const
export type RunKind = (typeof RUN_KINDS)[number]

export const runId = z.string().regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, hyphens or underscores')

export const runHeaderSchema = z.strictObject({
  runId,
  rulesVersion: z.literal(RULES_VERSION, `must be ${RULES_VERSION}; later rules need a later Lockstep`),
  job: slug,
  kind: z.enum(RUN_KINDS),
  seed: z.int().min(0).max(0xffffffff),
})
export type RunHeader = z.infer<typeof runHeaderSchema>
