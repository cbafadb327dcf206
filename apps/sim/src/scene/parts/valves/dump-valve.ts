import type { PartOf } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/valves.json'
import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import {
  BLACK_PLASTIC,
  BLACK_STEEL,
  BRASS,
  LOCKOUT_RED,
  metal,
  SAFETY_YELLOW,
  STEEL,
  WHITE,
} from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { blowing, lug, PRESSED_STEEL, plumeShape, turningRig } from '../lockout/levers.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { placeOf, pointOn, riseTo } from './flanged.ts'

const HOLE: Vec3 = [0, -52, 66]
/** Beyond this many millimetres from the wall, it hangs on its pipe and not on a bracket. */
const BRACKET_REACH = 260

/** A lockable air valve: shut, it blocks the supply and lets out what is downstream. Its ports are 66 mm from its centre. */
export const dumpValve: Model<PartOf<'isolator'>> = ({ m }, part) => {
  const { id, at } = part
  const level = part.lie === 'level'
  const toWall = mm(at)[2]
  const plume = m.fixed('fittings', placeOf(part), () => {
    m.box([level ? 76 : 104, 104, 62], SAFETY_YELLOW, { bevel: 6, cut: 30 })
    for (const side of BOTH_SIDES) {
      m.hex(42, 14, STEEL, { at: [0, side * 59, 0], fine: true })
      m.cylinder(17.6, 5, WHITE, { at: [0, side * 68, 0], sides: 16 })
    }
    // The silencer keeps to the back, clear of whatever hangs from the lock hole.
    return m.fixed('fittings', { at: [level ? -38 : -52, 0, -8], turn: [0, 0, -90] }, () => {
      m.hex(28, 12, BRASS, { at: [0, -6, 0], fine: true })
      m.cylinder(16, 58, metal('#ad7d45', 1, 1, 0.4), { at: [0, -41, 0], sides: 24, flute: 0.1, bevel: 2 })
      m.cylinder(17, 6, BLACK_PLASTIC, { at: [0, -72, 0], sides: 16, bevel: 1.5 })
      return m.moving({ at: [0, -40, 0] }, () => plumeShape(m))
    })
  })
  const handle = m.fixed('fittings', { at: mm(at) }, () => {
    if (toWall < BRACKET_REACH) {
      m.box([50, 60, toWall - 30], PRESSED_STEEL, { at: [0, 0, -15 - toWall / 2], bevel: 2 })
      m.box([110, 70, 5], PRESSED_STEEL, { at: [0, 0, 2.5 - toWall], bevel: 1.5 })
    }
    m.plate('-54,46,6 54,46,6 54,-40,6 14,-66,6 -14,-66,6 -54,-40,6', 3, BLACK_STEEL, { at: [0, 0, 33], bevel: 0.5 })
    for (const side of BOTH_SIDES) m.hex(7, 3, STEEL, { at: [side * 47, -33, 36], turn: ALONG_Z })
    // The handle points along the pipe to supply, and a quarter turn clockwise from there to exhaust.
    m.print(banner(level ? words.exhaust : words.supply, 130, 30, level ? INK.red : INK.green), 52, {
      at: [0, 38, 34.9],
    })
    m.print(banner(level ? words.supply : words.exhaust, 130, 30, level ? INK.green : INK.red), 52, {
      at: [level ? -46 : 46, 4, 34.9],
      turn: [0, 0, level ? 90 : -90],
    })
    lug(m, HOLE, -1.6, 34)
    return m.moving({}, () => {
      m.cylinder(27, 12, LOCKOUT_RED, { at: [0, 0, 42], turn: ALONG_Z, sides: 24, bevel: 2 })
      m.box([24, 64, 3], PRESSED_STEEL, { at: [0, -32, 43], bevel: 1 })
      lug(m, HOLE, 1.6, 42)
      m.group({ turn: [0, 0, level ? 90 : 0] }, () => {
        m.plate('-34,-12,8 22,-12,3 38,0,3 22,12,3 -34,12,8', 24, LOCKOUT_RED, { at: [0, 0, 58], bevel: 4 })
        m.cylinder(2, 40, WHITE, { at: [8, 0, 69], turn: ALONG_X, sides: 6 })
      })
    })
  })
  return {
    ...turningRig(part, handle, near(at, 0, 0, 60), blowing(id, plume)),
    bounds: boxAround(near(at, 0, 0, 20), [140, 150, 110]),
    seat: near(at, ...HOLE),
    framing: () => ({ centre: near(at, 0, -125, 60), from: [-0.3, riseTo(at) + 0.1, 0.75], size: [0.36, 0.44] }),
    flow: BOTH_SIDES.map((end) => pointOn(part, 0, end * 66, 0)),
  }
}
