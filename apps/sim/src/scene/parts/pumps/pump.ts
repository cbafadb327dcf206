import type { PartOf } from '@lockstep/step-engine'
import { machinePlate } from '../../artwork/signs.ts'
import * as F from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { steps } from '../../modelling/shapes.ts'
import { MOTOR, MOTOR_BLUE, motorShape } from '../general/motor-shape.ts'
import { boltCircle, flange } from '../pipes/fittings.ts'
import { type Model, mm, near } from '../rig.ts'
import { guardHood } from './coupling.ts'
import { CASING, guardOf, PUMP } from './plan.ts'
import { coverHalf } from './seal.ts'

const CONCRETE = F.matt('#b3b0a7', 0.9)
const MOTOR_FACE = -125
const CHANNEL = 90

/** A channel baseplate, grouted on a plinth that has a ledge in front to put things down on. */
function base(m: Modeller): void {
  const plinth = PUMP.shaft + PUMP.base - CHANNEL
  m.box([1440, plinth, 700], CONCRETE, { at: [-10, plinth / 2 - PUMP.shaft, 90], bevel: 18, cut: 70 })
  m.box([1340, 12, 370], F.SLATE, { at: [-10, PUMP.base - 6, 0], cut: 45 })
  m.block([1330, CHANNEL, 320], F.SLATE, [-10, PUMP.base - CHANNEL / 2 - 2, 0], 120)
  m.box([1340, 10, 410], F.SLATE, { at: [-10, PUMP.base - CHANNEL + 5, 0], bevel: 2 })
  for (const x of [-620, 0, 600]) {
    for (const side of BOTH_SIDES) {
      m.hex(24, 14, F.STEEL, { at: [x, PUMP.base - CHANNEL + 17, side * 184] })
      m.cylinder(7, 30, F.STEEL, { at: [x, PUMP.base - CHANNEL + 22, side * 184], sides: 6 })
      m.block([8, CHANNEL - 20, 24], F.SLATE, [x + 40, PUMP.base - CHANNEL / 2, side * 172])
    }
  }
  for (const x of [-100, -340])
    m.box([70, -PUMP.base - MOTOR.feet, 330], F.SLATE, { at: [MOTOR_FACE + x, (PUMP.base - MOTOR.feet) / 2, 0] })
}

function bearingFrame(m: Modeller): void {
  m.group({ turn: ALONG_X }, () => {
    m.lathe('22,122 50,122 54,128 74,128 74,146 64,150 66,230 72,300 92,312 92,334 0,334', CASING, { sides: 24 })
    boltCircle(m, 4, 63, 11, 10, 124)
    boltCircle(m, 6, 81, 12, 12, 308)
  })
  m.box([120, 60, 96], CASING, { at: [225, -62, 0], bevel: 14 })
  m.plate('-45,-85 45,-85 75,-188 -75,-188', 14, CASING, { at: [190, 0, 0], turn: [0, 90, 0], bevel: 2 })
  m.box([80, 14, 190], CASING, { at: [200, PUMP.base + 7, 0] })
  for (const side of BOTH_SIDES) m.hex(19, 12, F.STEEL, { at: [218, PUMP.base + 20, side * 72] })
  // The oil's sight glass, and the breather that it is filled through.
  m.hex(34, 16, F.BRASS, { at: [235, -52, 54], turn: ALONG_Z, fine: true })
  m.cylinder(12, 3, F.enamel('#c9861b'), { at: [235, -52, 62], turn: ALONG_Z })
  m.lathe('8,60 8,86 16,88 16,100 0,104', F.BRASS, { at: [200, 0, 0] })
}

/** A scroll that swells as it winds round to the discharge. */
function volute(m: Modeller): void {
  const { x, y } = PUMP.discharge
  m.group({ turn: ALONG_X }, () =>
    m.lathe(`0,522 140,522 140,540 128,546 128,616 112,634 66,650 44,672 36,${PUMP.suction - 34}`, CASING, {
      sides: 28,
    }),
  )
  const scroll = steps(20, (s): Vec3 => {
    const [angle, radius] = [0.5 + s * 5.2, 112 + s * 22]
    return [x, radius * Math.cos(angle), -radius * Math.sin(angle)]
  })
  m.hose([...scroll, [x, 160, 28], [x, 200, 4], [x, y - 30, 0]], (s) => 30 + 18 * Math.sin(s * 2.7), CASING, 36, 12)
  flange(m, 30, CASING, { at: [x, y, 0] })
  flange(m, 30, CASING, { at: [PUMP.suction, 0, 0], turn: ALONG_X })
  for (const side of BOTH_SIDES) {
    m.box([70, 100, 26], CASING, { at: [x, PUMP.base + 56, side * 92], bevel: 6 })
    m.box([110, 18, 76], CASING, { at: [x, PUMP.base + 9, side * 122], bevel: 4 })
    for (const along of BOTH_SIDES) m.hex(19, 12, F.STEEL, { at: [x + along * 34, PUMP.base + 24, side * 140] })
  }
}

/** An end-suction pump and its motor. It draws a fixed guard and cover where the scenario has none to take off. */
export const pump: Model<PartOf<'actuator'>> = ({ m, layout }, { id, at }) => {
  const shaft = near(at, 0, PUMP.shaft).toArray()
  m.fixed('machine', { at: mm(shaft) }, () => {
    base(m)
    m.group({ at: [MOTOR_FACE, 0, 0] }, () => {
      motorShape(m, MOTOR_BLUE, true)
      m.box([310, 72, 14], F.ALUMINIUM, { at: [-222, 28, 153], turn: [-10, 0, 0], bevel: 2 })
      m.print(machinePlate(id, layout.words.machine), 300, { at: [-222, 29.4, 161], turn: [-10, 0, 0] })
    })
    m.cylinder(21, 250, F.CHROME, { turn: ALONG_X })
    bearingFrame(m)
    volute(m)
    if (!guardOf(layout, id, 'coupling-guard')) guardHood(m)
    m.group({ at: [PUMP.seal, 0, 0] }, () => {
      coverHalf(m, 'back')
      if (!guardOf(layout, id, 'casing-cover')) coverHalf(m, 'front')
    })
  })
  const { x, y } = PUMP.discharge
  return { flow: [near(shaft, -295, 200), near(shaft, -295), near(shaft, x), near(shaft, x, y)] }
}
