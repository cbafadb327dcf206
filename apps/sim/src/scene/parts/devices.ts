import { isProp, type Layout, type PartOf } from '@lockstep/step-engine'
import { type Group, MathUtils, Vector3 } from 'three'
import { holeFor, lieOf } from '../../hands/seats.ts'
import type { Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { hangingPoint, liningUpPoint, offset, seatOf } from './hanging.ts'
import type { Frame, Model, Rig } from './rig.ts'

type Device = PartOf<'device'>

/** What a device has besides its shape. */
export interface Extras extends Pick<Rig, 'key'> {
  /** Pieces from `m.moving` that go wherever the device goes, such as a key or a screw. */
  pieces?: Group[]
  /** Where a lock or tag hangs on a prop, in millimetres from its origin. Left out, it is the origin. */
  hole?: Vec3
  /** Runs once `body` has been put in the hand or at its seat. */
  pose?(frame: Frame, body: Group): void
}

// biome-ignore lint/suspicious/noConfusingVoidType: most shapes are plain drawing functions
type Shape = (m: Modeller, part: Device, layout: Layout) => Extras | void

/** Anything that is carried in the hand and put at a seat. The shape's origin is the point that goes on the seat. */
export function carriedDevice(shape: Shape): Model<Device> {
  return (site, part) => {
    const { m, layout } = site
    const { id } = part
    const extras: Extras = {}
    const body = m.moving({}, () => Object.assign(extras, shape(m, part, layout)))
    for (const { parent } of extras.pieces ?? []) if (parent) body.add(parent)
    const lieAt = (on: string): number =>
      lieOf(
        part,
        layout.parts.find((one) => one.id === on),
      )

    /** Puts it in its place, and gives its tilt in degrees clockwise; or null, if it is in the kit. */
    function place({ view, hand, eye, played }: Frame): number | null {
      const state = view.devices[id]
      if (hand?.held === id && hand.workPlane) {
        body.position.copy(liningUpPoint(site, view, hand) ?? seatOf(site, hand.workPlane).add(offset(hand.pose)))
        // Held clear of the part, along the line of sight so that it still covers the spot where it would land.
        if (!hand.liningUp) body.position.lerp(eye, 0.045)
        return part.model === 'padlock' ? hand.pose.tilt : -lieAt(hand.workPlane)
      }
      if (!state?.on) return null
      body.position.copy(hangingPoint(site, view.devices, part, state.on)).add(offset(state))
      const since = played(id, 'hung', 1100) || played(id, 'clicked', 1100) || played(id, 'held-fast', 1100)
      const sway = isProp(part) ? 0 : Math.sin(since * 15) * (1 - since) * 7
      return sway + (state.seated ? holeFor(layout, view.devices, part, state.on).swing : 0) - lieAt(state.on)
    }

    return {
      handle: { object: body, pivot: () => body.position.clone() },
      key: extras.key,
      seat: extras.hole && new Vector3(...extras.hole).divideScalar(1000),
      pose(frame) {
        const tilt = place(frame)
        body.visible = tilt !== null
        body.rotation.z = -MathUtils.degToRad(tilt ?? 0)
        extras.pose?.(frame, body)
      },
    }
  }
}
