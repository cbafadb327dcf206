import { ofKind, type PartOf } from '@lockstep/step-engine'
import { CatmullRomCurve3, MathUtils, Vector3 } from 'three'
import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import { BLACK_STEEL, enamel, type Finish, GALVANISED, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { points, steps } from '../../modelling/shapes.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { towerOf, WEIGHT } from './plan.ts'
import { riseOf, towerFraming } from './take-up.ts'

const HOUSING = enamel('#c5281c')
/** Bright and stout, since whether it hangs slack is the proof that the pins have the weight. */
const LOAD_CHAIN = enamel('#e59a0b')
const WHEEL = 85
const LINK = 34

/** Links along a curve that lies in a plane facing +z, each turned square to the last. */
function chain(m: Modeller, through: readonly Vec3[], finish: Finish, wire = 3.4): void {
  const curve = new CatmullRomCurve3(through.map((point) => new Vector3(...point)))
  const link = points('0,-21 7,-16 7,16 0,21 -7,16 -7,-16 0,-21')
  steps(Math.round(curve.getLength() / LINK), (s, i) => {
    const { x, y } = curve.getTangentAt(s)
    m.group({ at: curve.getPointAt(s).toArray(), turn: [0, 0, MathUtils.radToDeg(Math.atan2(-x, y))] }, () =>
      m.group({ turn: [0, i % 2 ? 70 : -20, 0] }, () => m.rod(link, wire, finish, 4)),
    )
  })
}

/** The load chain, from the block down to its hook. */
function fall(m: Modeller, length: number, bow: number): void {
  const end = length - 90
  const loop = `${bow * 0.1},${-end * 0.35} ${bow * 0.7},${-end * 0.8} ${bow},${-end - bow * 0.5} ${bow * 0.45},${-end - bow * 0.45}`
  chain(m, points(bow > 0 ? `0,0 ${loop} 0,${-end}` : `0,0 0,${-end}`), LOAD_CHAIN, 6)
  m.box([40, 44, 34], HOUSING, { at: [0, -end - 20, 0], bevel: 9 })
  m.group({ at: [0, -length, 0] }, () => m.hose('0,52,0 -20,30,0 -18,2,0 4,-6,0 22,12,0 20,30,0', 8, STEEL, 12, 6))
}

/** Its place is the foot of the hand chain, outside the guard. The block hangs over the load, at the end of a shaft. */
export const hoist: Model<PartOf<'lift'>> = ({ m, layout }, { id, at, lifts }) => {
  const load = ofKind(layout.parts, 'load').find((one) => one.id === lifts)
  if (!load) return {}
  const [[x, y, z], [loadX, loadY, loadZ]] = [mm(at), mm(load.at)]
  const level = towerOf(layout, load).height - 190
  const rating = layout.words.parts[id]?.plate
  m.fixed('machine', { at: [loadX, level, loadZ] }, () => {
    m.cylinder(76, 150, HOUSING, { turn: ALONG_Z, sides: 18, bevel: 18 })
    m.box([36, 50, 60], BLACK_STEEL, { at: [0, 85, 0] })
    m.rod(
      [
        [0, 0, 0],
        [x - loadX, 0, z - loadZ - 20],
      ],
      14,
      STEEL,
    )
  })
  m.fixed('machine', { at: [x, level, z] }, () => {
    m.cylinder(WHEEL + 20, 46, HOUSING, { turn: ALONG_Z, sides: 24, bevel: 12 })
    m.box([70, 170, 12], BLACK_STEEL, { at: [0, 50, -44] })
    m.cylinder(26, 30, BLACK_STEEL, { at: [0, 0, -32], turn: ALONG_Z })
    if (rating) m.print(banner(rating, 110, 64, INK.white, INK.black), 110, { at: [0, 0, 24] })
  })
  const drop = level - y
  const handChain = m.moving({ at: [x, level, z] }, () => {
    const side = (way: number): Vec3[] => [
      [way * WHEEL, -30, 0],
      [way * WHEEL * 0.8, -drop * 0.6, 0],
      [way * 46, 60 - drop, 0],
    ]
    chain(m, [...side(-1), [0, -drop, 0], ...side(1).reverse()], GALVANISED)
  })
  const length = level - 60 - loadY - WEIGHT.hook
  const loadChain = (bow: number) => m.moving({ at: [loadX, level - 60, loadZ] }, () => fall(m, length, bow))
  const [taut, slack] = [loadChain(0), loadChain(110)]
  return {
    bounds: boxAround(near(at, 0, drop / 2 + 50), [220, drop + 110, 60]),
    pin: () => near(at, 0, drop * 0.45),
    framing: () => towerFraming(layout, load),
    handle: { object: handChain },
    pose(frame) {
      const rise = riseOf(layout, load, frame, id)
      // It keeps the weight until that has come down onto something else.
      taut.visible = frame.view.positions[id] === 'raised' || rise > 4
      slack.visible = !taut.visible
      for (const one of [taut, slack]) one.scale.y = 1 - rise / length
      handChain.position.y = (Math.sin((rise * Math.PI) / 10) * (taut.visible ? 8 : 0)) / 1000
    },
  }
}
