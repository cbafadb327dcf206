import type { PartOf } from '@lockstep/step-engine'
import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import { BLACK_STEEL, enamel, GALVANISED, RUBBER, SLATE, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { steps } from '../../modelling/shapes.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { capScrew, stud, ZINC } from './hardware.ts'
import { dangerLabel, gasLabel } from './labels.ts'

/** About 40 litres. */
const USUAL: Vec3 = [260, 950, 260]
/** Not red, which would make it a fire extinguisher. */
const SHELL = enamel('#2b3138')
/** With less than this behind it, in millimetres, its bracket is fixed to the wall. */
const NEAR_WALL = 300

function bottle(m: Modeller, radius: number, half: number): void {
  const straight = half - radius
  const dome = steps(
    7,
    (s): Vec3 => [radius * Math.sin((s * Math.PI) / 2), -straight - radius * Math.cos((s * Math.PI) / 2), 0],
  )
  const barrel = steps(6, (s): Vec3 => [radius, (s * 2 - 1) * straight * 0.8, 0])
  m.lathe([...dome, ...barrel, ...dome.map(([r, y]): Vec3 => [r, -y, 0]).reverse()], SHELL, { sides: 32 })
  m.hex(50, 20, ZINC, { at: [0, half + 6, 0], fine: true })
  m.cylinder(52, 22, BLACK_STEEL, { at: [0, -half - 2, 0], sides: 16, flute: 0.1 })
  m.cylinder(38, 60, ZINC, { at: [0, -half - 40, 0], sides: 16, bevel: 4 })
  m.hex(50, 22, ZINC, { at: [0, -half - 80, 0], fine: true })
}

/** Two lined straps and a shelf, on an upright that goes to the wall or the floor. */
function bracket(m: Modeller, radius: number, half: number, [, height, out]: Vec3): void {
  const back = -radius - 20
  const onWall = out + back < NEAR_WALL
  const [foot, depth] = onWall ? [-half - 40, out + back] : [-height, 70]
  m.box([130, half * 0.8 - foot, depth], SLATE, { at: [0, (half * 0.8 + foot) / 2, back - depth / 2], bevel: 6 })
  if (!onWall) {
    m.box([300, 16, 260], SLATE, { at: [0, foot + 8, back - 35] })
    for (const x of [-115, 115]) for (const z of [-130, 60]) stud(m, 22, { at: [x, foot + 16, back + z] })
  }
  for (const y of [half * 0.62, -half * 0.55]) {
    m.cylinder(radius + 4, 44, RUBBER, { at: [0, y, 0], sides: 32 })
    m.cylinder(radius + 7, 32, GALVANISED, { at: [0, y, 0], sides: 32 })
    m.box([radius * 1.3, 44, 50], GALVANISED, { at: [0, y, back + 25] })
    for (const side of BOTH_SIDES) m.block([5, 32, 30], GALVANISED, [side * 12, y, radius + 18])
    m.hex(15, 46, STEEL, { at: [0, y, radius + 22], turn: ALONG_X })
  }
  m.box([150, 10, radius + 100], SLATE, { at: [0, -half - 18, (back + 80) / 2], bevel: 2 })
  for (const side of BOTH_SIDES) capScrew(m, [side * 45, -half * 0.85, back + 2])
}

/** `at` is the middle of the bottle. Its oil port ends 90 mm under it, and its gas valve goes on top. */
export const accumulator: Model<PartOf<'store'>> = ({ m, layout }, { id, at, size, precharge }) => {
  const [width, height] = size ? mm(size) : USUAL
  const radius = width / 2
  const half = Math.max(height / 2, radius * 1.1)
  const volume = layout.words.parts[id]?.plate
  m.fixed('machine', { at: mm(at) }, () => {
    bottle(m, radius, half)
    bracket(m, radius, half, mm(at))
    const wrap: ['y', number] = ['y', radius + 1]
    if (volume) m.print(banner(volume, 120, 52, INK.white, INK.black), radius * 0.7, { at: [0, half * 0.48, 0], wrap })
    m.print(dangerLabel('accumulator'), radius * 1.55, { at: [0, half * 0.2, 0], wrap })
    m.print(gasLabel(precharge), radius * 1.35, { at: [0, -half * 0.2, 0], wrap })
  })
  return {
    bounds: boxAround(near(at), [width, half * 2, width]),
    framing: () => ({
      centre: near(at, 0, -80),
      from: [0.12, -0.05, 1.6],
      size: [width / 1000 + 0.5, half / 500 + 0.4],
    }),
    flow: [near(at, 0, -half - 90), near(at, 0, half * 0.2)],
  }
}
