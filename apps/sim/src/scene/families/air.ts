import { blowGun } from '../parts/blow-gun.ts'
import { clamp } from '../parts/clamp.ts'
import { guard } from '../parts/guard.ts'
import { jaws } from '../parts/jaws.ts'
import { receiver } from '../parts/receiver.ts'
import { regulator } from '../parts/regulator.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  regulator,
  receiver,
  clamp,
  'blow-gun': blowGun,
  'clamp-jaws': jaws,
  'mesh-guard': guard,
}
