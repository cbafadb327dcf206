import type { PartOf } from '@lockstep/step-engine'
import * as F from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { points } from '../../modelling/shapes.ts'
import { type Model, mm, near } from '../rig.ts'
import { capScrew, MACHINED, OIL, PRESS_BLUE, stretchTo, stud, ZINC } from './hardware.ts'
import { dangerLabel, tankLabel } from './labels.ts'
import { FAN_X, fan, motorAndPump } from './pump-set.ts'

const SIZE: Vec3 = [1360, 1130, 880]
const LID = 660
const FRONT = 350
const SHAFT: Vec3 = [0, LID + 240, -130]
const MANIFOLD: Vec3 = [-400, LID + 100, 230]
const DELIVERY = '-260,900,-30 -255,905,60 -170,910,140 -85,860,205 -110,815,230 -180,810,230'

function dripTray(m: Modeller): void {
  const [width, , depth] = SIZE
  m.block([width, 8, depth], F.GALVANISED, [0, 4, 0], 110)
  for (const side of BOTH_SIDES) {
    m.box([width, 70, 12], F.SAFETY_YELLOW, { at: [0, 35, (side * depth) / 2], cut: 200 })
    m.box([12, 70, depth], F.SAFETY_YELLOW, { at: [(side * width) / 2, 35, 0], cut: 200 })
  }
}

function tank(m: Modeller): void {
  m.box([1200, 500, FRONT * 2], PRESS_BLUE, { at: [0, LID - 270, 0], bevel: 22, cut: 80 })
  m.box([1240, 20, FRONT * 2 + 40], PRESS_BLUE, { at: [0, LID - 10, 0], bevel: 4, cut: 70 })
  for (const side of BOTH_SIDES)
    for (const end of BOTH_SIDES) m.box([80, 140, 80], PRESS_BLUE, { at: [side * 520, 78, end * 280], bevel: 6 })
  for (let x = -580; x <= 580; x += 232) m.hex(17, 9, F.STEEL, { at: [x, LID + 4, FRONT + 4] })
  m.group({ at: [-330, 360, FRONT] }, () => {
    m.lathe('150,0 150,10 120,14 60,24 0,26', PRESS_BLUE, { turn: ALONG_Z, sides: 28 })
    stud(m, 30, { at: [0, 0, 25], turn: ALONG_Z })
  })
  m.group({ at: [500, 470, FRONT] }, () => {
    m.box([48, 230, 18], F.ALUMINIUM, { at: [0, 0, 9], bevel: 6 })
    m.block([20, 60, 4], F.plastic('#dfe6e4'), [0, 52, 18])
    m.block([20, 106, 4], F.plastic('#d8921a'), [0, -31, 18])
    for (const y of [-98, 98]) m.hex(18, 8, F.STEEL, { at: [0, y, 21], turn: ALONG_Z })
  })
  m.hex(30, 20, ZINC, { at: [500, 190, FRONT + 8], turn: ALONG_Z })
  m.print(tankLabel(), 300, { at: [30, 540, FRONT + 1] })
  m.print(dangerLabel('oil'), 270, { at: [30, 380, FRONT + 1] })
  m.group({ at: [500, LID, 250] }, () => {
    m.cylinder(26, 50, F.STEEL, { at: [0, 25, 0] })
    m.cylinder(44, 44, F.CHROME, { at: [0, 66, 0], sides: 16, bevel: 10 })
  })
}

/** The return filter, let into the lid, with its clogging indicator. */
function filter(m: Modeller): void {
  m.group({ at: [-480, LID, -170] }, () => {
    m.cylinder(85, 14, F.ALUMINIUM, { at: [0, 7, 0], sides: 20 })
    m.cylinder(62, 130, F.ALUMINIUM, { at: [0, 75, 0], sides: 20, bevel: 6 })
    m.cylinder(70, 26, F.BLACK_PLASTIC, { at: [0, 150, 0], sides: 24, flute: 0.08 })
    m.hex(46, 40, ZINC, { at: [-75, 80, 0], turn: ALONG_X })
    m.cylinder(12, 30, F.plastic('#1c8a45'), { at: [0, 90, 70], turn: ALONG_Z, bevel: 3 })
  })
}

/** A drilled steel block with two solenoid valves. Its ports are on top and at each end. */
function manifold(m: Modeller): void {
  m.group({ at: MANIFOLD }, () => {
    m.box([400, 200, 170], MACHINED, { bevel: 5, cut: 50 })
    m.hex(44, 24, ZINC, { at: [212, 50, 0], turn: ALONG_X })
    for (const y of [-48, 42]) {
      m.group({ at: [-40, y, 112] }, () => {
        m.box([90, 62, 54], F.paint('#23507e'), { bevel: 4 })
        for (const side of BOTH_SIDES) {
          m.cylinder(23, 62, F.BLACK_PLASTIC, { at: [side * 76, 0, 0], turn: ALONG_X, bevel: 4 })
          m.box([28, 28, 26], F.LIGHT_GREY, { at: [side * 72, 0, 32] })
          for (const up of BOTH_SIDES) capScrew(m, [side * 30, up * 19, 28], 4.5)
        }
      })
    }
    for (const side of BOTH_SIDES)
      m.hose(
        `${side * 72 - 40},42,155 ${side * 72 - 50},0,175 ${side * 72 - 40},-48,158 ${side * 60 - 40},-88,140 -40,-95,84`,
        3.5,
        F.RUBBER,
        12,
        5,
      )
    m.hex(26, 14, ZINC, { at: [150, -40, 90], turn: ALONG_Z })
  })
  m.hose(DELIVERY, 16, { ...F.RUBBER, gloss: 0.25 }, 22, 10)
  m.cylinder(60, 0.6, OIL, { at: [-560, 9, 385], scale: [1.4, 1, 0.6], sides: 14 })
}

export const powerPack: Model<PartOf<'actuator'>> = ({ m }, { id, at, size }) => {
  const scale = stretchTo(size, SIZE)
  const blades = m.fixed('machine', { at: mm(at), scale }, () => {
    dripTray(m)
    tank(m)
    filter(m)
    manifold(m)
    m.group({ at: SHAFT }, () => motorAndPump(m, SHAFT[1] - LID))
    return m.moving({ at: [FAN_X, SHAFT[1], SHAFT[2]] }, () => fan(m))
  })
  const path = points(`300,${SHAFT[1]},${SHAFT[2]} -260,${SHAFT[1]},${SHAFT[2]} ${DELIVERY} ${MANIFOLD.join()}`)
  return {
    flow: path.map(([x, y, z]) => near(at, x * scale[0], y * scale[1], z * scale[2])),
    pose({ view }) {
      blades.rotation.x = view.dials.speeds[id] ?? 0
    },
  }
}
