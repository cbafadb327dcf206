import { BALL_VALVE, ofKind, type PartOf } from '@lockstep/step-engine'
import { BRASS, GALVANISED, metal, plastic, VINYL_BLUE } from '../modelling/finishes.ts'
import { ALONG_X } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { sharedFraming } from './framing.ts'
import {
  blowing,
  leverShape,
  lug,
  OPEN_HOLE,
  PRESSED_STEEL,
  plumeShape,
  releaseLever,
  threadedBody,
  turningRig,
} from './lockout/levers.ts'
import { pipeRun } from './pipework.ts'
import { receiverFraming } from './receiver.ts'
import { boxAround, type Model, mm, near } from './rig.ts'

/** The lock hole, in millimetres from the stem. Its axis runs along the shut lever, so a hasp hangs facing out. */
const HOLE: Vec3 = [-BALL_VALVE.stem.x, -BALL_VALVE.stem.y, 66]

/** Always upright: the engine knows where its pipe is, to tell when a device has been hung on that. */
export const ballValve: Model<PartOf<'isolator'>> = ({ m }, part) => {
  const { id, at } = part
  const handle = m.fixed('fittings', { at: mm(at) }, () => {
    threadedBody(m)
    m.plate('-15,-21,12 34,-21 34,3 12,15,6 -15,15,12', 2, PRESSED_STEEL, { at: [0, 0, 37.5], bevel: 0.4 })
    lug(m, HOLE, -1.6, 36.5)
    return m.moving({}, () => {
      leverShape(m, VINYL_BLUE)
      lug(m, HOLE, 1.6, 44)
    })
  })
  return {
    ...turningRig(part, handle, near(at, 0, 0, 56)),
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
    threadedBody(m)
    return releaseLever(m, plastic('#f4bb0c'), part)
  })
  const plume = m.moving({ at: [x, y - 62, z] }, () => plumeShape(m))
  return {
    ...turningRig(part, handle, near(at, 0, 0, 56 * BLEED_SCALE), blowing(id, plume)),
    bounds: boxAround(near(at, 35, 10, 20), [150, 200, 60]),
    seat: near(at, ...OPEN_HOLE.map((length) => length * BLEED_SCALE)),
    framing: () => (receiver ? receiverFraming(layout, from) : sharedFraming(layout, part)),
  }
}
