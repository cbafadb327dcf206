import { MAX_ACTIONS, type RunKind, runId } from '@lockstep/step-engine'
import { z } from 'zod'
import { type ResponseMode, responseMode } from './tenant.ts'

export const MAX_MESSAGE_LENGTH = 2000

export const assistance = z.enum(['hands-off', 'on-request', 'guided', 'review'])
export type Assistance = z.infer<typeof assistance>

export const DEFAULT_ASSISTANCE: Record<RunKind, Assistance> = {
  learn: 'guided',
  practice: 'on-request',
  exam: 'hands-off',
}

export const messageText = z
  .string()
  .trim()
  .min(1, 'is empty')
  .max(MAX_MESSAGE_LENGTH, `is over ${MAX_MESSAGE_LENGTH} characters`)

/** `hint` is the button. The rest are Tau speaking unasked: after a failure, at a new step, or in a stall. */
export const promptSchema = z.discriminatedUnion('trigger', [
  z.strictObject({ trigger: z.literal('message'), text: messageText }),
  z.strictObject({ trigger: z.enum(['hint', 'failure', 'step', 'stall']) }),
])
export type Prompt = z.infer<typeof promptSchema>

export const coachRequestSchema = z.strictObject({
  /** A resend under the same id is answered once. */
  requestId: runId,
  runId,
  /** The last action that the trainee had made. Every action up to it must be stored first. */
  seq: z.int().min(0).max(MAX_ACTIONS),
  mode: responseMode,
  prompt: promptSchema,
})
export type CoachRequest = z.infer<typeof coachRequestSchema>

export const mediaEntrySchema = z.strictObject({
  contentId: z.string().min(1),
  tenantId: z.string().min(1),
  moduleId: z.string().min(1),
  stepId: z.string().min(1),
  title: z.string().min(1),
  /** What it shows, for someone who cannot see it. */
  description: z.string().min(1),
  contentType: z.enum(['VIDEO', 'DOCUMENT', 'DIAGRAM']),
  approvedUrl: z.string().regex(/^\/media\/[\w./-]+$/, 'must be a path under /media/'),
  startSeconds: z.number().min(0).nullable().default(null),
  durationSeconds: z.number().min(0).nullable().default(null),
  standards: z.array(z.string()),
  lastApprovedAt: z.iso.date(),
  approvedBy: z.string().min(1),
})
export type MediaEntry = z.infer<typeof mediaEntrySchema>

export type Directness = 'orient' | 'nudge' | 'direct'
export type PolicyFlag = 'DISTRESS' | 'SAFETY_REDIRECT' | 'ASSESSMENT_BOUNDARY' | 'OUT_OF_SCOPE'

/** One committed line of a conversation, as the trainee may see it. */
export interface ChatLine {
  requestId: string
  role: 'trainee' | 'coach'
  content: string
  agentMode: ResponseMode
  directness: Directness | null
  mediaReferences: MediaEntry[]
}
