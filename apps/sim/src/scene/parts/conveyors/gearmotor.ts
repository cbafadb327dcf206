import { ALUMINIUM, BLACK_PLASTIC, BLACK_STEEL, paint, SAFETY_YELLOW, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'

const CASING = paint('#7f8f99', 0.4)
const AXIS = -150

/** From the drive shaft at the gearbox's back, to the underside of the terminal box where the cable comes in. */
export const GLAND: Vec3 = [-330, AXIS - 62, 250]

/** A shaft-mounted bevel gearbox with its motor lying to the left, about the shaft where it leaves the frame. */
export function gearmotor(m: Modeller): void {
  m.plate('-105,95,50 105,95,70 105,-265,30 -125,-265,14 -125,-40,30', 190, CASING, { at: [0, 0, 115], bevel: 9 })
  m.cylinder(74, 16, CASING, { at: [0, 0, 214], turn: ALONG_Z, sides: 20, bevel: 4 })
  // The shaft's end is capped, as anything that turns within reach must be.
  m.cylinder(46, 44, SAFETY_YELLOW, { at: [0, 0, 240], turn: ALONG_Z, sides: 16, bevel: 9 })
  for (const x of [-80, 70]) for (const y of [-232, -92]) m.hex(17, 10, STEEL, { at: [x, y, 213], turn: ALONG_Z })
  m.block([96, 56, 2], ALUMINIUM, [-5, -162, 211])
  for (const y of [-148, -162, -176]) m.block([76, 4, 1], BLACK_STEEL, [-5, y, 212.5])
  m.cylinder(8, 24, BLACK_PLASTIC, { at: [-30, 104, 115], sides: 8, bevel: 2 })
  m.group({ at: [0, AXIS, 125] }, () => {
    m.cylinder(118, 26, CASING, { at: [-138, 0, 0], turn: ALONG_X, sides: 22, bevel: 4 })
    m.cylinder(112, 300, CASING, { at: [-305, 0, 0], turn: ALONG_X, sides: 56, flute: 0.16 })
    m.lathe('0,-130 80,-130 108,-112 116,-80 116,0 104,0', CASING, { at: [-455, 0, 0], turn: ALONG_X, sides: 22 })
    m.cylinder(78, 3, BLACK_PLASTIC, { at: [-586, 0, 0], turn: ALONG_X, sides: 16 })
    m.box([130, 110, 56], CASING, { at: [-330, 0, 125], bevel: 9 })
    for (const x of BOTH_SIDES)
      for (const y of BOTH_SIDES) m.hex(9, 5, STEEL, { at: [-330 + x * 48, y * 38, 155], turn: ALONG_Z })
    m.hex(32, 22, BLACK_PLASTIC, { at: [-330, -64, 125] })
  })
}
