import type { PartOf } from '@lockstep/step-engine'
import { CHROME, SAFETY_YELLOW, SLATE } from '../../modelling/finishes.ts'
import { ALONG_X, BOTH_SIDES, type Modeller, type Place } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { boltCircle } from '../pipes/fittings.ts'
import { type Model, mm, near } from '../rig.ts'
import { couplingShape } from './coupling-shape.ts'
import { MOTOR, MOTOR_BLUE, motorShape } from './motor-shape.ts'
import { turning } from './turning.ts'

/** The length of the caged coupling, between the motor and what it drives. */
const STOOL = 220
const LENGTH = MOTOR.length + STOOL

/** Two flanges with meshed windows between them, about y. */
function stool(m: Modeller): void {
  for (const y of [10, STOOL - 10]) m.cylinder(150, 20, SLATE, { at: [0, y, 0], sides: 24, bevel: 3 })
  boltCircle(m, 8, 130, 16, 12, STOOL - 26)
  for (const turn of [0, 90, 180, 270]) {
    m.group({ at: [0, STOOL / 2, 0], turn: [0, turn, 0] }, () => {
      m.box([22, STOOL - 40, 22], SAFETY_YELLOW, { at: [88, 0, 88] })
      m.wireMesh(170, STOOL - 40, SAFETY_YELLOW, { at: [0, 0, 92] })
    })
  }
}

/** Where its drive end goes, so that the whole fills `size` and stands on the origin. */
function placeOf([width, height, depth]: Vec3, upright: boolean): Place {
  const girth = (upright ? Math.min(width, depth) : Math.min(width, height, depth)) / MOTOR.width
  const length = upright ? height : Math.max(width, depth)
  const scale: Vec3 = [length / LENGTH, girth, girth]
  const stooled = (STOOL * length) / LENGTH
  if (upright) return { at: [0, stooled, 0], turn: [0, 0, -90], scale }
  const [out, up] = [length / 2 - stooled, MOTOR.feet * girth]
  return depth > width ? { at: [0, up, out], turn: [0, -90, 0], scale } : { at: [out, up, 0], scale }
}

/** `at` is the middle of its underside. Level, it drives to the right, or forwards if it is deeper than wide. */
export const motor: Model<PartOf<'actuator'>> = ({ m }, { id, at, lie, size }) => {
  const upright = lie === 'upright'
  const whole = mm(size ?? (upright ? [0.31, 0.76, 0.31] : [0.76, 0.38, 0.31]))
  const shaft = m.fixed('machine', { at: mm(at) }, () =>
    m.fixed('machine', placeOf(whole, upright), () => {
      motorShape(m, MOTOR_BLUE, !upright)
      m.group({ turn: ALONG_X }, () => stool(m))
      if (!upright)
        for (const side of BOTH_SIDES) m.box([20, 60, 60], SLATE, { at: [STOOL - 10, 30 - MOTOR.feet, side * 70] })
      return m.moving({ at: [STOOL / 2, 0, 0], turn: ALONG_X }, () => {
        m.cylinder(21, STOOL + 40, CHROME)
        couplingShape(m)
      })
    }),
  )
  const angleOf = turning(id)
  return {
    flow: [near(at, 0, whole[1] * 0.8), near(at, 0, whole[1] * 0.3)],
    pose(frame) {
      shaft.rotation.y = angleOf(frame)
    },
  }
}
