import { actionSchema, narrowTo, runHeaderSchema, runId, type Scenario, type Verdict } from '@lockstep/step-engine'
import { z } from 'zod'
import type { LiveClientEvents, LiveServerEvents } from './classroom/live.ts'
import { type OfflineClientEvents, runReportSchema } from './classroom/offline.ts'
import type { ReplayClientEvents, ReplayServerEvents } from './classroom/replay.ts'
import type { VoiceClientEvents } from './classroom/voice.ts'
import type { ChatLine, CoachRequest } from './coach.ts'
import type { TenantSettings } from './tenant.ts'

export const PROTOCOL_VERSION = 1
/** A backlog goes up in pieces of this many actions, far below socket.io's limit on one message. */
export const MAX_BATCH = 200

export const handshakeSchema = z
  .object({
    protocolVersion: z.literal(PROTOCOL_VERSION, `must be ${PROTOCOL_VERSION}; reload the page`),
    /** A secret that the browser made. Whoever holds it owns that guest's runs. */
    guestKey: z
      .string()
      .regex(/^[\w-]{32,128}$/, 'must be 32 to 128 letters, digits, hyphens or underscores')
      .optional(),
    /** In place of the key: whom the session cookie must belong to. */
    personId: z.string().max(64).optional(),
    /** With `personId`: the device's cookie stands in for theirs, and only to upload their runs in this class. */
    viaDevice: z.object({ classId: z.string().max(64) }).optional(),
  })
  .refine(({ guestKey, personId }) => (guestKey === undefined) !== (personId === undefined), {
    path: ['guestKey'],
    message: 'is missing, or comes with a personId; give one of the two',
  })
  .refine(({ guestKey, viaDevice }) => !(guestKey && viaDevice), {
    path: ['viaDevice'],
    message: 'goes with a personId, and not with a guestKey',
  })
export type Handshake = z.infer<typeof handshakeSchema>

export const openRunSchema = z.strictObject({
  header: runHeaderSchema,
  scenarioHash: z.string().regex(/^[0-9a-f]{64}$/, 'must be a SHA-256 in hexadecimal'),
  /** Whether this tab plays the run, taking it over from any other, or only uploads what is left of it. */
  drive: z.boolean(),
  /** As in a coach request. Only the tab that drives is given it. */
  withHistory: z.boolean().optional(),
  report: runReportSchema.optional(),
})
export type OpenRun = z.infer<typeof openRunSchema>

export const appendSchema = z.strictObject({
  runId,
  actions: z.array(actionSchema).min(1).max(MAX_BATCH, `holds more than ${MAX_BATCH}; send them in pieces`),
})
export type Append = z.infer<typeof appendSchema>

export type RefusalCode =
  | 'BAD_MESSAGE'
  | 'UNKNOWN_SCENARIO'
  | 'UNKNOWN_RUN'
  | 'RUN_CONFLICT'
  | 'ACTIONS_MISSING'
  | 'AGENT_MODE_NOT_AVAILABLE'
  | 'TOO_MANY_REQUESTS'
  | 'NOT_SAVED'
  | 'SIGN_IN'
  | 'NOT_PAIRED'
  | 'NOT_ALLOWED'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'TOO_LARGE'
  | 'NO_ROOM'

export type Answer<T> = ({ ok: true } & T) | { ok: false; code: RefusalCode; message: string }

export interface Stored {
  /** The highest sequence number stored, with none missing below it. */
  storedSeq: number
  verdict: Verdict | null
}

/** The coach's own rows, which only the coach reads. */
export interface WithHistory {
  history?: ChatLine[]
}

export interface ClientEvents extends LiveClientEvents, ReplayClientEvents, OfflineClientEvents, VoiceClientEvents {
  'run:open': (
    message: OpenRun,
    answer: (answer: Answer<Stored & WithHistory & { conversation: ChatLine[]; tenant: TenantSettings }>) => void,
  ) => void
  'run:append': (message: Append, answer: (answer: Answer<Stored>) => void) => void
  'coach:ask': (message: CoachRequest, answer: (answer: Answer<WithHistory & { lines: ChatLine[] }>) => void) => void
}

export interface ServerEvents extends LiveServerEvents, ReplayServerEvents {
  'run:taken-over': (message: { runId: string }) => void
  'assignments:changed': () => void
}

/** Enough to choose a machine by. `GET /api/scenarios/HASH` gives the whole of it. */
export interface Listing extends Pick<Scenario, 'id' | 'moduleId' | 'machineTag' | 'reviewedBy'> {
  hash: string
  title: string
  jobs: { id: string; title: string; brief: string; tasks: number }[]
}

/** Where an author's file stands, for its preview. */
export interface DraftStatus {
  file: string
  /** The last version that could be read. */
  listing: Listing | null
  /** The file as it is now saved could not be. */
  stale: boolean
  problems: string[]
}

export function listingOf({ hash, scenario }: { hash: string; scenario: Scenario }): Listing {
  const { id, moduleId, machineTag, reviewedBy, messages } = scenario
  const jobs = scenario.jobs.map((job) => {
    const { title = job.id, brief = '' } = messages.en.jobs[job.id] ?? {}
    return { id: job.id, title, brief, tasks: narrowTo(scenario, job.id).steps.flatMap(({ goals }) => goals).length }
  })
  return { hash, id, moduleId, machineTag, reviewedBy, title: messages.en.title, jobs }
}

/** The body of `GET /api/catalogue`. */
export interface Catalogue {
  protocolVersion: number
  tenant: TenantSettings
  scenarios: Listing[]
}

/** A request that is understood and turned down. Its message is fit to show. */
export class Refusal extends Error {
  readonly code: RefusalCode

  constructor(code: RefusalCode, message: string) {
    super(message)
    this.name = 'Refusal'
    this.code = code
  }
}
