import { z } from 'zod'
import { coachingSchema } from './coaching.ts'
import { EFFECT_NAMES } from './fault-effects.ts'
import { GOAL_TYPES } from './goal-types.ts'
import { colour, oneOrMore, onlyInJobs, partId, partSchema, point, size, slug } from './parts.ts'

export const SCENARIO_FORMAT_VERSION = 1
export const MAX_PARTS = 1000

export const stepId = z.string().regex(/^[A-Z][A-Z0-9_]{0,31}$/, 'must be in capitals, such as LOTO_STEP_01')
const words = z.string().trim().min(1).max(600)
const people = z.array(partId).max(12)

const group = z.strictObject({
  box: partId,
  role: z
    .enum(['primary', 'oncoming-primary', 'worker'])
    .describe('Whom the trainee plays. The last two find the machine already locked out'),
  crew: people.describe('Those who lock on and work'),
  already: people.optional().describe('Those whose locks are on the box at the start'),
  lead: partId.optional().describe('The other primary, at a handover'),
})

const job = z.strictObject({
  id: slug,
  zone: oneOrMore.describe('Where the work is'),
  qualified: z.boolean().optional().describe('The trainee is a qualified electrician'),
  pressedBy: partId.optional().describe('Who opens some runs by pressing for a shortcut'),
  group: group.optional(),
})

const step = z.strictObject({
  id: stepId,
  after: z.array(stepId).max(40).default([]),
  jobs: onlyInJobs,
  goals: z
    .array(z.strictObject({ goal: z.enum(GOAL_TYPES), part: partId, jobs: onlyInJobs }))
    .min(1)
    .max(40),
})

const fault = z.strictObject({
  id: slug,
  part: partId,
  effect: z.enum(EFFECT_NAMES),
  other: partId.optional().describe('The isolator that a swapped one is confused with'),
  decaySeconds: z.number().min(1).max(3600).optional().describe('How slowly a store that holds its charge loses it'),
  with: slug.optional().describe('Another fault that always comes with this one'),
  showsAt: z.array(partId).max(20).default([]).describe('A report that names one of these parts counts too'),
  afterReport: z.enum(['end-run', 'replace-part', 'carry-on', 'trace']),
  jobs: onlyInJobs,
})

const pipe = z.strictObject({
  carries: partId.describe('The part whose outlet feeds this run, so that the energy view can light it'),
  style: z.enum(['header', 'steel', 'hose', 'process', 'conduit', 'hydraulic']),
  points: z.array(point).min(2).max(40),
  clips: z.array(point).max(20).default([]),
})

const shape = z.strictObject({
  shape: z.enum(['box', 'cabinet', 'frame', 'tank', 'cone', 'drum', 'shaft']),
  at: point.describe('Its centre'),
  size,
  colour: colour.optional(),
  label: z.string().trim().min(1).max(40).optional(),
})

const placard = z.strictObject({
  energy: words,
  method: z.array(words).min(1).max(12),
  check: words,
  restore: words,
  protection: words,
})

const messages = z.strictObject({
  title: words,
  machine: words,
  jobs: z.record(
    slug,
    z.strictObject({
      title: words,
      brief: words,
      shortcut: words.optional().describe('What the co-worker says, when pressing for a shortcut'),
      placard: placard.partial().optional().describe('What differs on the placard for this job'),
    }),
  ),
  parts: z.record(partId, z.strictObject({ name: words, plate: words.optional() })),
  steps: z.record(stepId, z.strictObject({ title: words, goal: words })),
  faults: z.record(slug, z.strictObject({ name: words, clue: words, outcome: words })).default({}),
  placard,
})

export const scenarioSchema = z.strictObject({
  formatVersion: z.literal(
    SCENARIO_FORMAT_VERSION,
    `must be ${SCENARIO_FORMAT_VERSION}, with no quotes; a later format needs a later Lockstep`,
  ),
  id: slug,
  moduleId: slug,
  machineTag: partId,
  reviewedBy: words.nullable().describe('The authorized person who checked the procedure, or null while nobody has'),
  jobs: z.array(job).min(1).max(10),
  parts: z.array(partSchema).min(1).max(MAX_PARTS, `there are more than ${MAX_PARTS}; split the machine up`),
  pipework: z.array(pipe).max(100).default([]),
  structure: z.array(shape).max(100).optional().describe('Plain shapes, for the body of the machine'),
  steps: z.array(step).min(1).max(120),
  thresholds: z.strictObject({
    seatDeg: z.number().min(0).max(30),
    haspMm: z.number().positive().max(200),
    shackleDeg: z.number().min(0).max(45),
    easeMs: z.number().min(0).max(60_000),
    residual: z.record(partId, z.number().positive()).describe('What may be left in each store, in its own unit'),
  }),
  faults: z.array(fault).max(40).default([]),
  coaching: coachingSchema.optional(),
  messages: z.strictObject({ en: messages }),
})

export type Scenario = z.infer<typeof scenarioSchema>
export type Job = Scenario['jobs'][number]
export type Step = Scenario['steps'][number]
export type Fault = Scenario['faults'][number]
export type Pipe = Scenario['pipework'][number]
export type Shape = NonNullable<Scenario['structure']>[number]
