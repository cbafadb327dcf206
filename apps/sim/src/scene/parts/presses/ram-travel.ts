import { type Layout, ofKind, type TraineeView } from '@lockstep/step-engine'
import { MathUtils } from 'three'
import { type Frame, swell } from '../rig.ts'
import { DAYLIGHT, DIE_SHARE, zonesUnder } from './plan.ts'

/** Millimetres below its mark: on tight blocks, on slack ones, and where a raise key leaves it. */
export const RESTS = { tight: 1, slack: 45, lifted: -28 } as const

/** Gives what a ram's scale reads, in millimetres. */
export function creepOf({ parts }: Layout, ram: string): (view: TraineeView) => number {
  const scale = ofKind(parts, 'instrument').find(({ from }) => from === ram)
  return ({ dials }) => (scale ? (dials.readings[scale.id] ?? 0) : 0)
}

/** Gives how far a ram is below its mark in each frame, in millimetres. Each caller eases under its own name. */
export function ramTravel(layout: Layout, ram: string, name: string): (frame: Frame) => number {
  const { parts } = layout
  const zones = zonesUnder(layout, ram)
  const die = zones.find(({ model }) => model === 'die-space')
  const stroke = (die?.size ? die.size[1] * 1000 : DAYLIGHT) * (1 - 2 * DIE_SHARE) - 10
  const seats = ofKind(parts, 'support').filter(({ from }) => from === ram)
  const creep = creepOf(layout, ram)
  const key = ofKind(parts, 'lift').find(({ lifts }) => lifts === ram)
  const cued = [ram, ...[...zones, ...seats].map(({ id }) => id)]
  const blocks = ofKind(parts, 'device').filter(({ model }) => model === 'safety-block')
  // The view does not say that the key has been used once it is let go, so that is remembered until the next stroke.
  let lifted = false

  return ({ view, ease, played }) => {
    const playing = (cue: 'cycled' | 'fall' | 'slam', ms: number): number =>
      Math.max(...cued.map((id) => played(id, cue, ms)))
    const blocked = seats.filter(({ id }) => blocks.some((block) => view.devices[block.id]?.on === id))
    const stop = Math.min(stroke, ...blocked.map(({ id }) => RESTS[view.positions[id] === 'tight' ? 'tight' : 'slack']))
    const held = view.dials.heldUp[ram] ?? true
    const cycle = playing('cycled', 4200)
    if (!held || cycle > 0) lifted = false
    else if (key && blocked.length > 0 && view.positions[key.id] === 'raised') lifted = true

    const crept = creep(view)
    // A block is screwed up to the ram wherever that has crept to.
    const resting = held ? crept + (lifted ? RESTS.lifted : 0) : Math.max(crept, stop)
    const rest = ease(name, resting, 260)
    const dropped = Math.min(1, (Math.max(playing('fall', 1800), playing('slam', 1800)) * 9) ** 2)
    return MathUtils.lerp(rest, Math.max(rest, stop), Math.max(dropped, MathUtils.smoothstep(swell(cycle), 0, 0.9)))
  }
}
