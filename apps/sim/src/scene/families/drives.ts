import { drive } from '../parts/drives/cabinet.ts'
import { panelDoor } from '../parts/drives/door.ts'
import { display } from '../parts/drives/keypad.ts'
import { meter } from '../parts/drives/meter.ts'
import { provingUnit } from '../parts/drives/proving-unit.ts'
import { terminals, testPoint } from '../parts/drives/terminals.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  drive,
  display,
  'panel-door': panelDoor,
  terminals,
  'three-phase': testPoint,
  'single-phase': testPoint,
  'dc-bus': testPoint,
  'proving-unit': provingUnit,
  meter,
}
