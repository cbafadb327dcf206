import {
  type FailedTry,
  type Layout,
  ofKind,
  type PartOf,
  type TagWriting,
  type TraineeView,
} from '@lockstep/step-engine'
import { MathUtils, Vector3 } from 'three'
import type { HandState } from '../../hands/hands.ts'
import { HASP_HOLES } from '../../hands/seats.ts'
import { t } from '../../wording.ts'
import { dangerTag, lockLabel } from '../artwork/lockout-labels.ts'
import { LOCKOUT_RED, VINYL_BLUE } from '../modelling/finishes.ts'
import type { Modeller } from '../modelling/modeller.ts'
import { lockHoleOf } from './ball-valve.ts'
import {
  breakerLockoutShape,
  gateValveCoverShape,
  haspShape,
  keyShape,
  padlockShape,
  pryBarShape,
  tagShape,
  tieShape,
} from './device-shapes.ts'
import { boundsOf, type Model, near } from './rig.ts'

type Device = PartOf<'device'>

/** The origin of a part's work plane, which faces +z: a valve's lock hole, or the jam. */
export function seatOf(layout: Layout, id: string): Vector3 {
  const part = layout.parts.find((one) => one.id === id)
  if (part?.kind === 'isolator') return lockHoleOf(part.at)
  return part && 'at' in part ? near(part.at, 0, 0, 72) : new Vector3()
}

const offset = (x: number, y: number): Vector3 => new Vector3(x / 1000, y / 1000, 0)

function holeFor({ model, owner }: Device): Vector3 {
  const { x, y } = HASP_HOLES[model === 'tag' ? 'tag' : owner === 'trainee' ? owner : 'co-worker']
  return offset(x, y)
}

/** Where a device hangs if it is put on this part or hasp. */
function hangingPoint(layout: Layout, view: Pick<TraineeView, 'devices'>, device: Device, on: string): Vector3 {
  const hasp = view.devices[on]
  if (!hasp?.on) return seatOf(layout, on)
  return seatOf(layout, hasp.on).add(offset(hasp.x, hasp.y)).add(holeFor(device))
}

export function letGoPoint(layout: Layout, placing: NonNullable<FailedTry['placing']>): Vector3 {
  const { on, x, y } = placing
  const part = ofKind(layout.parts, 'device').find(({ id }) => id === placing.device)
  return (part ? hangingPoint(layout, placing, part, on) : seatOf(layout, on)).add(offset(x, y))
}

/** The point that a padlock swings about while it is being lined up. */
export function liningUpPoint(layout: Layout, view: TraineeView, { held, liningUp, pose }: HandState): Vector3 | null {
  const lock = ofKind(layout.parts, 'device').find(({ id }) => id === held)
  if (!lock || !liningUp) return null
  const point = hangingPoint(layout, view, lock, liningUp)
  return liningUp in view.devices ? point : point.add(offset(pose.x, pose.y))
}

function shapeOf(m: Modeller, { id, model, owner }: Device): void {
  if (model === 'hasp') haspShape(m, true)
  else if (model === 'padlock') {
    // Turned, so that its shackle passes through a hole that faces the trainee.
    m.group({ turn: [0, -44, 0] }, () =>
      padlockShape(m, owner === 'trainee' ? LOCKOUT_RED : VINYL_BLUE, lockLabel(t(`owners.${owner}`)), true),
    )
  } else if (model === 'tag') {
    tieShape(m, [30, -26, 0])
    m.group({ at: [30, -26, 0], turn: [0, -24, 9] }, () => tagShape(m, dangerTag(id, null), true))
  } else if (model === 'gate-valve-cover') gateValveCoverShape(m)
  else if (model === 'breaker-lockout') breakerLockoutShape(m)
  else pryBarShape(m)
}

export const device: Model<Device> = ({ m, layout }, part) => {
  const { id, model } = part
  const body = m.moving({}, () => shapeOf(m, part))
  const key = model === 'padlock' ? m.moving({ at: [0, -87, 0], turn: [0, -30, 0] }, () => keyShape(m)) : null
  if (key?.parent) body.add(key.parent)
  let written: TagWriting | null = null

  return {
    handle: { object: body, pivot: () => body.position.clone() },
    key: key ? () => boundsOf(key) : undefined,
    pose({ view, hand, eye, ease, played }) {
      const state = view.devices[id]
      if (!state) return
      if (model === 'tag' && state.writing !== written) {
        written = state.writing
        m.atlas.draw(dangerTag(id, written))
      }
      if (key) {
        const drawn = state.keyIn ? 0 : played(id, 'taken', 700)
        key.visible = state.keyIn || drawn > 0
        key.position.y = -drawn * 0.07
      }
      const inHand = hand?.held === id && hand.workPlane !== null
      body.visible = inHand || state.on !== null
      let tilt = 0
      if (hand && inHand && hand.workPlane) {
        body.position.copy(
          liningUpPoint(layout, view, hand) ?? seatOf(layout, hand.workPlane).add(offset(hand.pose.x, hand.pose.y)),
        )
        // Held clear of the part, along the line of sight so that it still covers the spot where it would land.
        if (!hand.liningUp) body.position.lerp(eye, 0.045)
        if (model === 'padlock') tilt = hand.pose.tilt
      } else if (state.on) {
        body.position.copy(hangingPoint(layout, view, part, state.on)).add(offset(state.x, state.y))
        const since = played(id, 'hung', 1100) || played(id, 'clicked', 1100) || played(id, 'held-fast', 1100)
        tilt = Math.sin(since * 15) * (1 - since) * 7
        if (model === 'pry-bar') {
          // With the jam gone, it comes to rest on the lower jaw.
          const fallen = ease(`${id} fall`, view.positions[state.on] === 'free' ? 100 : 0, 130) / 100
          body.position.y -= fallen * 0.056
          tilt = MathUtils.lerp(hand?.pose.pried ?? 0, 40, fallen)
        }
      }
      body.rotation.z = -MathUtils.degToRad(tilt)
    },
  }
}
