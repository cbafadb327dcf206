import type { PartOf } from '@lockstep/step-engine'
import { BLACK_PLASTIC, CHROME, LIGHT_GREY, RUBBER, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES } from '../../modelling/modeller.ts'
import { sharedFraming } from '../framing.ts'
import { boundsOf, type Model, mm, near } from '../rig.ts'
import { openBox } from './cabinet.ts'
import { doorWarning } from './labels.ts'
import { cabinetAt, doorSize } from './plan.ts'

const OPEN_RADIANS = 1.95
const PANEL_DEPTH = 200

/** `at` is the middle of the opening. Away from a drive, the door brings a box 200 mm deep. */
export const panelDoor: Model<PartOf<'guard'>> = ({ m, layout, rigs }, part) => {
  const { id, at, parkAt, covers } = part
  const [width, height] = doorSize(part)
  const side = parkAt[0] > at[0] ? 1 : -1
  const hingeX = (side * width) / 2
  m.fixed('fittings', { at: mm(at) }, () => {
    if (!cabinetAt(layout, at)) openBox(m, width, height, PANEL_DEPTH)
    for (const end of BOTH_SIDES)
      m.cylinder(7, height / 10, STEEL, { at: [hingeX + side * 5, end * height * 0.33, 9], bevel: 2 })
  })
  const leaf = m.moving({ at: mm(near(at, hingeX, 0, 9).toArray()) }, () =>
    m.group({ at: [-hingeX, 0, 0] }, () => {
      m.box([width, height, 14], LIGHT_GREY, { at: [0, 0, 3], bevel: 5, cut: 70 })
      for (const edge of BOTH_SIDES) {
        m.block([width - 24, 10, 4], RUBBER, [0, edge * (height / 2 - 17), -5])
        m.block([10, height - 24, 4], RUBBER, [edge * (width / 2 - 17), 0, -5])
      }
      m.print(doorWarning(), Math.min(260, width * 0.6, height), { at: [0, height * 0.18, 10.8] })
      const latchX = side * 42 - hingeX
      m.box([34, 110, 8], BLACK_PLASTIC, { at: [latchX, -18, 13], bevel: 3 })
      m.cylinder(11, 26, CHROME, { at: [latchX, 14, 24], turn: ALONG_Z, bevel: 2 })
      m.box([18, 92, 12], BLACK_PLASTIC, { at: [latchX, -22, 36], bevel: 4 })
      m.block([50, 18, 3], STEEL, [latchX - side * 8, 14, -12])
    }),
  )
  return {
    bounds: () => boundsOf(leaf),
    framing: (view) => rigs.get(covers)?.framing?.(view) ?? sharedFraming(layout, part),
    handle: { object: leaf },
    pose({ view, ease }) {
      leaf.rotation.y =
        (side * OPEN_RADIANS * ease(`${id} door`, view.positions[id] === 'removed' ? 100 : 0, 220)) / 100
    },
  }
}
