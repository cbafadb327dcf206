import { isChoosable, type Layout, type Part } from '@lockstep/step-engine'
import { Box3, Vector3 } from 'three'
import { viewKeyOf } from '../../run/views.ts'
import type { Framing } from './rig.ts'

/** One view of everything that is seen together with this part, with so many metres to spare all round. */
export function sharedFraming({ parts }: Layout, part: Part, margin = 0.2): Framing {
  const together = parts.filter((one) => one === part || (isChoosable(one) && viewKeyOf(one) === viewKeyOf(part)))
  const box = new Box3().setFromPoints(together.flatMap((one) => ('at' in one ? [new Vector3(...one.at)] : [])))
  const { x, y } = box.getSize(new Vector3()).addScalar(margin * 2)
  const centre = box.getCenter(new Vector3()).setZ(box.max.z)
  const back = 0.5 + Math.max(x, y) * 0.9
  // From nearer eye height than the part is, as someone standing would see it.
  return {
    centre,
    from: [back * 0.08, Math.max(-0.1, Math.min(back * 0.4, (1.5 - centre.y) * 0.4)), back],
    size: [x, y],
  }
}
