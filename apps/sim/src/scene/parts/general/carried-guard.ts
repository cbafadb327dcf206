import type { PartOf } from '@lockstep/step-engine'
import { MathUtils, type Object3D, Vector3 } from 'three'
import type { Vec3 } from '../../modelling/piece.ts'
import { sharedFraming } from '../framing.ts'
import { boundsOf, type Rig, type Site, swell } from '../rig.ts'

interface Carry {
  /** How far it is drawn clear, in millimetres, on its way. */
  lift: Vec3
  /** How it leans about x once it is put down, in radians. */
  tilt?: number
}

/** The rig of a guard that comes right off and is put down at its `parkAt`. */
export function carriedGuard(
  { layout, rigs }: Site,
  part: PartOf<'guard'>,
  body: Object3D,
  { lift, tilt = 0 }: Carry,
): Rig {
  const toPark = new Vector3(...part.parkAt).sub(new Vector3(...part.at))
  const clear = new Vector3(...lift).divideScalar(1000)
  return {
    bounds: () => boundsOf(body),
    // Off centre, to leave the middle for the marker of what it covers.
    pin() {
      const { min, max } = boundsOf(body)
      return new Vector3(MathUtils.lerp(min.x, max.x, 0.75), max.y, max.z)
    },
    framing: (view) => rigs.get(part.covers)?.framing?.(view) ?? sharedFraming(layout, part, 0.45),
    handle: { object: body },
    pose({ view, ease }) {
      const off = ease(`${part.id} carried`, view.positions[part.id] === 'removed' ? 100 : 0, 240) / 100
      body.position
        .copy(toPark)
        .multiplyScalar(MathUtils.smoothstep(off, 0.25, 1))
        .addScaledVector(clear, swell(off))
      body.rotation.x = tilt * off
    },
  }
}
