import type { Authority } from '@lockstep/protocol'
import type { Goal } from '@lockstep/step-engine'
import type { PlanStage } from './content.ts'
import type { Tone } from './settings/tone.ts'
import type { TranscriptRow } from './transcript.ts'
import type { Intent } from './understanding/intents.ts'

/** What a reply was about, so that "why?" and "the red one?" have something to refer to. */
export type Subject =
  | { kind: 'hint'; goal: Goal; parts: string[]; bridge: string; asked: boolean }
  | { kind: 'topic'; topic: string; asked: boolean }
  | { kind: 'refusal'; intent: Intent }

export interface PlanSoFar {
  /** Every energy has been named. Until then, `named` has those that were. */
  energy: boolean
  named?: string[]
  stored: boolean
  stages: PlanStage[]
}

/** What outlasts the last 20 messages. Each reply's row carries it on, so the transcript alone can restore it. */
export interface Memory {
  /** The last tone other than Guardian. */
  tone: Tone
  steered: Tone | null
  plain: boolean
  /** The trainee just wants to talk, so there are no unasked hints. */
  quiet: boolean
  authority: Authority
  demonstration: { step: string; started: boolean } | null
  plan: PlanSoFar | null
  subject: Subject | null
}

const FRESH: Memory = {
  tone: 'CASUAL',
  steered: null,
  plain: false,
  quiet: false,
  authority: 'ask',
  demonstration: null,
  plan: null,
  subject: null,
}

export function memoryOf(history: readonly TranscriptRow[]): Memory {
  return history.findLast(({ role }) => role === 'coach')?.memory ?? FRESH
}
