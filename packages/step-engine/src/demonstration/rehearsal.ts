import type { Cue } from '../acts/act.ts'
import { advancePlant } from '../plant/energy.ts'
import type { Machine } from '../plant/machine.ts'
import type { Plant, TagWriting } from '../plant/plant.ts'
import type { Intent } from '../run/actions.ts'
import { dialsOf } from '../run/dials.ts'
import { reduce } from '../run/reduce.ts'
import type { RunState } from '../run/state.ts'
import { type TraineeView, viewOf } from '../run/view.ts'
import type { GoalType } from '../scenario/goal-types.ts'

/** The step cannot be shown safely from where the run stands. */
export class CannotShow extends Error {}

/** What a move is for: a goal, or something on the way to one. */
export type Purpose =
  | GoalType
  | 'takeBack'
  | 'write'
  | 'resetPassage'
  | 'selectRun'
  | 'watch'
  | 'fill'
  | 'toolIn'
  | 'reset'
  | 'range'
  | 'letCool'
  | 'letAirOut'
  | 'report'
  | 'refuse'

/** One intent, with what can be seen and heard once it has happened. */
export interface Beat {
  intent: Intent
  view: TraineeView
  cues: Cue[]
}

/** Something done at one part, that one caption can describe. */
export interface Move {
  purpose: Purpose
  part: string
  beats: Beat[]
}

/** Time passes in slices of this length, so that handles and needles can be seen to move. */
const SLICE_MS = 50
/** A slow machine's waits get longer slices, not more of them. */
const MOST_SLICES = 160
const LONGEST_WAIT_MS = 3_600_000

/** Tries moves out on a copy of a run. The engine itself judges each, and any failure at all ends the rehearsal. */
export class Rehearsal {
  readonly moves: Move[] = []
  readonly writing: TagWriting
  state: RunState

  constructor(copy: RunState, writing: TagWriting) {
    this.state = copy
    this.writing = writing
  }

  get machine(): Machine {
    return this.state.machine
  }

  get plant(): Plant {
    return this.state.plant
  }

  move(purpose: Purpose, part: string, ...intents: Intent[]): void {
    const beats = intents.map((intent): Beat => {
      const { seq, atMs } = this.state
      const { state, events } = reduce(this.state, { seq: seq + 1, atMs, actor: 'trainee', ...intent })
      const failure = state.attempts.find((attempt) => attempt.failure)?.failure
      if (failure) throw new CannotShow(`"${intent.type}" at ${part} would be ${failure.code}`)
      this.state = state
      return { intent, view: viewOf(state), cues: events.filter((event) => event.type === 'cue') }
    })
    this.moves.push({ purpose, part, beats })
  }

  /** Turns a handle evenly to its stop, over this long, and lets go. */
  turning(part: string, to: number, ms: number): Intent[] {
    const from = this.plant.angles[part] ?? to
    const waits = this.waiting(ms)
    const turns = waits.flatMap((wait, i): Intent[] => [
      wait,
      { type: 'turn', part, angle: Math.round(from + ((to - from) * (i + 1)) / waits.length) },
    ])
    return [...turns, { type: 'letGo', part }]
  }

  /** Waits until every needle is at rest, rather than until one passes a threshold. */
  settling(): Intent[] {
    const { machine } = this
    let { plant } = this
    let ms = 0
    for (; !dialsOf({ machine, plant }).settled; ms += SLICE_MS) {
      if (ms >= LONGEST_WAIT_MS) throw new CannotShow('The machine does not come to rest')
      plant = advancePlant(machine, plant, SLICE_MS)
    }
    return this.waiting(ms)
  }

  waiting(ms: number): Intent[] {
    return slices(ms)
  }
}

function slices(ms: number): Intent[] {
  const count = Math.min(MOST_SLICES, Math.ceil(ms / SLICE_MS))
  return Array.from({ length: count }, () => ({ type: 'wait', ms: Math.ceil(ms / count) }))
}
