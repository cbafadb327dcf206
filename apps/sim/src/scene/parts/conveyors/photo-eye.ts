import { ofKind, type PartOf } from '@lockstep/step-engine'
import { BLACK_PLASTIC, enamel, GALVANISED, glowing, plastic, RUBBER, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, type Modeller } from '../../modelling/modeller.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { CARDBOARD, TAPE } from './carton.ts'
import { beltWidthNear, stringerOf } from './plan.ts'

/** A side torn from a carton. It stands on the belt across the beam, and trails off towards the jam. */
function tornFlap(m: Modeller, toJam: number): void {
  m.group({ at: [0, -100, -95], turn: [-10, 0, 0], scale: [toJam, 1, 1] }, () => {
    m.plate('-80,0 330,0 330,120 150,150 96,176 60,158 10,184 -30,160 -74,170 -58,110 -88,70', 5, CARDBOARD)
    m.block([390, 34, 1], TAPE, [130, 50, 3])
  })
}

/** Its place is the middle of its body, above the near stringer. It looks across the belt at a reflector. */
export const photoEye: Model<PartOf<'control'>> = ({ m, layout }, { id, at }) => {
  const across = 2 * stringerOf({ width: beltWidthNear(layout, at) }) + 28
  m.fixed('machine', { at: mm(at) }, () => {
    m.box([34, 66, 54], plastic('#1766b5'), { bevel: 4 })
    m.box([26, 44, 4], enamel('#5c0f12'), { at: [0, 4, -27], bevel: 1 })
    m.box([26, 54, 2], BLACK_PLASTIC, { at: [0, 0, 27], bevel: 0.6 })
    m.ball(7, enamel('#4d3510'), { at: [0, 14, 27] })
    m.cylinder(5, 3, STEEL, { at: [0, -12, 28], turn: ALONG_Z })
    m.cylinder(7, 22, STEEL, { at: [0, -43, 8], sides: 12, flute: 0.12 })
    m.hose('0,-52,8 -2,-90,16 -14,-135,30 -20,-170,22 -22,-178,-8', 3.5, RUBBER, 12, 6)
    for (const z of [0, -across]) {
      m.cylinder(6, 190, STEEL, { at: [30, -65, z], sides: 8 })
      m.box([26, 26, 26], BLACK_PLASTIC, { at: [28, 0, z] })
      m.box([50, 8, 40], GALVANISED, { at: [30, -154, z], bevel: 2 })
    }
    m.cylinder(32, 8, enamel('#c9252b'), { at: [0, 0, 17 - across], turn: ALONG_Z, sides: 16, bevel: 2 })
  })
  const lit = m.moving({ at: mm(at) }, () => m.ball(8, glowing('#ffa514', 1), { at: [0, 14, 27] }))
  const [jam] = ofKind(layout.parts, 'zone').filter(({ model }) => model === 'pusher-jam')
  const toJam = jam && jam.at[0] < at[0] ? -1 : 1
  const flap = m.moving({ at: mm(at), turn: [0, toJam * 14, 0] }, () => tornFlap(m, toJam))
  return {
    bounds: boxAround(near(at), [70, 90, 60]),
    framing: () => ({ centre: near(at, 0, -20), from: [-0.04, 0.24, 0.75], size: [0.4, 0.36] }),
    pose({ view }) {
      lit.visible = flap.visible = view.positions[id] === 'covered'
    },
  }
}
