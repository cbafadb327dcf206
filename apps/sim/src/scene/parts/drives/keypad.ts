import type { PartOf } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/drives.json'
import { banner } from '../../artwork/signs.ts'
import { BLACK_PLASTIC, matt, plastic } from '../../modelling/finishes.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { cabinetAt } from './plan.ts'
import { digitCells, digitsOf, readout, type Screen } from './readout.ts'

const LEDS: Screen = { ink: '#ff5a2a', ground: '#120707', glow: 0.6 }
const CASE = '#343a40'
const DIGITS = 4

export const display: Model<PartOf<'instrument'>> = ({ m, layout }, { id, at }) => {
  m.fixed('fittings', { at: mm(at) }, () => {
    m.box([150, 190, 24], plastic(CASE), { at: [0, 0, 6], bevel: 7 })
    m.box([128, 56, 2], matt(LEDS.ground, 0), { at: [0, 50, 18], bevel: 0 })
    m.print(banner(words.busVolts, 240, 40, CASE), 126, { at: [0, 8, 18.6] })
    for (const x of [-40, 0, 40]) {
      for (const y of [-22, -46])
        m.box([30, 17, 6], x === 0 ? BLACK_PLASTIC : plastic('#8f979e'), { at: [x, y, 19], bevel: 2 })
    }
    m.box([50, 17, 6], plastic('#14914a'), { at: [-30, -72, 19], bevel: 2 })
    m.box([50, 17, 6], plastic('#c5202a'), { at: [30, -72, 19], bevel: 2 })
  })
  const screen = readout(m, { at: mm(at) }, LEDS, digitCells(LEDS, DIGITS, 30, [0, 50, 19.6]))
  // With its cabinet's label, since a dark display does not mean that the wait is over.
  const cabinet = cabinetAt(layout, at)
  const centre = cabinet ? near([cabinet.at[0], at[1], at[2]]) : near(at)
  return {
    bounds: boxAround(near(at), [150, 190, 30]),
    framing: () => ({ centre, from: [0.08, -0.1, 0.95], size: [0.68, 0.44] }),
    pose({ view }) {
      const volts = view.dials.readings[id] ?? 0
      screen.body.visible = volts > 0
      screen.show(digitsOf(volts, DIGITS))
    },
  }
}
