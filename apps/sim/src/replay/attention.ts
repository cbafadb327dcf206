import { type InStep, sampleTrail, type TrailPoint } from '@lockstep/protocol/replay'
import type { Action, Timeline } from '@lockstep/step-engine'
import { EMPTY_HAND, type HandState } from '../hands/hands.ts'

/** The hand is noted just after the action that changed it. */
const NOTED_WITHIN_MS = 30
/** With no trail, the camera stays on an act for this long, and gets to the next one this long before it. */
const LINGER_MS = 1500
const LEAD_MS = 3000

export interface Attention {
  hand: HandState
  /** Null where no trail was recorded, as for a bot. */
  point: TrailPoint | null
}

/** The part of the machine at which an action was done. */
function placeOf(timeline: Timeline, action: Action | undefined): string | null {
  if (!action) return null
  const { devices } = timeline.after(action.seq - 1).plant
  let id = 'on' in action ? action.on : 'part' in action ? action.part : 'device' in action ? action.device : null
  // A lock hangs on a hasp, which hangs on a valve.
  while (id !== null && id in devices) id = devices[id]?.on ?? null
  return id
}

function inferredPlace(timeline: Timeline, { seq, atMs }: InStep): string | null {
  const next = timeline.actions[seq]
  const lastMs = timeline.after(seq).atMs
  const isOnTheWay =
    next && atMs > Math.max(next.atMs - LEAD_MS, Math.min(lastMs + LINGER_MS, (lastMs + next.atMs) / 2))
  let place = isOnTheWay ? placeOf(timeline, next) : null
  for (let i = seq - 1; i >= 0 && !place; i--) place = placeOf(timeline, timeline.actions[i])
  return place
}

/** What the trainee was looking at and holding: as it was recorded, or else as the log implies. */
export function attentionAt(timeline: Timeline, trail: readonly TrailPoint[], moment: InStep): Attention {
  const nextMs = timeline.actions[moment.seq]?.atMs ?? Number.POSITIVE_INFINITY
  const point = sampleTrail(trail, Math.max(moment.atMs, Math.min(moment.atMs + NOTED_WITHIN_MS, nextMs - 1)))
  if (point) return { hand: point.hand, point }
  const gripping = timeline.after(moment.seq).plant.grip?.part ?? null
  return { hand: { ...EMPTY_HAND, chosen: inferredPlace(timeline, moment), gripping }, point: null }
}
