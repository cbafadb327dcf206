import type { PartOf } from '@lockstep/step-engine'
import * as F from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { capScrew } from './hardware.ts'
import { crownAbove } from './plan.ts'
import { type Stage, workStages } from './work-stages.ts'

const SCREWS = BOTH_SIDES.flatMap((across) => [-34, 22].map((y) => [across * 16, y] as const))
const CORES = ['#17181a', '#e9e7df', '#1c8a45']

/** A roller-lever switch. The old one is grimy, and its lever is bent down with the roller gone. */
function body(m: Modeller, worn: boolean): void {
  const casting = worn ? F.paint('#5d666a', 1) : F.enamel('#1663b0')
  m.box([46, 76, 38], casting, { at: [0, -6, -19], bevel: 4 })
  m.box([42, 68, 4], worn ? F.paint('#8a8266', 1) : F.enamel('#f2c40f'), { at: [0, -6, 1], bevel: 1.5 })
  m.block([24, 26, 1], worn ? F.matt('#a9a38f', 1) : F.WHITE, [0, -6, 3.2])
  for (const [x, y] of SCREWS) capScrew(m, [x, y, 3], 2.6)
  m.box([36, 32, 36], F.BLACK_STEEL, { at: [0, 48, -19], bevel: 4 })
  m.hex(22, 14, F.BLACK_PLASTIC, { at: [0, -51, -19] })
  m.hose('0,-56,-19 0,-80,-19 0,-96,-28 0,-100,-44', 5, F.RUBBER, 8, 6)
  m.group({ at: [0, 48, 4], turn: [0, 0, worn ? 42 : -12] }, () => {
    m.cylinder(9, 12, F.STEEL, { turn: ALONG_Z, bevel: 1 })
    m.plate(worn ? '0,7 -40,5 -58,-12 -52,-18 -36,-5 0,-7' : '0,7 -70,5,4 -70,-5,4 0,-7', 4, F.STEEL, { at: [0, 0, 2] })
    if (!worn) m.cylinder(12, 10, F.BLACK_PLASTIC, { at: [-64, 0, -6], turn: ALONG_Z, bevel: 2 })
  })
}

/** With the switch off, its screw holes show, and its cable sticks out with each core capped. */
function bareCable(m: Modeller): void {
  for (const [x, y] of SCREWS) m.cylinder(3, 1, F.RUBBER, { at: [x, y, -37.5], turn: ALONG_Z, sides: 8 })
  m.block([46, 76, 0.6], F.paint('#7d868d', 0.1), [0, -6, -38])
  m.hose('0,-100,-44 0,-96,-24 3,-78,-6 6,-56,4', 5, F.RUBBER, 8, 6)
  for (const [i, colour] of CORES.entries()) {
    const x = 6 + (i - 1) * 22
    m.hose(`6,-57,4 ${(x + 6) / 2},-38,9 ${x},-20,12`, 1.8, F.plastic(colour), 6, 5)
    m.lathe('0,0 5,0 3,15 0,16', F.plastic('#f07818'), { at: [x, -22, 12], turn: [0, 0, (1 - i) * 25], sides: 8 })
  }
}

function atStage(m: Modeller, stage: Stage): void {
  if (stage === 'open') bareCable(m)
  else body(m, stage === 'due')
}

/** `at` is the middle of its face. Its lever is to the left. Its plate is 50 mm behind, and in a press hangs from the crown. */
export const limitSwitch: Model<PartOf<'zone'>> = ({ m, layout }, { id, at }) => {
  const crown = crownAbove(layout, at)
  const [foot, top] = [-123, Math.max(87, crown ?? 0)]
  m.fixed('machine', { at: mm(at) }, () => {
    m.box([96, top - foot, 12], F.LIGHT_GREY, { at: [0, (top + foot) / 2, -44], cut: 40 })
    if (crown) m.box([96, 12, 70], F.LIGHT_GREY, { at: [0, top - 6, -85] })
    m.cylinder(10, 6, F.BLACK_PLASTIC, { at: [0, -100, -37], turn: ALONG_Z })
    for (const x of [-36, 36]) for (const y of [-108, 72]) capScrew(m, [x, y, -37], 5)
  })
  return {
    bounds: boxAround(near(at, 0, 8), [110, 140, 50]),
    framing: () => ({ centre: near(at, 0, -70), from: [0.06, -0.08, 0.7], size: [0.42, 0.4] }),
    seat: near(at, 0, 0, 8),
    pose: workStages(m, id, { at: mm(at) }, (stage) => atStage(m, stage)),
  }
}
