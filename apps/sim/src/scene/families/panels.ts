import { emergencyStop, handOffAuto, horn, lamp, raiseKey, strokeButton } from '../parts/panels/buttons.ts'
import { override } from '../parts/panels/override.ts'
import { groupLog, workOrder } from '../parts/panels/paperwork.ts'
import { thermometer } from '../parts/panels/thermometer.ts'
import { wallSwitch } from '../parts/panels/wall-switch.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  'hand-off-auto': handOffAuto,
  'e-stop': emergencyStop,
  override,
  'stroke-button': strokeButton,
  horn,
  'raise-key': raiseKey,
  'wall-switch': wallSwitch,
  lamp,
  thermometer,
  'work-order': workOrder,
  'group-log': groupLog,
}
