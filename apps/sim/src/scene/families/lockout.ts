import { ballValve, bleedValve } from '../parts/ball-valve.ts'
import { breakerLockoutShape, gateValveCoverShape, haspShape } from '../parts/device-shapes.ts'
import { carriedDevice } from '../parts/devices.ts'
import { padlock, tag } from '../parts/lockout/locks.ts'
import { pryBar } from '../parts/lockout/tools.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  'ball-valve': ballValve,
  'bleed-valve': bleedValve,
  hasp: carriedDevice((m) => haspShape(m, true)),
  padlock,
  tag,
  'gate-valve-cover': carriedDevice(gateValveCoverShape),
  'breaker-lockout': carriedDevice(breakerLockoutShape),
  'pry-bar': pryBar,
}
