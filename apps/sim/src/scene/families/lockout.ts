import { ballValve, bleedValve } from '../parts/ball-valve.ts'
import { ballValveLockout, breakerLockout, gateValveCover, hasp } from '../parts/lockout/holders.ts'
import { padlock, tag } from '../parts/lockout/locks.ts'
import { pryBar, spanner } from '../parts/lockout/tools.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  'ball-valve': ballValve,
  'bleed-valve': bleedValve,
  hasp,
  padlock,
  tag,
  'gate-valve-cover': gateValveCover,
  'ball-valve-lockout': ballValveLockout,
  'breaker-lockout': breakerLockout,
  'pry-bar': pryBar,
  spanner,
}
