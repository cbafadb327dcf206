import { ballValve, bleedValve } from '../parts/ball-valve.ts'
import { device } from '../parts/devices.ts'
import type { Models } from '../parts/rig.ts'

export const MODELS: Models = {
  'ball-valve': ballValve,
  'bleed-valve': bleedValve,
  hasp: device,
  padlock: device,
  tag: device,
  'gate-valve-cover': device,
  'breaker-lockout': device,
  'pry-bar': device,
}
