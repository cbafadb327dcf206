import type { Part } from '@lockstep/step-engine'

const WHEEL_TURNS = 3

/** How many degrees a handle is really turned through for each of the engine's ninety. */
export function gearingOf(part: Part | undefined): number {
  return part?.kind === 'isolator' && part.model === 'gate-valve' ? WHEEL_TURNS * 4 : 1
}
