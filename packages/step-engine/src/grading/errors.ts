import type { GoalType } from '../scenario/goal-types.ts'
import type { Step } from '../scenario/schema.ts'

export type Grade = 'critical' | 'major' | 'minor'
export type Direction = 'high' | 'low' | 'left' | 'right' | 'short' | 'clockwise' | 'anticlockwise'

interface ErrorRule {
  /** The goal whose step the failure counts against, and whose meeting corrects a finding. */
  goal: GoalType
  /** `handling` is a slip of the hand or a failed check, and is never stopped. `choice` is wrong but harmless. */
  nature: Grade | 'handling' | 'choice'
  /** The paragraph behind it: of 29 CFR 1910.147, unless it names another section. */
  paragraph?: string
  /** The harm is done, so meeting the goal later does not correct it. */
  lasting?: true
  /** The ways in which it can miss. */
  directions?: readonly Direction[]
}

const SIDES = ['high', 'low', 'left', 'right'] as const

/** Each step's most typical error comes first among those of its goals. */
const RULES = {
  NOBODY_TOLD: { goal: 'told', nature: 'major', paragraph: '(c)(9)' },
  PLACARD_UNREAD: { goal: 'read', nature: 'major', paragraph: '(d)(1)' },
  STILL_RUNNING: { goal: 'stopped', nature: 'major', paragraph: '(d)(2)' },
  REACHED_IN_ONLY_STOPPED: { goal: 'stopped', nature: 'critical', paragraph: '(d)(3)' },
  REACHED_IN_RUNNING: { goal: 'stopped', nature: 'critical', paragraph: '(d)(2)' },
  GAUGE_NOT_NOTED: { goal: 'noted', nature: 'minor', paragraph: '(d)(1)' },
  NOT_BRIEFED: { goal: 'briefed', nature: 'major', paragraph: '(f)(2)(i)' },
  REACHED_IN_IDLE: { goal: 'stopped', nature: 'critical', paragraph: '(d)(3)' },
  REACHED_IN_COASTING: { goal: 'still', nature: 'critical', paragraph: '(d)(5)(i)' },
  WRONG_MACHINE: { goal: 'read', nature: 'critical', paragraph: '(d)(1)' },

  STOPPED_SHORT: { goal: 'shut', nature: 'handling', directions: ['short'] },
  WRONG_WAY: { goal: 'shut', nature: 'handling' },
  WRONG_VALVE: { goal: 'shut', nature: 'choice' },
  REGULATOR_TURNED_DOWN: { goal: 'shut', nature: 'choice' },
  SHUT_OUT_OF_ORDER: { goal: 'shut', nature: 'minor', paragraph: '(d)(2)' },
  REACHED_IN_SECOND_SOURCE: { goal: 'shut', nature: 'critical', paragraph: '(d)(3)' },

  HASP_MISSED: { goal: 'hasped', nature: 'handling', directions: SIDES },
  HUNG_ON_PIPE: { goal: 'hasped', nature: 'choice' },
  VALVE_STILL_OPEN: { goal: 'hasped', nature: 'choice' },
  WRONG_DEVICE: { goal: 'hasped', nature: 'choice' },
  NO_HASP: { goal: 'hasped', nature: 'minor', paragraph: '(c)(4)(i)' },

  NO_LOCK_HOLE: { goal: 'covered', nature: 'choice' },

  SHACKLE_CROOKED: { goal: 'locked', nature: 'handling', directions: ['clockwise', 'anticlockwise'] },
  SOMEONE_ELSES_LOCK: { goal: 'locked', nature: 'major', paragraph: '(c)(5)(ii)(D)' },
  TAG_ONLY: { goal: 'locked', nature: 'major', paragraph: '(c)(2)(ii)' },
  BLANK_TAG: { goal: 'tagged', nature: 'major', paragraph: '(c)(5)(ii)(D)' },
  KEY_LEFT_IN: { goal: 'keyKept', nature: 'major', paragraph: '(d)(4)(ii)' },
  NO_TAG: { goal: 'tagged', nature: 'major', paragraph: '(c)(4)(i)' },
  NOT_TUGGED: { goal: 'tugged', nature: 'minor', paragraph: '(d)(4)(ii)' },
  DEVICE_MISSED: { goal: 'locked', nature: 'handling', directions: SIDES },
  REACHED_IN_UNLOCKED: { goal: 'locked', nature: 'critical', paragraph: '(d)(4)(i)' },
  NOTHING_TO_SECURE: { goal: 'locked', nature: 'choice' },
  WRONG_LOCK: { goal: 'locked', nature: 'choice' },
  KEY_LENT: { goal: 'keyKept', nature: 'critical', paragraph: '(e)(3)' },

  CONFIRMED_EARLY: { goal: 'drained', nature: 'handling' },
  BLEED_BARELY_OPEN: { goal: 'bleedOpen', nature: 'handling', directions: ['short'] },
  BLEED_SHUT_AGAIN: { goal: 'bleedOpen', nature: 'choice' },
  BLED_BEFORE_LOCKING: { goal: 'drained', nature: 'major', paragraph: '(d)(5)(i)' },
  BLED_LIVE: { goal: 'bleedOpen', nature: 'critical', paragraph: '(d)(3)' },
  REACHED_IN_CHARGED: { goal: 'drained', nature: 'critical', paragraph: '(d)(5)(i)' },
  GAS_VALVE_OPENED: { goal: 'bleedOpen', nature: 'critical', paragraph: '(d)(1)' },
  REACHED_IN_HOT: { goal: 'readSafe', nature: 'critical', paragraph: '(d)(5)(i)' },
  WAIT_SKIPPED: { goal: 'waited', nature: 'major', paragraph: '(d)(5)(i)' },

  NOT_INSPECTED: { goal: 'checked', nature: 'minor', paragraph: '(c)(4)(i)' },
  UNRATED_SUPPORT: { goal: 'blocked', nature: 'choice' },
  NO_ROOM_FOR_SUPPORT: { goal: 'raised', nature: 'handling' },
  RIGGED_LIVE: { goal: 'locked', nature: 'critical', paragraph: '(d)(5)(i)' },
  BLED_UNBLOCKED: { goal: 'blocked', nature: 'critical', paragraph: '(d)(5)(i)' },
  REACHED_IN_UNBLOCKED: { goal: 'blocked', nature: 'critical', paragraph: '(d)(5)(i)' },
  RELIED_ON_LIFT: { goal: 'lowered', nature: 'critical', paragraph: '(d)(5)(i)' },

  TRIED_WITH_SELECTOR_OFF: { goal: 'tried', nature: 'handling' },
  SOMEONE_IN_ZONE: { goal: 'clear', nature: 'critical', paragraph: 'Appendix A' },
  LEFT_IN_RUN: { goal: 'backOff', nature: 'major', paragraph: 'Appendix A' },
  GAUGE_UNREAD: { goal: 'reread', nature: 'major', paragraph: '(d)(6)' },
  TRIED_TOO_EARLY: { goal: 'tried', nature: 'choice' },
  TRY_MOVED: { goal: 'tried', nature: 'handling' },
  REACHED_IN_UNVERIFIED: { goal: 'tried', nature: 'critical', paragraph: '(d)(6)' },
  TRY_MASKED: { goal: 'tried', nature: 'handling' },
  REACHED_IN_STILL_FED: { goal: 'tried', nature: 'critical', paragraph: '(d)(6)' },

  NO_PPE: { goal: 'worn', nature: 'critical', paragraph: '(c)(4)(i)' },
  NOT_QUALIFIED: { goal: 'read', nature: 'critical', paragraph: '1910.333(b)(2)(iv)(B)' },
  METER_NOT_PROVED: { goal: 'meterProved', nature: 'handling' },
  METER_DEAD: { goal: 'meterProved', nature: 'handling' },
  METER_UNDERRATED: { goal: 'meterProved', nature: 'critical', paragraph: '1910.333(b)(2)(iv)(B)' },
  WRONG_RANGE: { goal: 'readDead', nature: 'handling' },
  STILL_LIVE: { goal: 'readDead', nature: 'handling' },
  TEST_MASKED: { goal: 'readDead', nature: 'handling' },
  TOUCHED_UNTESTED: { goal: 'readDead', nature: 'critical', paragraph: '1910.333(b)(2)(iv)(B)' },

  KEY_OUTSIDE_BOX: { goal: 'keysBoxed', nature: 'critical', paragraph: '(f)(3)(i)' },
  NO_CONTINUITY_LOCK: { goal: 'continuityOn', nature: 'major', paragraph: '(f)(4)' },
  NO_PERSONAL_LOCK: { goal: 'ownLockOn', nature: 'critical', paragraph: '(f)(3)(ii)(D)' },
  LOCKED_ON_TOO_EARLY: { goal: 'keysBoxed', nature: 'choice' },
  WORKER_WITHOUT_LOCK: { goal: 'lockedOn', nature: 'critical', paragraph: '(f)(3)(ii)(D)' },
  NOT_SIGNED_ON: { goal: 'signedOn', nature: 'major', paragraph: '(f)(3)(ii)(B)' },
  COUNT_WRONG: { goal: 'counted', nature: 'handling' },
  NOT_RECHECKED: { goal: 'rechecked', nature: 'minor', paragraph: '(d)(5)(ii)' },
  UNSAFE_TEST_RUN: { goal: 'sentIn', nature: 'critical', paragraph: '(f)(1)' },
  NO_HANDOVER_WALK: { goal: 'walked', nature: 'major', paragraph: '(f)(4)', lasting: true },
  BOX_LEFT_UNLOCKED: { goal: 'continuityOn', nature: 'critical', paragraph: '(f)(4)' },
  REMOVED_OTHERS_LOCK: { goal: 'lockedOff', nature: 'critical', paragraph: '(e)(3)' },
  OWNER_ON_SITE: { goal: 'lockedOff', nature: 'choice' },
  BOX_STILL_LOCKED: { goal: 'boxOpened', nature: 'handling' },

  TOOL_LEFT_IN: { goal: 'toolsOut', nature: 'major', paragraph: '(e)(1)' },
  GUARD_LEFT_OFF: { goal: 'guardOn', nature: 'major', paragraph: '(e)(1)' },
  BLEED_LEFT_OPEN: { goal: 'bleedShut', nature: 'minor', paragraph: '(e)(1)' },
  NO_RESTART_NOTICE: { goal: 'toldAgain', nature: 'major', paragraph: '(e)(2)(ii)' },
  REACHED_IN_AFTER_UNLOCKING: { goal: 'unlocked', nature: 'critical', paragraph: '(f)(1)' },
  PEOPLE_NOT_CLEAR: { goal: 'clearAgain', nature: 'major', paragraph: '(e)(2)(i)' },
  RESTORED_IN_RUN: { goal: 'parked', nature: 'major', paragraph: 'Appendix A' },
  CLEARED_BY_HAND: { goal: 'worked', nature: 'minor', paragraph: '(c)(4)(i)' },
  GUARD_IN_THE_WAY: { goal: 'guardOff', nature: 'handling' },
  TOLD_TOO_EARLY: { goal: 'toldAgain', nature: 'choice' },
  OPENED_TOO_FAST: { goal: 'energised', nature: 'minor', paragraph: '(c)(4)(i)' },
  WOULD_NOT_CYCLE: { goal: 'cycled', nature: 'handling' },
  WRONG_TOOL: { goal: 'worked', nature: 'choice' },
  JOINT_LEFT_OPEN: { goal: 'worked', nature: 'critical', paragraph: '(e)(1)' },
  BLOCK_LEFT_IN: { goal: 'unblocked', nature: 'major', paragraph: '(e)(1)' },
  FORCED_UNDER_LOAD: { goal: 'raisedAgain', nature: 'critical', paragraph: '(d)(5)(i)' },
  STROKED_ONTO_BLOCKS: { goal: 'unblocked', nature: 'critical', paragraph: '(e)(1)' },
  WOULD_NOT_LIFT: { goal: 'raisedAgain', nature: 'handling' },
  FAULT_NOT_REPORTED: { goal: 'unblocked', nature: 'major', paragraph: '(e)(1)', lasting: true },
  STARTED_DRY: { goal: 'primed', nature: 'major', paragraph: '(c)(4)(i)', lasting: true },
  STARTED_OUT_OF_ORDER: { goal: 'cycled', nature: 'major', paragraph: '(c)(4)(i)', lasting: true },
  NO_WARNING: { goal: 'warned', nature: 'minor', paragraph: '(e)(2)(ii)' },
} as const satisfies Record<string, ErrorRule>

export type ErrorCode = keyof typeof RULES
export const ERRORS: Record<ErrorCode, ErrorRule> = RULES
export const ERROR_CODES = Object.keys(RULES) as [ErrorCode, ...ErrorCode[]]

export function errorsOfStep(step: Step): ErrorCode[] {
  return ERROR_CODES.filter((code) => step.goals.some(({ goal }) => goal === ERRORS[code].goal))
}

export function citationOf(code: ErrorCode): string | null {
  const { paragraph } = ERRORS[code]
  if (!paragraph) return null
  if (paragraph.startsWith('1910.')) return `29 CFR ${paragraph}`
  return `29 CFR 1910.147${paragraph.startsWith('(') ? '' : ' '}${paragraph}`
}
