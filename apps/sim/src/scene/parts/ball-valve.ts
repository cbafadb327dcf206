import { BALL_VALVE, ofKind, type PartOf, SHUT } from '@lockstep/step-engine'
import { type Group, MathUtils, type Vector3 } from 'three'
import {
  BRASS,
  CAST_BRASS,
  CHROME,
  type Finish,
  GALVANISED,
  matt,
  metal,
  plastic,
  STEEL,
  VINYL_BLUE,
  WHITE,
} from '../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { steps } from '../modelling/shapes.ts'
import { sharedFraming } from './framing.ts'
import { pipeRun } from './pipework.ts'
import { receiverFraming } from './receiver.ts'
import { boxAround, type Frame, type Model, mm, near, type Rig } from './rig.ts'

const PRESSED_STEEL = metal('#8b929a', 0.75, 0.5, 0.7)
const LUG = metal('#b9bec3', 0.9, 0.3, 0.35)
/** The lock hole, in millimetres from the stem. Its axis runs along the shut lever, so a hasp hangs facing out. */
const HOLE: Vec3 = [-BALL_VALVE.stem.x, -BALL_VALVE.stem.y, 66]

function body(m: Modeller): void {
  m.lathe('18,-32 21,-26 24.5,-19 26.3,-10 27,0 26.2,8 25.4,12', CAST_BRASS, { sides: 24 })
  m.lathe('24.5,12 24.5,13.5 27,13.5 27.6,14.5 27.6,19 26,21 21,26 19,31', BRASS, { sides: 24 })
  for (const side of BOTH_SIDES) {
    m.hex(41, 20, BRASS, { at: [0, side * 39, 0], turn: [0, 13, 0], fine: true })
    const end = { turn: [0, 0, side < 0 ? 180 : 0], sides: 16 } as const
    m.lathe('17.8,49 17.6,52 16,53.5', WHITE, end)
    m.lathe(
      steps(8, (share, i): Vec3 => [17.3 - (i % 2) * 1.2, 53 + share * 9.5, 0]),
      STEEL,
      end,
    )
  }
  m.cylinder(12.5, 20, CAST_BRASS, { at: [0, 0, 28], turn: ALONG_Z, sides: 16, bevel: 1 })
  m.hex(18, 5, BRASS, { at: [0, 0, 41], turn: ALONG_Z })
}

/** An upturned lug with a lock hole. The body's and the lever's line up only when the valve is shut. */
function lug(m: Modeller, offset: number, from: number): void {
  const [x, y, z] = HOLE
  m.plate(`${from},-12 ${z + 12},-12,12 ${z + 12},12,12 ${from},12`, 2.6, LUG, {
    at: [x + offset, y, 0],
    turn: [0, -90, 0],
    holes: `${z},0,7`,
    bevel: 0.5,
    curves: 7,
  })
}

function lever(m: Modeller, grip: Finish, lockable: boolean): Group {
  return m.moving({}, () => {
    m.plate('-14,-13,12 16,-13,6 24,-10.5 52,-10.5 52,10.5 24,10.5 16,13,6 -14,13,12', 3, PRESSED_STEEL, {
      at: [0, 0, 45.5],
      bevel: 0.5,
    })
    if (lockable) lug(m, 1.6, 44)
    m.box([17.5, 21, 3], PRESSED_STEEL, { at: [58, 0, 50.8], turn: [0, -41, 0], bevel: 0.5 })
    m.box([17, 21, 3], PRESSED_STEEL, { at: [72, 0, 56.3], bevel: 0.5 })
    m.plate('72,-12,2 168,-12.5,12 168,12.5,12 72,12,2', 8, grip, { at: [0, 0, 56.3], bevel: 2.5, curves: 5 })
    m.cylinder(9.5, 1.4, STEEL, { at: [0, 0, 47.7], turn: ALONG_Z, sides: 16 })
    m.hex(13, 6.5, CHROME, { at: [0, 0, 51.5], turn: ALONG_Z, fine: true })
    m.cylinder(4, 5, BRASS, { at: [0, 0, 55], turn: ALONG_Z, bevel: 0.8 })
  })
}

