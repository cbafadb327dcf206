import type { PartKind, PartModel } from './parts.ts'

const LOCK_POINTS = ['isolator', 'release', 'support'] as const
const SELECTORS = ['selector', 'hand-off-auto'] as const

/** Every goal that a step can set, with the kinds or models of part that it can be about. */
export const GOAL_PARTS = {
  read: ['fixture'],
  noted: ['gauge', 'lamp', 'thermometer', 'display'],
  told: ['person'],
  briefed: ['person'],
  stopped: SELECTORS,
  still: ['zone'],
  shut: ['isolator'],
  hasped: ['ball-valve', 'dump-valve', 'disconnect'],
  covered: ['plain-ball-valve', 'gate-valve', 'breaker'],
  locked: LOCK_POINTS,
  tagged: LOCK_POINTS,
  keyKept: [...LOCK_POINTS, 'box'],
  tugged: ['isolator'],
  bleedOpen: ['release'],
  drained: ['release'],
  waited: ['store'],
  checked: ['blocking-pin', 'safety-block', 'belt-clamp'],
  raised: ['hoist'],
  blocked: ['support'],
  tightened: ['block-seat'],
  lowered: ['hoist'],
  clear: ['person'],
  tried: ['start-button', 'override'],
  backOff: SELECTORS,
  reread: ['gauge'],
  readSafe: ['gauge', 'lamp', 'thermometer', 'window', 'creep-scale'],
  worn: ['gloves', 'arc-gear'],
  meterProved: ['test-point'],
  readDead: ['test-point'],
  meterReproved: ['test-point'],
  testedBy: ['electrician'],
  keysBoxed: ['box'],
  continuityOn: ['box'],
  ownLockOn: ['box'],
  lockedOn: ['person'],
  signedOn: ['group-log'],
  guardOff: ['guard'],
  sentIn: ['person'],
  counted: ['box'],
  rechecked: ['gauge'],
  calledOut: ['person'],
  walked: ['lead'],
  inspected: ['zone', 'isolator', 'box'],
  recorded: ['group-log'],
  handedOver: ['lead'],
  worked: ['zone'],
  toolsOut: ['zone'],
  raisedAgain: ['lift'],
  unblocked: ['support'],
  loweredAgain: ['lift'],
  guardOn: ['guard'],
  bleedShut: ['release'],
  parked: SELECTORS,
  clearAgain: ['person'],
  lockedOff: ['person'],
  ownLockOff: ['box'],
  boxOpened: ['box'],
  unlocked: LOCK_POINTS,
  toldAgain: ['person'],
  energised: ['isolator'],
  primed: ['vent-valve'],
  warned: ['horn'],
  cycled: ['start-button', 'override', 'stroke-button'],
  onAuto: ['hand-off-auto'],
} as const satisfies Record<string, readonly (PartKind | PartModel)[]>

export type GoalType = keyof typeof GOAL_PARTS
export const GOAL_TYPES = Object.keys(GOAL_PARTS) as [GoalType, ...GoalType[]]

export interface Goal {
  goal: GoalType
  part: string
}
