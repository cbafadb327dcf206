import { countUpTo, runId } from '@lockstep/step-engine'
import { z } from 'zod'

type Triple = [number, number, number]

/** The trainee's hand and camera from one moment on. Places are in the scene's metres. */
export interface TrailPoint {
  atMs: number
  /** As `Hands` holds it, in millimetres and degrees. */
  hand: {
    chosen: string | null
    held: string | null
    workPlane: string | null
    liningUp: string | null
    gripping: string | null
    pose: { x: number; y: number; tilt: number; pried: number }
  }
  /** Where the pointer met the upright plane through the camera's centre. Null if it was off the scene. */
  pointer: Triple | null
  pressed: boolean
  /** What the camera was framing, or flying to, and the turn of the head in radians. It suits a screen of any shape. */
  camera: { centre: Triple; from: Triple; size: [number, number]; level: boolean; look: [number, number] }
}

/** A moving hand is noted this often. */
export const TRAIL_PACE_MS = 100
export const MAX_CHUNK_POINTS = 600
/** Over three hours of a hand that never rests. */
export const MAX_TRAIL_POINTS = 120_000

const NAMED = ['chosen', 'held', 'workPlane', 'liningUp', 'gripping'] as const
/** Steps to the metre and to the radian. */
const GRAIN = { pointer: 250, camera: 1000, look: 200 }
const CHANNELS = 25

/**
 * Each point is the time since the last, a mask of the channels that changed, and the change in each of those.
 * A channel that names a part counts from 1 in `names`. Everything starts from 0, so a piece can be read alone.
 */
export const packedTrailSchema = z.strictObject({
  names: z.array(z.string().max(64)).max(200),
  steps: z.array(z.int32()).max(MAX_CHUNK_POINTS * (CHANNELS + 2)),
})
export type PackedTrail = z.infer<typeof packedTrailSchema>

/** `run:trail`, from whoever plays the run. Points no later than those stored are passed over, so a resend is harmless. */
export const trailChunkSchema = z.strictObject({ runId, trail: packedTrailSchema })
export type TrailChunk = z.infer<typeof trailChunkSchema>
export interface TrailStored {
  /** The run's trail is at its limit, and takes no more. */
  full: boolean
}

/** Those that change most come first, which keeps the masks short. */
function channelsOf({ hand, pointer, pressed, camera }: TrailPoint, names: string[], before: number[]): number[] {
  const scaled = (values: number[], grain: number): number[] => values.map((value) => Math.round(value * grain))
  const numberOf = (name: string | null): number => (name === null ? 0 : names.indexOf(name) + 1 || names.push(name))
  const { x, y, tilt, pried } = hand.pose
  return [
    ...(pointer ? scaled(pointer, GRAIN.pointer) : before.slice(0, 3)),
    ...scaled([x, y, tilt, pried, Number(pressed), Number(pointer !== null)], 1),
    ...scaled(camera.look, GRAIN.look),
    ...NAMED.map((key) => numberOf(hand[key])),
    ...scaled([...camera.centre, ...camera.from, ...camera.size], GRAIN.camera),
    Number(camera.level),
  ]
}

function pointOf(atMs: number, channels: number[], names: string[]): TrailPoint {
  const at = (i: number, grain = 1): number => (channels[i] ?? 0) / grain
  const pair = (i: number, grain: number): [number, number] => [at(i, grain), at(i + 1, grain)]
  const triple = (i: number, grain: number): Triple => [...pair(i, grain), at(i + 2, grain)]
  const name = (i: number): string | null => names[at(i) - 1] ?? null
  return {
    atMs,
    hand: {
      ...{ chosen: name(11), held: name(12), workPlane: name(13), liningUp: name(14), gripping: name(15) },
      pose: { x: at(3), y: at(4), tilt: at(5), pried: at(6) },
    },
    pointer: at(8) ? triple(0, GRAIN.pointer) : null,
    pressed: at(7) !== 0,
    camera: {
      ...{ centre: triple(16, GRAIN.camera), from: triple(19, GRAIN.camera), size: pair(22, GRAIN.camera) },
      ...{ level: at(24) !== 0, look: pair(9, GRAIN.look) },
    },
  }
}

export function packTrail(points: readonly TrailPoint[]): PackedTrail {
  const trail: PackedTrail = { names: [], steps: [] }
  let [before, atMs] = [new Array<number>(CHANNELS).fill(0), 0]
  for (const point of points) {
    const channels = channelsOf(point, trail.names, before)
    const changes = channels.map((value, i) => value - (before[i] ?? 0))
    const mask = changes.reduce((bits, change, i) => (change ? bits | (1 << i) : bits), 0)
    trail.steps.push(point.atMs - atMs, mask, ...changes.filter(Boolean))
    before = channels
    atMs = point.atMs
  }
  return trail
}

export function unpackTrail({ names, steps }: PackedTrail): TrailPoint[] {
  const points: TrailPoint[] = []
  const channels = new Array<number>(CHANNELS).fill(0)
  let [next, atMs] = [0, 0]
  const take = (): number => steps[next++] ?? 0
  while (next < steps.length) {
    atMs += take()
    const mask = take()
    for (let i = 0; i < CHANNELS; i++) if (mask & (1 << i)) channels[i] = (channels[i] ?? 0) + take()
    points.push(pointOf(atMs, channels, names))
  }
  return points
}

/**
 * The hand and camera at a time, or null before the first point. What moves by degrees glides to the next point over
 * the last moment before it, since a hand that was not noted was at rest.
 */
export function sampleTrail(points: readonly TrailPoint[], atMs: number): TrailPoint | null {
  const count = countUpTo(points, atMs)
  const [from, to] = [points[count - 1], points[count]]
  if (!from || !to || NAMED.some((key) => from.hand[key] !== to.hand[key])) return from ?? null
  const startMs = Math.max(from.atMs, to.atMs - 1.5 * TRAIL_PACE_MS)
  if (atMs <= startMs) return from
  const share = (atMs - startMs) / (to.atMs - startMs)
  const mix = (a: number, b: number): number => a + (b - a) * share
  const mixAll = <T extends number[]>(a: T, b: T): T => a.map((value, i) => mix(value, b[i] ?? value)) as T
  const [a, b] = [from.hand.pose, to.hand.pose]
  const pose = { x: mix(a.x, b.x), y: mix(a.y, b.y), tilt: mix(a.tilt, b.tilt), pried: mix(a.pried, b.pried) }
  return {
    ...from,
    atMs,
    hand: { ...from.hand, pose },
    pointer: from.pointer && to.pointer ? mixAll(from.pointer, to.pointer) : from.pointer,
    camera: { ...from.camera, look: mixAll(from.camera.look, to.camera.look) },
  }
}
