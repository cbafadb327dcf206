import { z } from 'zod'
import { REMOVAL_STEPS } from '../plant/group.ts'
import { SETTINGS } from '../plant/plant.ts'
import { SYMPTOMS } from '../scenario/fault-effects.ts'
import { PAIRS } from '../scenario/models.ts'
import { partId } from '../scenario/parts.ts'
import { stepId } from '../scenario/schema.ts'

export const MAX_ACTIONS = 20_000
export const MAX_TAG_FIELD = 40

/** What can be said to a person. */
export const SUBJECTS = [
  'lockout',
  'stand-clear',
  'restart',
  'brief',
  'test-dead',
  'lock-on',
  'start-work',
  'finish',
  'lock-off',
  'walk',
  'hand-over',
] as const
export type Subject = (typeof SUBJECTS)[number]

const stamp = { seq: z.int().min(1).max(MAX_ACTIONS), atMs: z.int().min(0), actor: z.literal('trainee') }
const degrees = z.int().min(-360).max(360)
const millimetres = z.int().min(-5000).max(5000)
const tagField = z.string().max(MAX_TAG_FIELD)

function action<T extends string, S extends z.ZodRawShape>(type: T, shape: S) {
  return z.strictObject({ ...stamp, type: z.literal(type), ...shape })
}

export const actionSchema = z.discriminatedUnion('type', [
  action('observe', { part: partId }),
  action('confirm', { part: partId }),
  action('tell', { part: partId, about: z.enum(SUBJECTS) }),
  action('set', { part: partId, position: z.enum(SETTINGS) }),
  action('press', { part: partId }),
  action('turn', { part: partId, angle: degrees }),
  action('letGo', { part: partId }),
  action('cancel', { part: partId }),
  action('tug', { part: partId }),
  action('place', { device: partId, on: partId, x: millimetres, y: millimetres, tilt: degrees }),
  action('take', { device: partId }),
  action('takeKey', { device: partId }),
  action('write', { device: partId, name: tagField, date: tagField, job: tagField }),
  action('pry', { device: partId }),
  action('work', { device: partId }),
  // A proving unit has no pairs to choose from.
  action('probe', { device: partId, on: partId, pair: z.enum(PAIRS).optional() }),
  action('keys', { part: partId, move: z.enum(['in', 'out']) }),
  action('record', { part: partId, entry: z.enum(['sign-on', 'handover']) }),
  action('removal', { device: partId, step: z.enum(REMOVAL_STEPS) }),
  action('answer', { part: partId, agree: z.boolean() }),
  action('reach', { part: partId }),
  action('report', { part: partId, symptom: z.enum(SYMPTOMS) }),
  action('wait', { ms: z.int().min(0).max(3_600_000) }),
  // With no step, as in the first run files, it is about the current one.
  action('assisted', { step: stepId.optional() }),
  action('pause', {}),
  action('resume', {}),
  action('rewind', {}),
  action('quit', {}),
])

export type Action = z.infer<typeof actionSchema>
export type ActionOf<T extends Action['type']> = Extract<Action, { type: T }>

type Unstamped<A> = A extends Action ? Omit<A, 'seq' | 'atMs' | 'actor'> : never
/** An action before the store has numbered and timed it. */
export type Intent = Unstamped<Action>
