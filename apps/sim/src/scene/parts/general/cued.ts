import { type Cue, type Layout, listOf, ofKind } from '@lockstep/step-engine'
import type { Frame } from '../rig.ts'

/** How far a cue has played for a part. The engine cues a movement at the zone that the part reaches, if it has one. */
export function cuedAt({ parts }: Layout, id: string): (frame: Frame, cue: Cue['cue'], durationMs: number) => number {
  const zones = ofKind(parts, 'zone').filter(({ from }) => listOf(from).includes(id))
  const places = [id, ...zones.map((zone) => zone.id)]
  return ({ played }, cue, durationMs) => Math.max(...places.map((place) => played(place, cue, durationMs)))
}