function leverRig(id: string, handle: Group, pivot: Vector3): Pick<Rig, 'handle' | 'pose'> {
  return {
    handle: { object: handle, pivot: () => pivot },
    pose({ view, hand, ease, played }: Frame) {
      const angle = ease(`${id} lever`, view.angles[id] ?? 0, hand?.gripping === id ? 25 : 70)
      const rattle = Math.abs(Math.sin(played(id, 'held-fast', 520) * Math.PI * 3)) * 2.5
      handle.rotation.z = MathUtils.degToRad(SHUT - angle + rattle)
    },
  }
}

export const ballValve: Model<PartOf<'isolator'>> = ({ m }, { id, at }) => {
  const handle = m.fixed('fittings', { at: mm(at) }, () => {
    body(m)
    m.plate('-15,-21,12 34,-21 34,3 12,15,6 -15,15,12', 2, PRESSED_STEEL, { at: [0, 0, 37.5], bevel: 0.4 })
    lug(m, -1.6, 36.5)
    return lever(m, VINYL_BLUE, true)
  })
  return {
    ...leverRig(id, handle, near(at, 0, 0, 56)),
    bounds: boxAround(near(at, 50, 10, 30), [240, 320, 90]),
    pin: () => near(at, 0, -75, 20),
    seat: near(at, ...HOLE),
    // From the left, where the lock hole can be seen into.
    framing: ({ devices }) => {
      // Once the handle is held shut, the view drops to what hangs below it.
      const secured = Object.values(devices).some(({ on, seated }) => on === id && seated)
      return {
        centre: near(at, 50, secured ? -112 : 18, 60),
        from: [-0.42, 0.05, 0.7],
        size: [0.32, secured ? 0.365 : 0.335],
      }
    },
    flow: [near(at), near(at, 0, -62)],
  }
}

const BLEED_SCALE = 0.66

/** Its inlet is 40 mm above its centre. It brings its own pipe from a receiver, and from nothing else. */
export const bleedValve: Model<PartOf<'release'>> = ({ m, layout }, part) => {
  const { id, at, from } = part
  const receiver = ofKind(layout.parts, 'store').find((store) => store.id === from && store.model === 'receiver')
  const [x, y, z] = mm(at)
  m.fixed('fittings', {}, () => {
    if (receiver) {
      const [storeX, storeY] = mm(receiver.at)
      pipeRun(
        m,
        [
          [storeX + 275, storeY, z],
          [x, storeY, z],
          [x, y + 38, z],
        ],
        11,
        GALVANISED,
      )
      m.hex(28, 14, BRASS, { at: [storeX + 292, storeY, z], turn: ALONG_X, fine: true })
    }
    m.hex(23, 9, BRASS, { at: [x, y - 44, z], fine: true })
    m.lathe('0,-42 6.5,-41 10.8,-4', metal('#ad7d45', 1, 1, 0.4), { at: [x, y - 44, z] })
  })
  const handle = m.fixed('fittings', { at: mm(at), scale: BLEED_SCALE }, () => {
    body(m)
    return lever(m, plastic('#f4bb0c'), false)
  })
  const plume = m.moving({ at: [x, y - 62, z] }, () => {
    for (const spread of [22, 38, 58])
      m.lathe(`0,-150 ${spread * 0.8},-128 ${spread},-92 ${spread * 0.6},-36 8,0`, matt('#ffffff', 0.05), {
        surface: 'glass',
      })
  })
  const rig = leverRig(id, handle, near(at, 0, 0, 56 * BLEED_SCALE))
  return {
    ...rig,
    pose(frame) {
      rig.pose?.(frame)
      const flow = frame.view.dials.flows[id] ?? 0
      plume.visible = flow > 0
      plume.scale.setScalar(Math.sqrt(flow) || 1)
    },
    bounds: boxAround(near(at, 35, 10, 20), [150, 200, 60]),
    seat: near(at, 0, -22, 46),
    framing: () => (receiver ? receiverFraming(layout, from) : sharedFraming(layout, part)),
  }
}
