import type { Assistance, ResponseMode, TenantSettings } from '@lockstep/protocol'
import type { Layout, RunKind, Standing } from '@lockstep/step-engine'
import type { TranscriptRow } from './transcript.ts'

export const HISTORY_LENGTH = 20

/** All that Tau knows for one turn. There is no threshold, measured value or fault in it to give away. */
export interface CoachContext extends Standing {
  layout: Layout
  kind: RunKind
  ended: boolean
  mode: ResponseMode
  assistance: Assistance
  persona: 'supportive' | 'strict'
  tenantId: string
  tenant: TenantSettings
  demoMode: boolean
  history: readonly TranscriptRow[]
}

export function standingOf({ currentStep, attemptCount, failureCount, recentErrors, nextGoal }: Standing): Standing {
  return { currentStep, attemptCount, failureCount, recentErrors, nextGoal }
}
