import { type FailedTry, isProp, ofKind, type PartOf, type TraineeView } from '@lockstep/step-engine'
import { Vector3 } from 'three'
import type { HandState } from '../../hands/hands.ts'
import { holeFor, type Spot } from '../../hands/seats.ts'
import { near, type Site } from './rig.ts'

type Scene = Pick<Site, 'layout' | 'rigs'>
type Devices = TraineeView['devices']

export const offset = ({ x, y }: Spot): Vector3 => new Vector3(x / 1000, y / 1000, 0)

/** The origin of a part's work plane, which faces +z. A part that names none has it just in front. */
export function seatOf({ layout, rigs }: Scene, id: string): Vector3 {
  const part = layout.parts.find((one) => one.id === id)
  return rigs.get(id)?.seat?.clone() ?? (part && 'at' in part ? near(part.at, 0, 0, 72) : new Vector3())
}

/** Where a device hangs if it is put on this part or holder. */
export function hangingPoint(scene: Scene, devices: Devices, device: PartOf<'device'>, on: string): Vector3 {
  const holder = devices[on]
  const point = seatOf(scene, holder?.on ?? on).add(offset(holeFor(scene.layout, devices, device, on)))
  if (holder) return point.add(offset(holder))
  if (isProp(device)) return point
  // At a support, a lock or tag goes on whatever stands there.
  const prop = scene.layout.parts.find((one) => isProp(one) && devices[one.id]?.on === on)
  return point.add(scene.rigs.get(prop?.id ?? '')?.seat ?? new Vector3())
}

export function letGoPoint(scene: Scene, placing: NonNullable<FailedTry['placing']>): Vector3 {
  const part = ofKind(scene.layout.parts, 'device').find(({ id }) => id === placing.device)
  return (part ? hangingPoint(scene, placing.devices, part, placing.on) : seatOf(scene, placing.on)).add(
    offset(placing),
  )
}

/** The point that a padlock swings about while it is being lined up. */
export function liningUpPoint(scene: Scene, view: TraineeView, { held, liningUp, pose }: HandState): Vector3 | null {
  const lock = ofKind(scene.layout.parts, 'device').find(({ id }) => id === held)
  if (!lock || !liningUp) return null
  const point = hangingPoint(scene, view.devices, lock, liningUp)
  return liningUp in view.devices ? point : point.add(offset(pose))
}
