import { ofKind, type PartOf, type Point, type TraineeView } from '@lockstep/step-engine'
import { Box3, Vector3 } from 'three'
import { boxAround, mm, near, type Rig, type Site } from '../rig.ts'

/** Whether this is where the job is, and it is still to do. */
export const isDue = ({ positions }: TraineeView, zone: string): boolean =>
  ['due', 'open', 'jammed'].includes(positions[zone] ?? '')

/** A zone seen with its guards, wherever they are: on, or put down. */
export function zoneRig({ layout }: Site, { id, at }: PartOf<'zone'>, size: Point): Rig {
  const bounds = boxAround(near(at), mm(size))
  const guards = ofKind(layout.parts, 'guard').filter(({ covers }) => covers === id)
  return {
    bounds,
    seat: near(at, 0, 0, size[2] * 500),
    framing({ positions }) {
      const seen = bounds()
      for (const guard of guards) {
        const place = new Vector3(...(positions[guard.id] === 'removed' ? guard.parkAt : guard.at))
        seen.union(new Box3().setFromCenterAndSize(place, new Vector3(...(guard.size ?? [0.6, 0.4, 0.1]))))
      }
      const { x, y, z } = seen.getSize(new Vector3())
      const centre = seen.getCenter(new Vector3())
      const back = 1 + Math.max(x, y) * 0.7 + z / 2
      return { centre, from: [0.15, Math.max(0.3, 1.6 - centre.y), back], size: [x + 0.35, y + z * 0.4 + 0.3] }
    },
  }
}
