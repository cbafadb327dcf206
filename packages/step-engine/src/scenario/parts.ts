import { z } from 'zod'

export const partId = z.string().regex(/^[A-Z][A-Z0-9-]{0,23}$/, 'must be an equipment tag in capitals, such as V-1')

const metres = z.number().min(-50).max(50)
export const point = z.tuple([metres, metres, metres])
export type Point = z.infer<typeof point>

const seconds = z.number().min(0.5).max(3600)
/** `plate` is where the part's equipment tag is fixed, if it has one. */
const placed = { id: partId, at: point, plate: point.optional() }
const fed = { ...placed, from: partId }

export const partSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    id: partId,
    kind: z.literal('source'),
    energy: z.enum(['pneumatic']),
    level: z.number().min(0.5).max(1000),
  }),
  z.strictObject({ ...fed, kind: z.literal('isolator'), model: z.enum(['ball-valve']) }),
  z.strictObject({ ...fed, kind: z.literal('passage'), model: z.enum(['regulator']) }),
  z.strictObject({ ...fed, kind: z.literal('store'), model: z.enum(['receiver']), fillSeconds: seconds }),
  z.strictObject({
    ...fed,
    kind: z.literal('release'),
    model: z.enum(['bleed-valve']),
    emptySeconds: seconds,
  }),
  z.strictObject({
    ...fed,
    kind: z.literal('instrument'),
    model: z.enum(['gauge']),
    fullScale: z.number().positive(),
  }),
  z.strictObject({ ...fed, kind: z.literal('actuator'), model: z.enum(['clamp', 'blow-gun']) }),
  z.strictObject({ ...fed, kind: z.literal('zone'), model: z.enum(['clamp-jaws']) }),
  z.strictObject({ ...placed, kind: z.literal('guard'), model: z.enum(['mesh-guard']), covers: partId, parkAt: point }),
  z.strictObject({
    ...placed,
    kind: z.literal('control'),
    model: z.enum(['selector', 'start-button']),
    commands: partId,
  }),
  z.strictObject({
    ...placed,
    kind: z.literal('person'),
    model: z.enum(['operator']),
    standsIn: partId,
    clearAt: point,
  }),
  z.strictObject({ ...placed, kind: z.literal('fixture'), model: z.enum(['placard', 'lockout-station']) }),
  z.strictObject({
    id: partId,
    kind: z.literal('device'),
    model: z.enum(['hasp', 'padlock', 'tag', 'gate-valve-cover', 'breaker-lockout', 'pry-bar']),
    owner: z.enum(['trainee', 'co-worker']).default('trainee'),
  }),
])

export type Part = z.infer<typeof partSchema>
export type PartKind = Part['kind']
export type PartOf<K extends PartKind> = Extract<Part, { kind: K }>
export type PlacedPart = Exclude<Part, { kind: 'source' | 'device' }>
export type DeviceModel = PartOf<'device'>['model']

/** Handle angles in degrees. In line with the pipe is open. */
export const OPEN = 0
export const SHUT = 90

/** Where things are on a ball valve, in millimetres from its lock hole. The scene draws to the same figures. */
export const BALL_VALVE = { stem: { x: -36, y: 9 }, pipeRadius: 17, bodyHalfLength: 62 } as const
