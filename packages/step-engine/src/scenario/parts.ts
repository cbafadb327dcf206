import { z } from 'zod'

export const partId = z.string().regex(/^[A-Z][A-Z0-9-]{0,23}$/, 'must be an equipment tag in capitals, such as V-1')
export const slug = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,63}$/, 'must be lower-case words joined by hyphens, such as clamp-station')

const THREE_NUMBERS = 'must be three numbers, each with a decimal point and not a comma, such as [1.2, 0.5, 0]'
const metres = z.number().min(-50).max(50)
export const point = z
  .tuple([metres, metres, metres], THREE_NUMBERS)
  .describe('Metres: along the wall, up, and out from the wall')
export type Point = z.infer<typeof point>

const length = z.number().min(0.005).max(12)
export const size = z.tuple([length, length, length], THREE_NUMBERS).describe('Width, height and depth, in metres')
export const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'must be a colour in quotes, such as "#2f6b66"')

const tags = z.array(partId).min(1).max(12)
export const oneOrMore = z.union([partId, tags], 'must be an equipment tag such as V-1, or a list of them')
export const onlyInJobs = z.array(slug).min(1).max(10).optional().describe('Only in these jobs')

const seconds = z.number().min(0.5).max(3600)
const level = z.number().min(0.1).max(20_000)
const placed = { id: partId, at: point, plate: point.optional().describe('Where its equipment tag is fixed') }
const fed = { ...placed, from: partId.describe('The part that feeds it, or that it is fitted to') }
const lie = z.enum(['upright', 'level']).optional().describe('Which way its pipe runs')
const secure = z.enum(['tag', 'lock']).optional().describe('It must be tagged, or locked and tagged, once it is safe')

export const ENERGIES = ['pneumatic', 'electrical', 'hydraulic', 'water', 'steam'] as const

function kind<K extends string, const M extends readonly [string, ...string[]], S extends z.ZodRawShape>(
  name: K,
  models: M,
  shape: S,
) {
  return z.strictObject({ kind: z.literal(name), model: z.enum(models), ...shape })
}

