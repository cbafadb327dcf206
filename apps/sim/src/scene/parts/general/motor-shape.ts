import { BLACK_STEEL, type Finish, paint, RUBBER, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { boltCircle } from '../pipes/fittings.ts'

export const MOTOR_BLUE = paint('#23598f', 0.35)
/** A 160 frame, in millimetres: its length, its width over the fins, and how far its feet are below its shaft. */
export const MOTOR = { length: 540, width: 310, feet: 160 } as const

const FINS = 28

function frame(m: Modeller, finish: Finish): void {
  m.lathe('132,-400 132,-280 132,-160 132,-50', finish, { sides: 20 })
  for (let i = 0; i < FINS; i++)
    m.group({ turn: [0, (i * 360) / FINS, 0] }, () => m.block([6, 330, 28], finish, [0, -222, 141], 120))
  m.lathe('132,-56 148,-56 148,-36 138,-28 84,-14 62,-12 58,0 26,0', finish, { sides: 28 })
  boltCircle(m, 4, 122, 16, 14, -22)
  m.lathe('0,-532 112,-532 116,-540 136,-532 152,-508 156,-480 156,-392 150,-390 130,-390', finish, { sides: 28 })
  for (const radius of [30, 55, 80, 105]) m.lathe(`${radius - 16},-533 ${radius},-533`, RUBBER, { sides: 20 })
}

function terminalBox(m: Modeller, finish: Finish): void {
  m.box([130, 76, 130], finish, { at: [-170, 172, 0], bevel: 8 })
  m.box([142, 16, 142], finish, { at: [-170, 214, 0], bevel: 5 })
  for (const x of BOTH_SIDES) for (const z of BOTH_SIDES) m.hex(11, 6, STEEL, { at: [x * 54 - 170, 224, z * 54] })
}

function feet(m: Modeller, finish: Finish): void {
  for (const side of BOTH_SIDES) {
    m.box([310, 20, 70], finish, { at: [-220, 10 - MOTOR.feet, side * 125], bevel: 4 })
    for (const x of [-100, -340]) {
      m.box([56, 70, 44], finish, { at: [x + (x < -200 ? 46 : -46), -112, side * 108], bevel: 6 })
      m.hex(22, 14, STEEL, { at: [x, 27 - MOTOR.feet, side * 138] })
    }
  }
  m.hose('-320,150,0 -342,178,0 -320,204,0 -298,178,0 -320,150,0', 6, BLACK_STEEL, 12, 6)
}

/** A finned motor along x. Its drive end is at the origin, with its fan cowl to the left and terminal box on top. */
export function motorShape(m: Modeller, finish: Finish, footed: boolean): void {
  m.group({ turn: ALONG_X }, () => frame(m, finish))
  terminalBox(m, finish)
  if (footed) feet(m, finish)
}
