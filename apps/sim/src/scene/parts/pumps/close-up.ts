import { ofKind, type PartOf } from '@lockstep/step-engine'
import { Box3, Vector3 } from 'three'
import type { Vec3 } from '../../modelling/piece.ts'
import { boxAround, near, type Rig, type Site } from '../rig.ts'

/** A zone on the shaft, seen from above as by someone stooping. The view takes in its guard once that is put down. */
export function closeUp({ layout }: Site, { id, at }: PartOf<'zone'>, size: Vec3, margin: number): Rig {
  const guards = ofKind(layout.parts, 'guard').filter(({ covers }) => covers === id)
  return {
    bounds: boxAround(near(at), size),
    seat: near(at, 0, 0, size[2] / 2),
    framing({ positions }) {
      const parked = guards.filter((guard) => positions[guard.id] === 'removed').map(({ parkAt }) => near(parkAt))
      const seen = new Box3().setFromPoints([near(at), ...parked])
      const { x, y, z } = seen.getSize(new Vector3())
      return {
        centre: seen.getCenter(new Vector3()).add(new Vector3(0, -0.05, 0.06)),
        from: [-0.08, 0.36, 1.1 + z],
        size: [x + margin * 2.6, y + z * 0.3 + margin * 2.2],
      }
    },
  }
}
