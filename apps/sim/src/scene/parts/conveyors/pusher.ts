import type { Cue, PartOf } from '@lockstep/step-engine'
import { MathUtils } from 'three'
import * as F from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { cuedAt } from '../general/cued.ts'
import { type Model, mm, near, swell } from '../rig.ts'
import { trestle } from './frame.ts'
import { FRAME_BLUE } from './plan.ts'

const END_CAP = F.metal('#60676e', 0.8, 0.4, 0.6)
/** From the paddle's face back to the cylinder's front cap. */
const NOSE = 130

/** A tie-rod cylinder of 80 mm bore, with a port on top of each cap. */
function cylinder(m: Modeller, stroke: number): void {
  const [front, rear] = [-NOSE, -NOSE - stroke - 60]
  const middle = (front + rear) / 2
  m.cylinder(44, front - rear, F.metal('#bcc2c8', 0.3, 0.1), { at: [0, 0, middle], turn: ALONG_Z, sides: 18 })
  for (const z of [front, rear]) {
    m.box([98, 98, 44], END_CAP, { at: [0, 0, z], bevel: 7 })
    m.hex(22, 16, F.BRASS, { at: [0, 56, z] })
    m.box([150, 10, 60], F.BLACK_STEEL, { at: [0, -54, z], bevel: 2 })
  }
  for (const side of BOTH_SIDES) {
    for (const y of [-36, 36]) {
      m.cylinder(5, front - rear + 60, F.CHROME, { at: [side * 36, y, middle], turn: ALONG_Z, sides: 6 })
      m.hex(15, 10, F.STEEL, { at: [side * 36, y, front + 27], turn: ALONG_Z })
    }
    m.box([46, 80, 90], F.ALUMINIUM, { at: [side * 110, -19, front - 16], bevel: 4 })
  }
  m.box([290, 16, front - rear + 110], FRAME_BLUE, { at: [0, -67, middle] })
}

/** Its place is the middle of the paddle's face at rest, and it pushes towards +z. The depth of `size` is its stroke. */
export const pusher: Model<PartOf<'actuator'>> = ({ m, layout }, { id, at, size }) => {
  const stroke = (size?.[2] ?? 0.4) * 1000
  const [x, y, z] = mm(at)
  m.fixed('machine', { at: [x, y, z] }, () => cylinder(m, stroke))
  for (const back of [NOSE + 60, NOSE + stroke + 40])
    m.fixed('machine', { at: [x, 0, z - back] }, () => {
      m.group({ turn: [0, 90, 0] }, () => trestle(m, 0, y - 75, 110))
    })
  const paddle = m.moving({ at: [x, y, z] }, () => {
    m.box([420, 250, 16], F.paint('#dd571b'), { at: [0, 40, -20], bevel: 4, cut: 70 })
    m.box([410, 110, 12], F.RUBBER, { at: [0, -25, -6], bevel: 3, cut: 70 })
    for (const side of BOTH_SIDES)
      for (const up of BOTH_SIDES) m.cylinder(8, 2, F.STEEL, { at: [side * 180, up * 34 - 25, 0], turn: ALONG_Z })
    m.hex(36, 22, F.STEEL, { at: [0, 0, -39], turn: ALONG_Z })
    for (const across of [-110, 0, 110])
      m.cylinder(across ? 10 : 12.5, stroke + NOSE, F.CHROME, {
        at: [across, 0, -28 - (stroke + NOSE) / 2],
        turn: ALONG_Z,
        sides: 10,
      })
  })
  const played = cuedAt(layout, id)
  return {
    flow: [near(at, 0, 60, -NOSE - stroke - 60), near(at, 0, 0, -NOSE - stroke - 60), near(at)],
    pose(frame) {
      const cued = (cue: Cue['cue'], ms: number): number => played(frame, cue, ms)
      const out = Math.max(
        Math.min(1, cued('slam', 1500) * 16),
        MathUtils.smoothstep(swell(cued('cycled', 1500)), 0, 0.7),
      )
      paddle.position.z = (out * stroke + swell(cued('thump', 260)) * 24) / 1000
    },
  }
}
