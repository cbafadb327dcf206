import type { PartOf } from '@lockstep/step-engine'
import { MathUtils, Vector3 } from 'three'
import { crushWarning } from '../artwork/signs.ts'
import { BLACK_PLASTIC, SAFETY_YELLOW } from '../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES } from '../modelling/modeller.ts'
import { meshPanel } from './clamp.ts'
import { jawsFraming } from './jaws.ts'
import { boundsOf, type Model, mm, swell } from './rig.ts'

export const guard: Model<PartOf<'guard'>> = ({ m, layout }, { id, at, parkAt, covers }) => {
  const panel = m.moving({ at: mm(at) }, () => {
    meshPanel(m, 880, 570, 32)
    for (const side of BOTH_SIDES) {
      const x = side * 424
      m.hose(`${x},-62,12 ${x},-58,48 ${x},0,58 ${x},58,48 ${x},62,12`, 7, BLACK_PLASTIC, 14)
      for (const y of [-220, 220])
        m.cylinder(14, 18, BLACK_PLASTIC, { at: [x, y, 26], turn: ALONG_Z, bevel: 2, flute: 0.22 })
    }
    m.block([186, 96, 3], SAFETY_YELLOW, [-305, 200, 6])
    m.print(crushWarning(), 180, { at: [-305, 200, 8.2] })
  })
  const toPark = new Vector3(...parkAt).sub(new Vector3(...at))
  const zone = layout.parts.find((part) => part.id === covers)
  return {
    bounds: () => boundsOf(panel),
    pin: () => panel.localToWorld(new Vector3(0.2, 0.27, 0)),
    framing: () => jawsFraming(zone && 'at' in zone ? zone.at : at),
    handle: { object: panel },
    pose({ view, ease }) {
      const off = ease(`${id} panel`, view.positions[id] === 'removed' ? 100 : 0, 240) / 100
      // It comes forward off its pins before it goes down.
      panel.position.copy(toPark).multiplyScalar(MathUtils.smoothstep(off, 0.25, 1))
      panel.position.z += swell(off) * 0.2
      panel.rotation.x = -0.3 * off
    },
  }
}
