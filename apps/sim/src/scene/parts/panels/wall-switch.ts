import type { PartOf } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/panels.json'
import { t } from '../../../wording.ts'
import { legend } from '../../artwork/legends.ts'
import { INK } from '../../artwork/pen.ts'
import { BLACK_PLASTIC, GALVANISED, STEEL, WHITE } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES } from '../../modelling/modeller.ts'
import { conduitDown, isOnWall, post, standOff } from '../mounting.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'

/** A plain toggle in a steel box. It has nowhere to put a lock, because it is no isolator. */
export const wallSwitch: Model<PartOf<'passage'>> = ({ m }, { id, at }) => {
  const [x, y, z] = mm(at)
  const depth = Math.max(20, Math.min(55, z))
  m.fixed('wall', {}, () => {
    m.group({ at: [x, y, z] }, () => {
      m.box([84, 124, depth - 3], GALVANISED, { at: [0, 0, -(depth + 3) / 2], bevel: 6 })
      m.box([90, 130, 4], STEEL, { at: [0, 0, -2], bevel: 1.5 })
      m.box([18, 34, 3], BLACK_PLASTIC, { bevel: 1 })
      for (const side of BOTH_SIDES) {
        m.print(legend([side > 0 ? words.on : t('signs.off')], INK.black), 74, { at: [0, side * 34, 0.6] })
        m.cylinder(3.5, 2, GALVANISED, { at: [0, side * 54, 0.5], turn: ALONG_Z, sides: 6 })
      }
    })
    if (isOnWall(at)) {
      standOff(m, at, 84, 124, depth)
      conduitDown(m, x, y - 62, z - depth / 2)
    } else post(m, x, y + 40, z - depth)
  })
  const toggle = m.moving({ at: [x, y, z - 4] }, () => m.box([12, 11, 30], WHITE, { at: [0, 0, 15] }))
  return {
    bounds: boxAround(near(at), [90, 130, 30]),
    framing: () => ({ centre: near(at), from: [0.16, 0.04, 0.6], size: [0.36, 0.34] }),
    handle: { object: toggle },
    pose({ view, ease }) {
      toggle.rotation.x = ease(`${id} toggle`, view.positions[id] === 'down' ? 55 : -55, 30) / 100
    },
  }
}
