import { listOf, type PartOf, partName, partsById } from '@lockstep/step-engine'
import { Box3, type Group, MathUtils, Vector3 } from 'three'
import { BOTH_SIDES, FACING_UP, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { type Model, swell } from '../rig.ts'
import { answerOf } from './answers.ts'
import { forearm, head, leg, type Outfit, torso, upperArm } from './figure.ts'
import { type Looks, looksOf } from './looks.ts'
import { bearing, Route, stepAside, turnBetween } from './standing.ts'

const { clamp, lerp, smoothstep } = MathUtils
const STRIDE = 0.55
const METRES_A_SECOND = 1.5
const SHOULDER_HEIGHT = 1.4

function jointed(m: Modeller, outfit: Outfit, looks: Looks) {
  const body = m.moving({}, () => {
    torso(m, outfit, looks)
    m.shadow(900, 760, 0.5, { at: [0, 3, 20], turn: FACING_UP })
    m.shadow(520, 480, 0.6, { at: [0, 4, 30], turn: FACING_UP })
  })
  body.scale.setScalar(looks.stature)
  const limb = (parent: Group, joint: Vec3, build: () => void): Group => {
    const group = m.moving({ at: joint }, build)
    if (group.parent) parent.add(group.parent)
    return group
  }
  const face = limb(body, [0, 1535, 6], () => head(m, outfit, looks))
  const sides = BOTH_SIDES.map((side) => {
    const arm = limb(body, [side * 196, 1398, -4], () => upperArm(m, outfit, side))
    const hand = limb(arm, [0, -290, 0], () => forearm(m, outfit, looks, side))
    return { side, arm, hand, leg: limb(body, [side * 88, 930, 0], () => leg(m, outfit, side)) }
  })
  return { body, face, sides }
}

/** Somebody in this outfit, who goes where the run puts them and answers what they are told. */
export function person(dress: (looks: Looks, name: string) => Outfit): Model<PartOf<'person'>> {
  return ({ m, layout, rigs }, part) => {
    const { id } = part
    const looks = looksOf(layout, part)
    const { body, face, sides } = jointed(m, dress(looks, partName(layout, id)), looks)
    const route = new Route(part)
    const [work = route.atWork.clone().setZ(0)] = listOf(part.standsIn)
      .flatMap((zone) => partsById(layout.parts).get(zone) ?? [])
      .flatMap((zone) => ('at' in zone ? [new Vector3(...zone.at)] : []))
      .sort((a, b) => a.distanceTo(route.atWork) - b.distanceTo(route.atWork))
    const toWork = bearing(route.atWork, work)
    const nearSide = toWork < 0 ? -1 : 1
    // An operator minds the machine side on, with a hand on it if it is a bench. The trades face it, and reach in.
    const minds = part.model === 'operator'
    const workBearing = minds ? nearSide * Math.max(Math.min(Math.abs(toWork), 1.05), Math.abs(toWork) - 1) : toWork
    const leans = minds && work.distanceTo(route.atWork.clone().setY(1)) < 0.95
    const rise = clamp(work.y - SHOULDER_HEIGHT, -0.7, 0.7)

    return {
      bounds: () =>
        body.visible
          ? new Box3().setFromCenterAndSize(body.position.clone().setY(0.95), new Vector3(0.42, 1.75, 0.3))
          : new Box3(),
      framing: ({ positions }) => route.framing(positions[id]),
      pose(frame) {
        const { view, hand: trainee, eye, ease, pace } = frame
        const position = view.positions[id]
        const goal = Route.shareOf(position)
        const gone = pace(`${id} walk`, goal, METRES_A_SECOND / Math.max(1.4, route.length))
        body.visible = position !== 'away'
        if (!body.visible) return

        const closeView = trainee?.chosen === id ? undefined : rigs.get(trainee?.chosen ?? '')?.framing?.(view)
        const aside = closeView ? stepAside(route.pointAt(goal), closeView) : new Vector3()
        aside.set(ease(`${id} x`, aside.x * 100, 140), 0, ease(`${id} z`, aside.z * 100, 140)).divideScalar(100)
        body.position.copy(route.pointAt(gone)).add(aside)

        const answer = answerOf(frame, id)
        const approaching = position === 'approaching'
        const walking = smoothstep(swell(gone) * route.length, 0, 0.45)
        const striding = approaching && gone === goal
        const swing = striding ? 1 : Math.sin((gone * route.length * Math.PI) / STRIDE) * walking
        const attends = trainee?.chosen === id || view.request?.by === id || answer.strength > 0
        const toEye = bearing(body.position, eye)
        let facing = goal === 0 ? workBearing : route.idleBearing
        if (route.isWalk && (gone !== goal || approaching))
          facing = bearing(body.position.clone().sub(aside), gone < goal ? route.clear : route.atWork)
        else if (attends) facing = toEye + clamp(turnBetween(toEye, facing), -0.8, 0.8)
        // The target is kept within half a turn of where they face, so that they turn the shorter way.
        facing = body.rotation.y + turnBetween(body.rotation.y, facing)
        body.rotation.y = MathUtils.degToRad(ease(`${id} turn`, Math.round(MathUtils.radToDeg(facing)), 170))

        const atWork = 1 - smoothstep(gone * Math.max(1, route.length), 0, 0.3)
        const busy = minds ? 0 : (atWork * ease(`${id} busy`, attends ? 0 : 100, 170)) / 100
        const glance = minds || attends ? clamp(turnBetween(workBearing, toEye), -0.22, 0.22) * atWork : 0
        face.rotation.set(
          lerp(0.14 * atWork - busy * rise * 0.6, 0, answer.strength) + answer.nod,
          glance + answer.shake,
          0,
        )
        for (const { side, arm, hand, leg } of sides) {
          leg.rotation.set(side * swing * 0.3, side * 0.16, side * 0.045)
          const resting = leans && side === nearSide ? atWork : 0
          const [forward, out, bend] = answer.bothArms || side === (leans ? -nearSide : -1) ? answer.arm : [0, 0, 0]
          const reach = busy * (0.7 + rise * 0.7 - side * 0.12)
          arm.rotation.set(
            0.08 - side * swing * 0.25 - resting * 0.42 - forward - reach,
            0,
            side * (0.13 + resting * 0.12 + out),
          )
          hand.rotation.set(-0.36 - resting * 0.32 - bend - busy * 0.65, 0, -side * (0.08 + busy * 0.3))
        }
      },
    }
  }
}
