import * as F from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { capScrew, stud, ZINC } from './hardware.ts'

const MOTOR_GREY = F.paint('#7f8f98', 0.35)
const RADIUS = 170
/** Along the shaft from the motor's flange. */
export const FAN_X = 545

function motor(m: Modeller, height: number): void {
  m.lathe('0,0 200,0 200,22 150,26 168,60 168,440 150,480 30,484 30,560', MOTOR_GREY, { turn: ALONG_X, sides: 24 })
  for (let turn = -135; turn <= 135; turn += 15)
    m.group({ turn: [turn, 0, 0] }, () => m.block([370, 30, 7], MOTOR_GREY, [255, RADIUS + 10, 0], 190))
  m.box([170, 90, 170], MOTOR_GREY, { at: [220, RADIUS + 40, 0], bevel: 10 })
  m.box([180, 14, 180], MOTOR_GREY, { at: [220, RADIUS + 86, 0], bevel: 5 })
  m.box([120, 64, 3], F.ALUMINIUM, { at: [260, 0, RADIUS + 27], bevel: 1 })
  for (const side of BOTH_SIDES) {
    m.box([340, height - 130, 50], MOTOR_GREY, { at: [255, -(height + 130) / 2, side * 110], bevel: 6 })
    m.box([380, 20, 90], MOTOR_GREY, { at: [255, 10 - height, side * 150] })
    for (const x of [100, 410]) stud(m, 24, { at: [x, 20 - height, side * 168] })
  }
}

/** Mesh on hoops, so that the fan can be seen to stop. */
function cowl(m: Modeller): void {
  for (const x of [470, 610])
    m.lathe('184,-12 196,-12 196,12 184,12 184,-12', MOTOR_GREY, { at: [x, 0, 0], turn: ALONG_X, sides: 24 })
  for (let turn = 0; turn < 360; turn += 22.5)
    m.group({ turn: [turn, 0, 0] }, () => m.wireMesh(130, 76, F.BLACK_PLASTIC, { at: [540, 0, 188] }))
  m.cylinder(190, 4, MOTOR_GREY, { at: [620, 0, 0], turn: ALONG_X, sides: 24 })
}

function pump(m: Modeller, height: number): void {
  m.lathe('200,0 200,-18 150,-24 105,-140 120,-144 120,-160 0,-160', F.ALUMINIUM, { turn: ALONG_X, sides: 24 })
  m.box([200, 180, 170], F.paint('#25292d'), { at: [-260, 0, 0], bevel: 26, cut: 60 })
  m.cylinder(66, 30, F.paint('#25292d'), { at: [-370, 0, 0], turn: ALONG_X, sides: 16, bevel: 6 })
  m.box([90, 50, 60], F.BLACK_STEEL, { at: [-260, 112, 0], bevel: 4 })
  m.hex(22, 40, ZINC, { at: [-320, 112, 0], turn: ALONG_X })
  m.hex(46, 30, ZINC, { at: [-260, 0, 98], turn: ALONG_Z })
  for (const x of [-320, -200]) for (const y of [-50, 50]) capScrew(m, [x, y, 86], 7)
  m.cylinder(34, height - 90, F.STEEL, { at: [-260, -(height + 90) / 2, 0] })
  m.cylinder(60, 14, F.STEEL, { at: [-260, 7 - height, 0], sides: 16, bevel: 2 })
}

/** A motor and the pump on its flange, about their shaft, which is `height` above what they stand on. */
export function motorAndPump(m: Modeller, height: number): void {
  motor(m, height)
  cowl(m)
  pump(m, height)
}

export function fan(m: Modeller): void {
  m.cylinder(50, 70, F.SAFETY_YELLOW, { turn: ALONG_X })
  for (let turn = 0; turn < 360; turn += 60)
    m.group({ turn: [turn, 0, 0] }, () => m.box([90, 130, 8], F.SAFETY_YELLOW, { at: [0, 108, 0] }))
}
