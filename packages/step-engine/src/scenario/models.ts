import type { DeviceModel, Part, PartModel, PartOf } from './parts.ts'

const among =
  (...models: PartModel[]) =>
  (part: Part): boolean =>
    'model' in part && models.includes(part.model)

/** It snaps between on and off, where a valve can be left anywhere. */
export const isSwitch = among('disconnect', 'breaker')
export const isMotor = among('motor', 'pump', 'power-pack', 'belt-conveyor', 'infeed')
export const isSelector = among('selector', 'hand-off-auto')
/** A control that a try-start can be made with. */
export const isStarter = among('start-button', 'override')
export const isJam = among('clamp-jaws', 'pusher-jam', 'jam')
export const hasConductors = among('terminals', 'limit-switch')
/** Taking it off lets out whatever is behind it. */
export const isJoint = among('casing-cover', 'hatch')
/** It goes on an isolator, and locks and tags go on it. */
export const isHolder = among('hasp', 'gate-valve-cover', 'ball-valve-lockout', 'breaker-lockout')
export const isTool = among('pry-bar', 'spanner')
export const isProp = among('blocking-pin', 'safety-block', 'belt-clamp', 'timber')
export const isWorn = among('gloves', 'arc-gear')
/** It has a place, but nothing of its own to see or touch. */
export const isUnseen = among('trapped-fluid', 'capacitor', 'hot-mass', 'belt-tension')

/** The one holder that fits each isolator. Those that take a hasp have a lock hole, and take a bare padlock too. */
export const HOLDER_OF: Record<PartOf<'isolator'>['model'], DeviceModel> = {
  'ball-valve': 'hasp',
  'dump-valve': 'hasp',
  disconnect: 'hasp',
  'plain-ball-valve': 'ball-valve-lockout',
  'gate-valve': 'gate-valve-cover',
  breaker: 'breaker-lockout',
}

export const PROP_OF: Record<PartOf<'support'>['model'], DeviceModel> = {
  'pin-hole': 'blocking-pin',
  'block-seat': 'safety-block',
  'clamp-seat': 'belt-clamp',
}

export const toolOf = (zone: PartOf<'zone'>): DeviceModel => (isJam(zone) ? 'pry-bar' : 'spanner')

export const PAIRS = [
  'L1-L2',
  'L1-L3',
  'L2-L3',
  'L1-G',
  'L2-G',
  'L3-G',
  'L-N',
  'L-G',
  'N-G',
  'DC',
  'DC+G',
  'DC-G',
] as const
export type Pair = (typeof PAIRS)[number]

/** Every reading that a dead test takes, and the range that it takes them on. */
export const DEAD_TESTS: Record<PartOf<'test-point'>['model'], { range: 'ac' | 'dc'; pairs: readonly Pair[] }> = {
  'three-phase': { range: 'ac', pairs: PAIRS.slice(0, 6) },
  'single-phase': { range: 'ac', pairs: PAIRS.slice(6, 9) },
  'dc-bus': { range: 'dc', pairs: PAIRS.slice(9) },
}

/** Whether a trainee can go to it. */
export function isChoosable(part: Part): boolean {
  return 'at' in part && part.kind !== 'actuator' && !isUnseen(part)
}
