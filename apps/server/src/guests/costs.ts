import { type Append, type ChatLine, MAX_BATCH, type Stored } from '@lockstep/protocol'
import type { Client } from '../serve/sockets.ts'

// Bytes on disk, with keys, indexes and the slack in a page. They are set high, and a test holds them to that.
const RUN = 2000
const ACTION = 450
/** A line of the transcript holds the coach's whole context, and can bring audit events and an escalation. */
const LINE = 3000
const SLACK = 1.5

const sizeOf = (value: unknown): number => Math.ceil(Buffer.byteLength(JSON.stringify(value)) * SLACK)

export interface Cost {
  /** Held while the message is under way, so that a burst cannot overrun a limit. It has not been parsed yet. */
  held(message: unknown): number
  /** Once it has been taken, and so is known to be sound. */
  settled(message: never, answer: never, client: Client): number
}

function actionsCost({ actions }: Append): number {
  return actions.length * ACTION + sizeOf(actions)
}

/** Actions that were refused as a fork are stored too, aside. */
export const costOfConflict = (event: string, message: unknown): number =>
  event === 'run:append' ? actionsCost(message as Append) : 0

/** Every event by which a guest can store anything. */
export const COSTS: Record<string, Cost> = {
  'run:open': {
    held: () => RUN,
    settled: (_: unknown, { storedSeq }: Stored) => (storedSeq === 0 ? RUN : 0),
  },
  'run:append': {
    held: (message) => Math.min(Number((message as Partial<Append> | null)?.actions?.length) >>> 0, MAX_BATCH) * ACTION,
    settled(message: Append, { verdict }: Stored, { runs }) {
      const state = verdict && runs.get(message.runId)?.state
      return actionsCost(message) + (state ? sizeOf([state.attempts, state.findings]) : 0)
    },
  },
  'coach:ask': {
    held: () => 2 * LINE,
    settled: (_: unknown, { lines }: { lines: ChatLine[] }) =>
      lines.length > 0 ? lines.length * LINE + sizeOf(lines) : 0,
  },
  'coach:sync': {
    held: (message) => 2 * LINE + sizeOf(message ?? null),
    settled: (message: unknown) => 2 * LINE + sizeOf(message),
  },
}
