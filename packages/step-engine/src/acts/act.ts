import type { Direction, ErrorCode, Grade } from '../grading/errors.ts'
import type { Machine } from '../plant/machine.ts'
import type { Plant } from '../plant/plant.ts'

export interface Measure {
  measured: number
  threshold: number
  unit: 'mm' | 'deg' | 'ms' | 'level'
}

/** What an unsafe act really did. `near-miss` means that it could have hurt someone and happened not to. */
export const HARMS = [
  'struck',
  'blast',
  'entangled',
  'sprayed',
  'scalded',
  'shocked',
  'arc',
  'crushed',
  'near-miss',
] as const
export type Harm = (typeof HARMS)[number]

export interface Mistake {
  code: ErrorCode
  part: string
  /** Overrides the error's usual grade. Null makes it a failed attempt and no finding. */
  grade?: Grade | null
  direction?: Direction
  measure?: Measure
  harm?: Harm
  /** Where the harm happened, if not at `part`. */
  where?: string
}

export const CUES = [
  'seated',
  'held-fast',
  'clicked',
  'hung',
  'taken',
  'switched',
  'thump',
  'slam',
  'blast',
  'answers-doubt',
  'no-response',
  'cycled',
  'freed',
  'confirmed',
  'answers-lockout',
  'answers-stand-clear',
  'answers-restart',
  'returns',
  'starts',
  'binds',
  'probed',
  'written',
  'horn',
  'spray',
  'arc',
  'fall',
  'snag',
  'finished',
  'asks',
  'arrives',
  'switches-on',
  'no-answer',
  'answers-refusal',
  'answers-brief',
  'answers-lock-on',
  'answers-start-work',
  'answers-finish',
  'answers-unfinished',
  'answers-lock-off',
  'answers-dead',
  'answers-live',
  'answers-walk',
  'answers-hand-over',
] as const

/** Something to see or hear at a part. */
export interface Cue {
  type: 'cue'
  part: string
  cue: (typeof CUES)[number]
}

/** One action in progress: it changes the draft plant, and notes what went wrong and what can be heard. */
export interface Act {
  machine: Machine
  plant: Plant
  mistakes: Mistake[]
  cues: Cue[]
}

export function cue(act: Act, name: Cue['cue'], part: string): void {
  act.cues.push({ type: 'cue', cue: name, part })
}

const HARM_CUES: Partial<Record<Harm, Cue['cue']>> = {
  struck: 'slam',
  blast: 'blast',
  entangled: 'snag',
  sprayed: 'spray',
  scalded: 'spray',
  shocked: 'arc',
  arc: 'arc',
  crushed: 'fall',
}

/** Lets each harm be seen and heard where it happened. */
export function cueHarm(act: Act): void {
  for (const { harm, part, where = part } of act.mistakes) {
    const name = harm && HARM_CUES[harm]
    if (name && !act.cues.some((one) => one.cue === name && one.part === where)) cue(act, name, where)
  }
}
