import type { PartKind } from './parts.ts'

/** Every goal that a step can set, with the kind of part that it is about. */
export const GOAL_PARTS = {
  read: 'fixture',
  noted: 'instrument',
  told: 'person',
  stopped: 'control',
  shut: 'isolator',
  hasped: 'isolator',
  locked: 'isolator',
  tagged: 'isolator',
  keyKept: 'isolator',
  tugged: 'isolator',
  bleedOpen: 'release',
  drained: 'release',
  clear: 'person',
  tried: 'control',
  backOff: 'control',
  reread: 'instrument',
  guardOff: 'guard',
  worked: 'zone',
  toolsOut: 'zone',
  guardOn: 'guard',
  bleedShut: 'release',
  parked: 'control',
  clearAgain: 'person',
  unlocked: 'isolator',
  toldAgain: 'person',
  energised: 'isolator',
  cycled: 'control',
} as const satisfies Record<string, PartKind>

export type GoalType = keyof typeof GOAL_PARTS
export const GOAL_TYPES = Object.keys(GOAL_PARTS) as [GoalType, ...GoalType[]]

export interface Goal {
  goal: GoalType
  part: string
}
