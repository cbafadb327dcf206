import { selector, startButton } from '../parts/controls.ts'
import { lockoutStation, placard } from '../parts/fixtures.ts'
import { gauge } from '../parts/gauge.ts'
import { operator } from '../parts/people/operator.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  gauge,
  selector,
  'start-button': startButton,
  operator,
  placard,
  'lockout-station': lockoutStation,
}
