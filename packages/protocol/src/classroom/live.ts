import type { ErrorCode, RunKind, TraineeView, Verdict } from '@lockstep/step-engine'
import { z } from 'zod'
import type { Answer } from '../wire.ts'
import { id, lineOf, type Person } from './people.ts'

export const MAX_NOTICE_LENGTH = 500
/** Longer than any day's training, and shorter than the night between two. */
export const SITTING_MS = 12 * 3_600_000

/** With no person named, it goes to the whole room. */
export const noticeSchema = z.strictObject({ text: lineOf(MAX_NOTICE_LENGTH), personId: id.optional() })
export const pauseSchema = z.strictObject({ paused: z.boolean() })
export const watchClassSchema = z.strictObject({ classId: id })
export const dismissSchema = z.strictObject({ noticeId: id })

/** One run as a tile shows it. Of two copies, the one with the higher `seq` is the later. */
export interface LiveRun {
  runId: string
  personId: string
  seq: number
  kind: RunKind
  machineTag: string
  jobTitle: string
  status: TraineeView['status']
  verdict: Verdict | null
  /** When the server last stored an action of it. */
  activeAt: number
  /** Null once it has ended. `done` and `tasks` count over the whole job, and `failures` on this step. */
  step: { number: number; of: number; title: string; done: number; tasks: number; failures: number } | null
  /** Rewinding takes none away. */
  criticals: { seq: number; code: ErrorCode }[]
}

export interface Seat extends Pick<Person, 'name'> {
  personId: string
  /** `lost` is signed in, with no connection. */
  link: 'online' | 'lost' | 'out'
  /** The run that their screen last opened. */
  runId: string | null
  /** Messages that they have not dismissed. */
  unread: number
}

export interface ClassState {
  classId: string
  pausedAt: number | null
  /** When the last pause ended. Nobody has been idle for longer than this. */
  resumedAt: number | null
  seats: Seat[]
}

/** One person's escalations of one kind. It never holds their words. */
export interface HelpCall {
  /** Of the latest. Acknowledging it acknowledges those before it. */
  id: string
  kind: 'distress' | 'help'
  person: Pick<Person, 'id' | 'name'>
  class: { id: string; name: string } | null
  runId: string
  count: number
  /** Of the earliest. */
  createdAt: number
  dueAt: number
  acknowledged: { at: number; by: string } | null
}

/** The body of `GET /api/escalations/ID/words`, oldest first. */
export type CallWords = { at: number; text: string }[]

/** Something that a trainee is shown until they dismiss it. */
export type Notice = { id: string; at: number; from: string } & (
  | { kind: 'message'; text: string; toRoom: boolean }
  | { kind: 'acknowledged' }
)

/** The room as one trainee knows it. */
export interface RoomState {
  paused: boolean
  notices: Notice[]
  /** A call of theirs has not been acknowledged. */
  calling: boolean
}

type Ask<Message, Reply = object> = (message: Message, answer: (answer: Answer<Reply>) => void) => void
type Nothing = Record<string, never>

export interface LiveClientEvents {
  'class:watch': Ask<z.input<typeof watchClassSchema>, { runs: LiveRun[] }>
  'class:unwatch': Ask<Nothing>
  'calls:watch': Ask<Nothing>
  'clock:read': Ask<Nothing, { now: number }>
  'room:join': Ask<Nothing>
  'room:dismiss': Ask<z.input<typeof dismissSchema>>
}

export interface LiveServerEvents {
  'class:run': (message: { classId: string; run: LiveRun }) => void
  'class:state': (state: ClassState) => void
  'calls:state': (calls: HelpCall[]) => void
  'room:state': (state: RoomState) => void
}