export const partSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    id: partId,
    kind: z.literal('source'),
    energy: z.enum(ENERGIES),
    level: level.describe('Bar, or volts'),
  }),
  kind('isolator', ['ball-valve', 'plain-ball-valve', 'gate-valve', 'dump-valve', 'disconnect', 'breaker'], {
    ...fed,
    lie,
    shutAfter: partId.optional().describe('An isolator that should be shut before this one'),
  }),
  kind('passage', ['regulator', 'check-valve', 'drive', 'wall-switch'], {
    ...fed,
    lie,
    startsOff: z.boolean().optional(),
  }),
  kind('store', ['receiver', 'accumulator', 'vessel', 'trapped-fluid', 'capacitor', 'hot-mass'], {
    ...placed,
    from: oneOrMore.optional().describe('What fills it. It can flow back only into the first'),
    through: partId.optional().describe('A valve after it that it is also filled through'),
    level: level.optional().describe('What it holds when full, if not its supply: bar, volts or degrees Celsius'),
    fillSeconds: seconds.optional(),
    decaySeconds: seconds.optional().describe('The time constant of what it loses by itself, once isolated'),
    precharge: level.optional().describe('Below this, it drops at once to zero'),
    waitSeconds: seconds.optional().describe('The wait on its label'),
    size: size.optional(),
  }),
  kind('load', ['take-up-weight', 'ram', 'raised-mass', 'belt-tension'], {
    ...placed,
    heldBy: partId.optional().describe('The store whose pressure holds it up'),
    rigAfter: tags.optional().describe('Actuators that must be locked out before it is lifted or blocked'),
    size: size.optional(),
  }),
  kind('release', ['bleed-valve', 'drain-valve', 'vent-valve', 'oil-bleed', 'gas-valve'], {
    ...fed,
    emptySeconds: seconds,
    downTo: level.optional().describe('What it leaves behind, as a vent at the top does'),
    secure,
  }),
  kind('support', ['pin-hole', 'block-seat', 'clamp-seat'], {
    ...fed,
    secure,
    interlocks: partId.optional().describe('A motor that cannot start while this is in use'),
  }),
  kind('lift', ['hoist', 'raise-key'], {
    ...placed,
    lifts: partId.describe('The load'),
    poweredBy: partId.optional().describe('The pump that a raise key runs'),
  }),
  kind('instrument', ['gauge', 'thermometer', 'display', 'lamp', 'window', 'creep-scale'], {
    ...fed,
    fullScale: z.number().positive().max(20_000).optional(),
    darkBelow: level.optional().describe('Where a display goes out'),
  }),
  kind('test-point', ['three-phase', 'single-phase', 'dc-bus'], {
    ...fed,
    zone: partId.describe('The zone that it is in'),
  }),
  kind(
    'actuator',
    ['clamp', 'blow-gun', 'cylinder', 'pusher', 'press', 'motor', 'pump', 'power-pack', 'belt-conveyor', 'infeed'],
    {
      ...fed,
      coastSeconds: seconds.optional(),
      delivers: level.optional().describe('The pressure that a pump makes, in bar'),
      suction: partId.optional().describe('The valve that a pump draws through'),
      primedAt: partId.optional().describe('The vent that must run before a drained pump starts'),
      controlSupply: partId.optional().describe('The isolator that feeds its start circuit'),
      startAfter: partId.optional().describe('A motor that must be running first'),
      lie,
      size: size.optional(),
    },
  ),
  kind(
    'zone',
    [
      'clamp-jaws',
      'pusher-jam',
      'jam',
      'pump-coupling',
      'pump-seal',
      'belt-splice',
      'die-space',
      'hose-joint',
      'terminals',
      'limit-switch',
      'floor-area',
      'work-area',
    ],
    {
      ...placed,
      from: oneOrMore.describe('Everything whose energy reaches it'),
      wear: tags.optional().describe('What must be worn there'),
      size: size.optional(),
    },
  ),
  kind('guard', ['mesh-guard', 'coupling-guard', 'cover-panel', 'panel-door', 'casing-cover', 'hatch'], {
    ...placed,
    covers: partId,
    parkAt: point.describe('Where it is put down'),
    interlocks: partId.optional().describe('An actuator that cannot start while this is off'),
    size: size.optional(),
  }),
  kind(
    'control',
    ['selector', 'hand-off-auto', 'start-button', 'e-stop', 'override', 'stroke-button', 'horn', 'photo-eye'],
    { ...placed, commands: partId.describe('The actuator') },
  ),
  kind('person', ['operator', 'fitter', 'electrician', 'lead', 'supervisor'], {
    ...placed,
    standsIn: oneOrMore.optional().describe('The zones that they stand or work in'),
    clearAt: point.describe('Where they stand when clear'),
    restores: z.boolean().optional().describe('They switch back on whatever they find off and unlocked'),
    jobs: onlyInJobs,
  }),
  kind('fixture', ['placard', 'lockout-station', 'work-order', 'proving-unit', 'group-log'], placed),
  kind('box', ['lock-box'], placed),
  kind(
    'device',
    [
      'hasp',
      'padlock',
      'tag',
      'gate-valve-cover',
      'ball-valve-lockout',
      'breaker-lockout',
      'pry-bar',
      'spanner',
      'blocking-pin',
      'safety-block',
      'belt-clamp',
      'timber',
      'meter',
      'gloves',
      'arc-gear',
    ],
    {
      id: partId,
      owner: z.union([z.enum(['trainee', 'co-worker']), partId]).default('trainee'),
      use: z.enum(['job', 'continuity']).optional().describe('A padlock that is not a personal one'),
      rating: level.optional().describe('The most volts that a meter is made for'),
      count: z.int().min(1).max(20).optional().describe('How many there are. The others are tagged ID-2, ID-3…'),
      jobs: onlyInJobs,
    },
  ),
])

export type Part = z.infer<typeof partSchema>
export type PartKind = Part['kind']
export type PartOf<K extends PartKind> = Extract<Part, { kind: K }>
export type PlacedPart = Exclude<Part, { kind: 'source' | 'device' }>
export type DeviceModel = PartOf<'device'>['model']
export type PartModel = Exclude<Part, { kind: 'source' }>['model']

/** Handle angles in degrees. Open passes energy: in line with the pipe, or a switch that is on. */
export const OPEN = 0
export const SHUT = 90

/** Where things are on a ball valve, in millimetres from its lock hole. The scene draws to the same figures. */
export const BALL_VALVE = { stem: { x: -36, y: 9 }, pipeRadius: 17, bodyHalfLength: 62 } as const
