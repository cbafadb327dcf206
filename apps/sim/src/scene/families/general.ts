import { coverPanel } from '../parts/general/cover-panel.ts'
import { cylinder } from '../parts/general/cylinder.ts'
import { hatch } from '../parts/general/hatch.ts'
import { motor } from '../parts/general/motor.ts'
import { raisedMass } from '../parts/general/raised-mass.ts'
import { vessel } from '../parts/general/vessel.ts'
import { floorArea, jam, workArea } from '../parts/general/zones.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  motor,
  vessel,
  cylinder,
  'raised-mass': raisedMass,
  hatch,
  'cover-panel': coverPanel,
  jam,
  'work-area': workArea,
  'floor-area': floorArea,
}
