import { accumulator } from '../parts/presses/accumulator.ts'
import { blockSeat } from '../parts/presses/block-seat.ts'
import { creepScale } from '../parts/presses/creep-scale.ts'
import { dieSpace } from '../parts/presses/die-space.ts'
import { hoseJoint } from '../parts/presses/hose-joint.ts'
import { limitSwitch } from '../parts/presses/limit-switch.ts'
import { powerPack } from '../parts/presses/power-pack.ts'
import { press } from '../parts/presses/press.ts'
import { ram } from '../parts/presses/ram.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  press,
  ram,
  'power-pack': powerPack,
  accumulator,
  'die-space': dieSpace,
  'hose-joint': hoseJoint,
  'limit-switch': limitSwitch,
  'creep-scale': creepScale,
  'block-seat': blockSeat,
}
