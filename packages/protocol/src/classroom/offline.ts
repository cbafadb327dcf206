import { MAX_ACTIONS, runId, type Verdict } from '@lockstep/step-engine'
import { z } from 'zod'
import type { Answer } from '../wire.ts'

/** Ages and not dates, so that a clock which is wrong by a steady amount does no harm. */
const agoMs = z.int()

/** What a device says of a run as it opens it. None of it bears on the verdict. */
export const runReportSchema = z.strictObject({
  /** The build that the run began on. */
  build: z.string().max(64).optional(),
  startedAgoMs: agoMs.optional(),
  /** What the trainee was told, if the run is over. */
  ending: z.strictObject({ verdict: z.enum(['passed', 'incomplete', 'failed'] satisfies Verdict[]), agoMs }).optional(),
})
export type RunReport = z.infer<typeof runReportSchema>

/** The coach's own schema reads the turn. */
export const syncSchema = z.strictObject({ runId, turn: z.unknown() })

export const MAX_COMPARED = 100

/** A run that the server has acknowledged: its last action, and the id of its last turn. */
const keptRunSchema = z.strictObject({
  runId,
  seq: z.int().min(0).max(MAX_ACTIONS),
  lastTurn: runId.optional(),
  startedAgoMs: agoMs.optional(),
})
export type KeptRun = z.infer<typeof keptRunSchema>

export const compareSchema = z.strictObject({
  runs: z.array(keptRunSchema).min(1).max(MAX_COMPARED, `holds more than ${MAX_COMPARED}; send them in pieces`),
})

export interface OfflineClientEvents {
  /** Which of these the server wants again. */
  'run:compare': (
    message: z.infer<typeof compareSchema>,
    answer: (answer: Answer<{ behind: string[] }>) => void,
  ) => void
  /** A turn that the device took with no server. A resend is stored once. */
  'coach:sync': (message: z.infer<typeof syncSchema>, answer: (answer: Answer<object>) => void) => void
}

/** How a run that was uploaded late differs from one that the server followed. */
export interface LateMarks {
  /** Its dates are as the device reported them. */
  datedByDevice: boolean
  /** The verdict that the trainee saw, only if the server's is another. It calls for a review. */
  seenVerdict: Verdict | null
}

/** The names of the notes that go beside such a run, wherever it is shown. */
export function lateNotesOf({ datedByDevice, seenVerdict }: LateMarks): ('dated' | Verdict)[] {
  return [...(seenVerdict ? [seenVerdict] : []), ...(datedByDevice ? (['dated'] as const) : [])]
}
