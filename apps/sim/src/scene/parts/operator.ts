import type { PartOf } from '@lockstep/step-engine'
import { Box3, type Group, MathUtils, Vector3 } from 'three'
import { BOTH_SIDES, FACING_UP } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { forearm, head, leg, torso, upperArm } from './figure.ts'
import { type Model, swell } from './rig.ts'

const { lerp, smoothstep } = MathUtils
const STRIDE = 0.42

export const operator: Model<PartOf<'person'>> = ({ m }, { id, at, clearAt }) => {
  const body = m.moving({}, () => {
    torso(m)
    m.shadow(900, 760, 0.5, { at: [0, 3, 20], turn: FACING_UP })
    m.shadow(520, 480, 0.6, { at: [0, 4, 30], turn: FACING_UP })
  })
  const limb = (parent: Group, joint: Vec3, build: () => void): Group => {
    const group = m.moving({ at: joint }, build)
    if (group.parent) parent.add(group.parent)
    return group
  }
  const face = limb(body, [0, 1535, 6], () => head(m))
  const sides = BOTH_SIDES.map((side) => {
    const arm = limb(body, [side * 196, 1398, -4], () => upperArm(m))
    return {
      side,
      arm,
      hand: limb(arm, [0, -290, 0], () => forearm(m, side)),
      leg: limb(body, [side * 88, 930, 0], () => leg(m)),
    }
  })
  const [near, clear] = [new Vector3(...at), new Vector3(...clearAt)]
  const way = clear.clone().sub(near)

  return {
    bounds: () => new Box3().setFromCenterAndSize(body.position.clone().setY(0.95), new Vector3(0.42, 1.75, 0.3)),
    framing: () => ({ centre: near.clone().lerp(clear, 0.3).setY(1.32), from: [0.9, 0.26, 2.3], size: [1.45, 1.2] }),
    pose({ view, ease, played }) {
      const gone = ease(`${id} walk`, view.positions[id] === 'clear' ? 100 : 0, 420) / 100
      const walking = smoothstep(swell(gone), 0, 0.5)
      const swing = Math.sin((gone * way.length() * Math.PI) / STRIDE) * walking
      const answer = played(id, 'answers-lockout', 1700) || played(id, 'answers-restart', 1700)
      const wave = smoothstep(swell(answer), 0, 0.6)
      body.position.copy(near).addScaledVector(way, gone)
      body.rotation.y = lerp(1.05, 0.6, gone)
      face.rotation.set(
        lerp(0.14, 0, Math.max(gone, wave)) + Math.sin(answer * 13) * 0.1 * wave,
        lerp(-0.22, -0.3, wave),
        0,
      )
      for (const { side, arm, hand, leg } of sides) {
        leg.rotation.set(side * swing * 0.3, side * 0.16, side * 0.045)
        // By the machine, one hand rests on its table; the other waves an answer.
        const resting = side > 0 ? 1 - smoothstep(gone, 0, 0.3) : 0
        const raised = side < 0 ? wave : 0
        arm.rotation.set(
          0.08 - side * swing * 0.25 - resting * 0.42 - raised * 0.6,
          0,
          side * (0.13 + resting * 0.12 + raised * 0.2),
        )
        hand.rotation.set(-0.36 - resting * 0.32 - raised * 1.75, 0, -side * 0.08)
      }
    },
  }
}
