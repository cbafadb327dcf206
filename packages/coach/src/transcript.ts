import type { ChatLine, PolicyFlag } from '@lockstep/protocol'
import type { MessageClass } from './classify.ts'

export type Tone = 'CASUAL' | 'SUPPORTIVE' | 'TECHNICAL' | 'GUARDIAN'

export interface TranscriptRow extends ChatLine {
  simulationContext: { activeModuleId: string; activeStepId: string; attemptCount: number }
  messageClass: MessageClass
  tone: Tone | null
  citedSources: string[]
  policyFlag: PolicyFlag | null
  demoMode: boolean
  /** Who wrote the words. */
  author: 'trainee' | 'authored'
  /** Why the guard turned down the reply that this one replaces. */
  guardRejection: string | null
}

export interface TranscriptStore {
  /** Resolves once all the rows are durable, and stores none of them if it rejects. */
  commit(rows: TranscriptRow[]): Promise<void>
}

/** Leaves out the class and the tone, which a trainee never sees. */
export function chatLineOf({
  requestId,
  role,
  content,
  agentMode,
  directness,
  mediaReferences,
}: TranscriptRow): ChatLine {
  return { requestId, role, content, agentMode, directness, mediaReferences }
}
