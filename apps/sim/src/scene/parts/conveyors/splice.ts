import type { PartOf } from '@lockstep/step-engine'
import { ALUMINIUM, CHROME, matt, metal } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { seededRandom } from '../../modelling/random.ts'
import { steps } from '../../modelling/shapes.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { hood } from './hood.ts'
import { beltNear, beltWidthNear, stringerOf } from './plan.ts'
import { BELT_SPEED } from './travel.ts'

const RUST = metal('#a5744a', 0.9, 0.9, 0.45)
const FRAYED = matt('#b9ac8c')

/** Hinged plates riveted to each end of the belt, and the pin that joins them. */
function lacing(m: Modeller, width: number, worn: boolean): void {
  const random = seededRandom(4)
  const finish = worn ? RUST : ALUMINIUM
  m.block([worn ? 22 : 10, 1, width], matt('#08090a'), [0, 0.6, 0])
  for (const z of steps(Math.round(width / 36), (s) => (s - 0.5) * (width - 36))) {
    for (const side of BOTH_SIDES) {
      const wear = worn ? random() : 0
      if (wear > 0.8) {
        for (const fan of [-7, 0, 8])
          m.rod(
            [
              [side * 34, 1, z],
              [side * 4, 9 + fan / 2, z + fan],
            ],
            1.2,
            FRAYED,
            4,
          )
        continue
      }
      m.group({ at: [0, 3, z + side * 4], turn: [0, wear * 14, wear > 0.58 ? side * wear * 42 : 0] }, () => {
        m.box([52, 4, 22], finish, { at: [side * 30, 0, -side * 4], bevel: 1.2 })
        m.cylinder(6, 8, finish, { at: [0, 1, side * 4], turn: ALONG_Z, sides: 8 })
        for (const x of [24, 44])
          m.cylinder(4, 2, worn ? matt('#4a3222') : CHROME, { at: [side * x, 3, -side * 4], sides: 6 })
      })
    }
  }
  const end = width / 2
  if (worn) m.hose(`0,4,${-end} 0,4,0 2,6,${end - 70} 16,24,${end - 10} 50,44,${end + 14}`, 2.6, finish, 14, 6)
  else m.cylinder(2.6, width, CHROME, { at: [0, 4, 0], turn: ALONG_Z, sides: 6 })
}

/** Its place is the middle of the belt's face. `size` gives the length and height of the hood. */
export const beltSplice: Model<PartOf<'zone'>> = ({ m, layout }, { id, at, size }) => {
  const [length, height] = mm(size ?? [0.6, 0.36, 0.5])
  const width = beltWidthNear(layout, at)
  const reach = stringerOf({ width }) + 30
  const belt = beltNear(layout, at)
  const runDown = (BELT_SPEED * (belt?.coastSeconds ?? 0)) / 2000
  m.fixed('machine', { at: mm(at) }, () => hood(m, { length, height, back: -reach, front: reach }))
  const worn = m.moving({ at: mm(at) }, () => lacing(m, width, true))
  const sound = m.moving({ at: mm(at) }, () => lacing(m, width, false))
  return {
    bounds: boxAround(near(at, 0, 20), [220, 70, width]),
    framing: () => ({
      centre: near(at, 0, 70, width / 3),
      from: [0.2, 0.52, 1.3],
      size: [length / 1000 + 0.3, height / 1000 + 0.32],
    }),
    seat: near(at, 0, 20, width / 4),
    pose({ view }) {
      const due = view.positions[id] === 'due' || view.positions[id] === 'open'
      // It comes to rest here as the belt stops.
      const toGo = (view.dials.speeds[belt?.id ?? ''] ?? 0) ** 2 * runDown
      for (const joint of [worn, sound]) {
        joint.position.x = -toGo
        joint.visible = due === (joint === worn) && toGo * 1000 < length
      }
    },
  }
}
