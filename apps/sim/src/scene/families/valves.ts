import type { Models } from '../parts/rig.ts'
import { dumpValve } from '../parts/valves/dump-valve.ts'
import { checkValve, gateValve, plainBallValve } from '../parts/valves/process-valves.ts'
import { drainValve, gasValve, oilBleed, ventValve } from '../parts/valves/releases.ts'

export const MODELS: Models = {
  'plain-ball-valve': plainBallValve,
  'gate-valve': gateValve,
  'dump-valve': dumpValve,
  'check-valve': checkValve,
  'drain-valve': drainValve,
  'vent-valve': ventValve,
  'oil-bleed': oilBleed,
  'gas-valve': gasValve,
}
