import { beltConveyor, infeed } from '../parts/conveyors/conveyor.ts'
import { hoist } from '../parts/conveyors/hoist.ts'
import { pusherJam } from '../parts/conveyors/jam.ts'
import { photoEye } from '../parts/conveyors/photo-eye.ts'
import { beltClamp, blockingPin } from '../parts/conveyors/props.ts'
import { pusher } from '../parts/conveyors/pusher.ts'
import { beltSplice } from '../parts/conveyors/splice.ts'
import { clampSeat, pinHole } from '../parts/conveyors/supports.ts'
import { takeUpWeight } from '../parts/conveyors/take-up.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  'belt-conveyor': beltConveyor,
  infeed,
  pusher,
  'pusher-jam': pusherJam,
  'photo-eye': photoEye,
  'belt-splice': beltSplice,
  'take-up-weight': takeUpWeight,
  hoist,
  'pin-hole': pinHole,
  'clamp-seat': clampSeat,
  'blocking-pin': blockingPin,
  'belt-clamp': beltClamp,
}
