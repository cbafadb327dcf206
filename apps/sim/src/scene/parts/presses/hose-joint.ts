import type { PartOf } from '@lockstep/step-engine'
import { CatmullRomCurve3, Vector3 } from 'three'
import { type Finish, matt, metal, plastic, RUBBER, SAFETY_YELLOW } from '../../modelling/finishes.ts'
import type { Modeller, Place } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { steps } from '../../modelling/shapes.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { OIL, ZINC } from './hardware.ts'
import { type Stage, workStages } from './work-stages.ts'

/** How far it bows, and the distance between its two unions. */
const USUAL: Vec3 = [130, 520, 130]
const RADIUS = 17
const END = 80
const OLD_COVER = matt('#4a4845', 1)
const BRAID = metal('#b08a62', 0.9, 1, 0.6)
const UPSIDE_DOWN: Vec3 = [180, 0, 0]

/** A swivel nut and its crimped ferrule, with the hose leaving upwards. */
function hoseEnd(m: Modeller, place: Place): void {
  m.group(place, () => {
    m.hex(46, 26, ZINC, { at: [0, 13, 0], fine: true })
    m.cylinder(13, 12, ZINC, { at: [0, 30, 0] })
    m.cylinder(RADIUS + 5, END - 34, ZINC, { at: [0, (END + 34) / 2, 0], sides: 16, flute: 0.08 })
    m.cylinder(13, 2, RUBBER)
  })
}

/** The fitting that stays on the tube, with its threaded nose upwards. */
function union(m: Modeller, place: Place): void {
  m.group(place, () => {
    m.hex(44, 20, ZINC, { at: [0, -14, 0], fine: true })
    m.lathe('17,-4 17,2 15.5,4 17,6 15.5,8 17,10 15.5,12 17,14 12,20 10,20', ZINC)
    m.cylinder(10, 2, RUBBER, { at: [0, 19, 0] })
  })
}

function hose(m: Modeller, stage: Stage, bow: number, half: number): void {
  const [foot, top] = [END - half, half - END]
  const [left, reach] = [-half * 0.58, foot - half * 0.55]
  const through: Vec3[] =
    stage === 'open'
      ? [
          [0, foot, 0],
          [-6, foot + 55, 6],
          [left * 0.35, foot + 125, 50],
          [left * 0.8, foot + 70, 105],
          [left, foot - 60, 130],
          [left, reach, 130],
        ]
      : [
          [0, foot, 0],
          [-4, foot + 45, 0],
          [-bow * 0.6, 0, bow * 0.2],
          [-4, top - 45, 0],
          [0, top, 0],
        ]
  const curve = new CatmullRomCurve3(through.map((point) => new Vector3(...point)))
  const sleeve = (from: number, to: number, radius: number, finish: Finish): void =>
    m.rod(
      steps(Math.ceil((to - from) * 24), (s) => curve.getPointAt(from + (to - from) * s)),
      radius,
      finish,
      12,
    )

  hoseEnd(m, { at: [0, -half, 0] })
  hoseEnd(m, stage === 'open' ? { at: [left, reach - END, 130] } : { at: [0, half, 0], turn: UPSIDE_DOWN })
  if (stage === 'done') {
    sleeve(0, 1, RADIUS, plastic('#17181a'))
    sleeve(0.14, 0.24, RADIUS + 1, SAFETY_YELLOW)
    return
  }
  // The cover has chafed through to the wire, and oil weeps below it.
  sleeve(0, 0.42, RADIUS, OLD_COVER)
  sleeve(0.4, 0.62, RADIUS - 1.5, BRAID)
  sleeve(0.6, 1, RADIUS, OLD_COVER)
  sleeve(0.3, 0.41, RADIUS + 0.6, OIL)
  for (const at of [0.45, 0.5, 0.56]) {
    const root = curve.getPointAt(at)
    m.rod([root, root.clone().add(new Vector3(-26, (at - 0.5) * 260, 16))], 0.9, BRAID, 4)
  }
  if (stage === 'open') m.ball(5, OIL, { at: [0, half - 26, 8], scale: [1, 1.7, 1], sides: 8 })
}

/** An upright hose between two unions, at the foot and the top of its `size`. */
export const hoseJoint: Model<PartOf<'zone'>> = ({ m }, { id, at, size }) => {
  const [bow, height] = size ? mm(size) : USUAL
  const half = Math.max(height, END * 4) / 2
  m.fixed('machine', { at: mm(at) }, () => {
    union(m, { at: [0, -half, 0] })
    union(m, { at: [0, half, 0], turn: UPSIDE_DOWN })
  })
  return {
    bounds: boxAround(near(at, -bow / 3), [bow + 40, half * 2, 80]),
    framing: () => ({ centre: near(at, 0, 20), from: [-0.05, 0.25, 1.15], size: [0.6, half / 500 + 0.36] }),
    seat: near(at, 0, half - 13, 26),
    flow: [near(at, 0, -half), near(at, -bow * 0.6), near(at, 0, half)],
    pose: workStages(m, id, { at: mm(at) }, (stage) => hose(m, stage, bow, half)),
  }
}
