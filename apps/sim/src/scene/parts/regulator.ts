import type { PartOf } from '@lockstep/step-engine'
import { BLACK_PLASTIC, BLACK_STEEL, BRASS, matt, metal, plastic, WHITE } from '../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES } from '../modelling/modeller.ts'
import { boxAround, type Model, mm, near } from './rig.ts'

export const regulator: Model<PartOf<'passage'>> = ({ m }, { id, at }) => {
  const knob = m.fixed('fittings', { at: mm(at) }, () => {
    m.box([75, 70, 70], metal('#a2a9af', 0.7, 0.45, 0.7), { bevel: 5, cut: 24 })
    m.box([50, 50, mm(at)[2] - 30], BLACK_STEEL, { at: [0, 10, -mm(at)[2] / 2 - 15], bevel: 2 })
    m.hex(16, 6, BRASS, { at: [0, 0, 37], turn: ALONG_Z, fine: true })
    for (const side of BOTH_SIDES) {
      m.hex(40, 18, BRASS, { at: [side * 47, 0, 0], turn: ALONG_X, fine: true })
      for (const y of [-24, 24]) m.cylinder(3.4, 2, BLACK_STEEL, { at: [side * 26, y, 35], turn: ALONG_Z, sides: 8 })
    }
    m.lathe('32,35 32,44 27,56 22,60', BLACK_STEEL, { sides: 20 })
    m.cylinder(23.5, 6, plastic('#f06a10'), { at: [0, 64, 0], sides: 20 })
    m.cylinder(35, 16, BLACK_PLASTIC, { at: [0, -43, 0], sides: 32, bevel: 2, flute: 0.05 })
    // The filter element shows through its bowl.
    m.lathe('0,-112 22,-110 22,-106 14,-102 14,-52', matt('#d9cfa9', 0.9))
    m.lathe('29.5,-122 30,-90 30,-50', matt('#8fb0bd', 0.3), { sides: 20, surface: 'glass' })
    m.lathe('0,-147 14,-145 25,-136 30,-124 32,-124 32,-117 0,-117', BLACK_PLASTIC, { sides: 20 })
    for (let turn = 45; turn < 360; turn += 90) {
      m.group({ turn: [0, turn, 0] }, () => m.box([10, 72, 3], BLACK_STEEL, { at: [0, -85, 31], bevel: 1 }))
    }
    m.cylinder(7, 22, BRASS, { at: [0, -156, 0], bevel: 1, flute: 0.12 })
    return m.moving({ at: [0, 90, 0] }, () => {
      m.cylinder(27, 46, BLACK_PLASTIC, { sides: 32, bevel: 5, flute: 0.09 })
      m.block([3, 30, 2], WHITE, [0, 0, 27])
    })
  })
  return {
    bounds: boxAround(near(at, 0, -20), [110, 270, 80]),
    framing: () => ({ centre: near(at, 0, -20, 30), from: [0.1, 0.12, 0.9], size: [0.42, 0.42] }),
    flow: [near(at), near(at, -50)],
    pose({ view, ease }) {
      const wound = ease(`${id} knob`, view.positions[id] === 'down' ? 10 : 0, 160)
      knob.rotation.y = wound * 0.8
      knob.position.y = wound / 1000
    },
  }
}
