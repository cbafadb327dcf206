import { ofKind, type PartOf } from '@lockstep/step-engine'
import { BLACK_STEEL, metal, RUBBER, SAFETY_YELLOW, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { formingSteel, lowerShoe, SHOE, TOOL_STEEL } from './die.ts'
import { stretchTo, stud } from './hardware.ts'
import { DIE_SIZE } from './plan.ts'
import { type Stage, workStages } from './work-stages.ts'

const WORN_STEEL = metal('#857f77', 0.9, 1, 0.55)
const STEEL_X = 110
const FRONT = DIE_SIZE[2] / 2

/** A strap that holds the shoe down on the bolster. A loose one is swung clear, with its nut off. */
function dieClamp(m: Modeller, side: number, loose: boolean): void {
  m.group({ at: [side * 140, 0, FRONT + 35], turn: [0, loose ? side * 80 : 0, 0] }, () => {
    m.box([44, 22, 130], BLACK_STEEL, { at: [0, loose ? 11 : SHOE + 11, 0] })
    m.cylinder(9, SHOE + 40, STEEL, { at: [0, SHOE / 2 + 20, 0], sides: 8 })
    if (loose) return m.hex(30, 16, STEEL, { at: [-side * 70, 8, 20] })
    m.box([44, SHOE, 30], BLACK_STEEL, { at: [0, SHOE / 2, 46] })
    stud(m, 30, { at: [0, SHOE + 22, 0] })
  })
}

/** The right-hand steel is broken, then lifted out with its screws, then new. */
function repair(m: Modeller, stage: Stage): void {
  m.group({ at: [-STEEL_X, SHOE, 0] }, () => formingSteel(m, -1, stage === 'done' ? TOOL_STEEL : WORN_STEEL))
  for (const side of BOTH_SIDES) dieClamp(m, side, stage === 'open')
  if (stage !== 'open') {
    const due = stage === 'due'
    m.group({ at: [STEEL_X, SHOE, 0] }, () => formingSteel(m, 1, due ? WORN_STEEL : TOOL_STEEL, due))
    if (due) m.plate('0,0 58,0 46,30 22,22 8,40', 50, WORN_STEEL, { at: [-20, SHOE, 150], turn: [0, 25, 0] })
    return
  }
  m.block([100, 1, 280], TOOL_STEEL, [STEEL_X, SHOE + 0.5, 0])
  for (const z of [-90, 0, 90]) m.cylinder(11, 3, RUBBER, { at: [STEEL_X, SHOE + 1, z], sides: 8 })
  for (const [i, turn] of [20, -15, 50].entries()) {
    m.group({ at: [-60 + i * 75, SHOE + 12, 175], turn: [0, turn, 0] }, () => {
      m.cylinder(7, 60, STEEL, { turn: ALONG_X, sides: 6 })
      m.cylinder(12, 16, BLACK_STEEL, { at: [30, 0, 0], turn: ALONG_X, sides: 8 })
    })
  }
}

/** Two posts from the foot of the die space, which a guard is screwed to. */
function guardPosts(m: Modeller, foot: number, { at, size }: PartOf<'guard'>): void {
  if (!size) return
  const [width, height] = mm(size)
  const [below, above] = [(foot - at[1]) * 1000 - 100, height / 2]
  m.fixed('machine', { at: mm(at) }, () => {
    for (const side of BOTH_SIDES) {
      const x = side * (width / 2 - 12)
      m.box([24, above - below, 24], SAFETY_YELLOW, { at: [x, (above + below) / 2, -22], cut: 150 })
      m.box([40, 60, 50], SAFETY_YELLOW, { at: [x, below + 30, -40] })
    }
  })
}

export const dieSpace: Model<PartOf<'zone'>> = ({ m, layout }, { id, at, size }) => {
  const scale = stretchTo(size, DIE_SIZE)
  const [width, height, depth] = size ? mm(size) : DIE_SIZE
  const foot = near(at, 0, -height / 2)
  const onBolster = { at: mm(foot.toArray()), scale }
  m.fixed('machine', onBolster, () => lowerShoe(m))
  for (const guard of ofKind(layout.parts, 'guard')) if (guard.covers === id) guardPosts(m, foot.y, guard)
  return {
    bounds: boxAround(near(at, 0, -height * 0.15), [width, height * 0.7, depth]),
    framing: () => ({
      centre: near(at, 0, -30, depth),
      from: [0.14, 0.3, 1.3],
      size: [(width + 700) / 1000, (height + 260) / 1000],
    }),
    seat: near(at, 0, -height * 0.15, depth / 2),
    pose: workStages(m, id, onBolster, (stage) => repair(m, stage)),
  }
}
