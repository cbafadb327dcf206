import type { PartOf } from '@lockstep/step-engine'
import { t } from '../../wording.ts'
import { dial, needleAngle } from '../artwork/dial.ts'
import { INK } from '../artwork/pen.ts'
import { banner } from '../artwork/signs.ts'
import { AIR_BLUE, BLACK_PLASTIC, BRASS, CHROME, glowing, matt, plastic, RUBBER, STEEL } from '../modelling/finishes.ts'
import { ALONG_Z, type Modeller } from '../modelling/modeller.ts'
import { RECEIVER_RADIUS, receiverFraming } from './receiver.ts'
import { boxAround, type Model, mm, near } from './rig.ts'

function housing(m: Modeller, fullScale: number, stem: number): void {
  m.lathe('0,-27 52,-27 56,-23 56,3', STEEL, { turn: ALONG_Z, sides: 32 })
  m.lathe('56,1 61,1 61.6,11 60.4,15.5 58,18 55,18.2 53,16 52.4,6', CHROME, { turn: ALONG_Z, sides: 44 })
  m.print(dial(fullScale), 106, { at: [0, 0, 7], round: true, finish: glowing('#ffffff', 0.07) })
  m.lathe('53,15 42,17.4 28,19 14,20 0,20.3', matt('#dfe9ee', 0), { turn: ALONG_Z, sides: 24, surface: 'glass' })
  m.box([17, 20, 17], BRASS, { at: [0, -64, -8], bevel: 1.5 })
  m.hex(20, 16, BRASS, { at: [0, -82, -8], turn: [0, 17, 0], fine: true })
  m.cylinder(7, stem - 80, BRASS, { at: [0, -(stem + 80) / 2, -8] })
  m.hex(24, 14, BRASS, { at: [0, 22 - stem, -8], fine: true })
  m.cylinder(17, 22, AIR_BLUE, { at: [0, 3 - stem, -8], sides: 16, bevel: 2 })
}

export const gauge: Model<PartOf<'instrument'>> = ({ m, layout }, { id, at, from, fullScale = 10 }) => {
  const store = layout.parts.find((part) => part.id === from)
  const stem = store && 'at' in store ? (at[1] - store.at[1]) * 1000 - RECEIVER_RADIUS : 145
  const face = { at: mm(near(at, 0, 0, 8).toArray()) }
  m.fixed('fittings', face, () => housing(m, fullScale, stem))
  const needle = m.moving(face, () => {
    m.plate('-3,-15 3,-15 1.8,0 0.5,45 -0.5,45 -1.8,0', 0.6, RUBBER, { at: [0, 0, 11] })
    m.cylinder(5, 2, BLACK_PLASTIC, { at: [0, 0, 11.5], turn: ALONG_Z })
    m.cylinder(2, 2, BRASS, { at: [0, 0, 12.5], turn: ALONG_Z, sides: 8 })
  })
  // A test gauge is known by its rubber boot and its label.
  const boot = m.moving(face, () => {
    m.lathe('56,-24 66,-24 67,12 64,20 57,21 55,18', plastic('#f2a60c'), { turn: ALONG_Z, sides: 32 })
    m.print(banner(t('signs.testGauge'), 200, 48, INK.yellow, INK.black), 84, { at: [0, 80, 10] })
  })
  return {
    bounds: boxAround(near(at), [130, 130, 60]),
    pin: () => near(at, 0, 90),
    framing: () => receiverFraming(layout, from),
    pose({ view, ease }) {
      needle.rotation.z = -needleAngle(
        ease(`${id} needle`, ((view.dials.readings[id] ?? 0) / fullScale) * 100, 110) / 100,
      )
      boot.visible = view.positions[id] === 'replaced'
    },
  }
}
