import { z } from 'zod'
import type { MediaEntry } from '../media.ts'
import { MAX_SITE_NOTES, type TenantSettings, TIERS } from '../tenant.ts'
import type { Listing } from '../wire.ts'
import { DUTIES, email, id, lineOf, name, type Person, ROLES } from './people.ts'
import type { EntryKind, Named, RunLine } from './records.ts'

export const PAGE_SIZE = 50
const page = z.coerce.number().int().min(0).max(1_000_000).default(0)
const moment = z.coerce.number().int().min(0)

export interface Page<T> {
  items: T[]
  total: number
}

export const peopleQuerySchema = z.strictObject({
  search: z.string().max(254).default(''),
  role: z.enum(ROLES).optional(),
  page,
})

export interface ListedPerson extends Person {
  classes: string[]
  /** They have a one-time link that is still good. */
  invited: boolean
}

export const personChangeSchema = z
  .strictObject({
    name,
    number: lineOf(64).nullable(),
    email: email.nullable(),
    role: z.enum(ROLES),
    duty: z.enum(DUTIES),
    active: z.boolean(),
  })
  .partial()

/** A trainee who has just become staff gets a link with which to choose a password. */
export interface ChangedPerson {
  person: Person
  link: string | null
}

/** What erasing one person would do. */
export interface ErasureWarning {
  person: Person
  /** Stands for this evidence, and is sent back to confirm. */
  stamp: string
  /** The evidence that would be destroyed: exams that count, and what staff have signed. */
  exams: RunLine[]
  entries: { line: number; kind: EntryKind; text: string; signedAt: number; signer: Named }[]
  counts: {
    otherRuns: number
    conversation: number
    waitingCalls: number
    /** Notes and messages of theirs to others. */
    written: number
    /** Other people's, which they supervise or which start from a run of theirs. */
    closedAssignments: number
    /** Other people's entries and exams, which stay, without this name. */
    signed: number
    supervised: number
    /** Texts that name them, and that erasure cannot or does not change. */
    mentions: number
  }
}

export const erasureSchema = z.strictObject({
  stamp: z.string('is missing; read the warning first, and send its stamp to confirm').max(64),
})

const contact = lineOf(120).nullable()

export const settingsChangeSchema = z
  .strictObject({
    tier: z.enum(TIERS),
    flags: z.strictObject({ aiAgentGuidedMedia: z.boolean(), aiAgentLiveConversational: z.boolean() }),
    pressureUnit: z.enum(['bar', 'psi']),
    browserRecognition: z.boolean(),
    contacts: z.strictObject({ emergency: contact, support: contact }),
    siteNotes: z.string().trim().max(MAX_SITE_NOTES, `is over ${MAX_SITE_NOTES} characters`),
    /** Gives guests this tenant's help contacts too. Only the first tenant may. */
    contactsForGuests: z.literal(true),
  })
  .partial()

export interface SettingsView {
  settings: TenantSettings
  /** Who signed the site off as ready. A name given on the command line has no id. */
  signedBy: Named | null
  /** Whether there is anything to read the site notes. */
  hasLanguageModel: boolean
  /** Null for any tenant but the first. */
  guestContacts: TenantSettings['contacts'] | null
}

/** What the server has been given for live conversation, in the order that it is tried. */
export type SpeechView = Record<'hearing' | 'speaking', ('endpoint' | 'local')[]>

/** Times are by the server's clock. */
export interface BackupView {
  now: number
  /** The latest, whether daily or made by the command. */
  lastAt: number | null
  daily: { folder: string; kept: number } | null
  /** Of the last daily one. */
  failure: { at: number; cause: string } | null
}

export const MEDIA_MEGABYTES = { VIDEO: 100, DIAGRAM: 5, DOCUMENT: 0.25, captions: 0.25, poster: 5 } as const
export const MEDIA_QUOTA_MEGABYTES = 1000
export const MAX_MEDIA_ITEMS = 500
export const MAX_MEDIA_TITLE = 80
export const MAX_MEDIA_DESCRIPTION = 500

const placeName = z.string().min(1).max(80)

export const mediaDetailsSchema = z
  .strictObject({
    title: lineOf(MAX_MEDIA_TITLE),
    description: lineOf(MAX_MEDIA_DESCRIPTION),
    moduleId: placeName,
    stepId: placeName.optional(),
    topic: placeName.optional(),
  })
  .refine(({ stepId, topic }) => stepId || topic, 'Choose a step or a topic, or Tau would never show it')
export type MediaDetails = z.infer<typeof mediaDetailsSchema>

export const COMPANIONS = ['captions', 'poster'] as const
export type Companion = (typeof COMPANIONS)[number]

export interface OwnMedia extends Omit<MediaEntry, 'approvedBy' | 'lastApprovedAt'> {
  status: 'waiting' | 'approved' | 'withdrawn'
  approval: { by: Named; at: number } | null
  /** What a video still needs before it can be approved. */
  lacks: Companion[]
  bytes: number
  uploadedAt: number
}

interface Titled {
  id: string
  title: string
}

/** Where media can go: a module's steps, and the topics that Tau answers on it. */
export interface MediaPlace extends Titled {
  steps: Titled[]
  topics: Titled[]
}

export interface MediaRegistry {
  own: OwnMedia[]
  shipped: MediaEntry[]
  places: MediaPlace[]
}

/** About ten times the largest shipped machine. */
export const MAX_SCENARIO_MEGABYTES = 0.5
export const MAX_MACHINES = 50
export const MAX_VERSIONS = 100

export interface MachineVersion {
  version: number
  hash: string
  by: Named
  at: number
  runs: number
}

export interface OwnMachine extends Listing {
  withdrawn: boolean
  /** The latest is first. */
  versions: MachineVersion[]
}

export interface Machines {
  own: OwnMachine[]
  shipped: Listing[]
}

/** With any problem, nothing was stored. */
export interface ScenarioUpload {
  problems: { line: number | null; text: string }[]
  stored: (Listing & { version: number; unchanged: boolean }) | null
}

export const auditQuerySchema = z.strictObject({
  type: z.string().max(64).optional(),
  /** Done by them, or about them. */
  personId: id.optional(),
  from: moment.optional(),
  until: moment.optional(),
  page,
})

export type Party = Pick<Person, 'id' | 'name' | 'role'>

export interface AuditEntry {
  at: number
  type: string
  detail: string
  /** The name of the class or media item that the detail points at. */
  subject: string | null
  /** Null is the command line, unless it is by Tau. */
  actor: Party | null
  byTau: boolean
  person: Party | null
  /** Null too if the run has been erased. */
  runId: string | null
}

export interface AuditPage extends Page<AuditEntry> {
  /** Every type that this tenant's trail holds. */
  types: string[]
  /** The person that it was narrowed to. */
  about: Party | null
}
