import { isFed } from '../plant/energy.ts'
import { isDriven } from '../plant/flow.ts'
import { areSupportsSet, isLocked } from '../plant/lockout.ts'
import { circuitOf, reachOf } from '../plant/machine.ts'
import { establish, soundOf } from '../plant/plant.ts'
import { cancelVerification, isRestoring } from '../plant/proof.ts'
import { isSwitch } from '../scenario/models.ts'
import { OPEN, type PartOf, SHUT } from '../scenario/parts.ts'
import type { Act } from './act.ts'
import { checkDevices } from './checks.ts'
import { harmOfEnergy } from './harm.ts'

function crack(act: Act, release: PartOf<'release'>): void {
  const { machine, plant, mistakes } = act
  const part = release.id
  const reach = reachOf(machine, part)
  const circuit = circuitOf(machine, release)
  const restoring = isRestoring(machine, plant)
  const pumping = reach.drives.some((drive) => isDriven(machine, plant, drive))
  const supplied = reach.isolators.some((valve) => !isSwitch(valve) && plant.angles[valve.id] !== SHUT)
  const carried = [...machine.riggingsById.values()].find(({ load }) => load.heldBy === release.from)

  if (release.model === 'gas-valve') mistakes.push({ code: 'GAS_VALVE_OPENED', part, harm: 'blast' })
  else if (carried && !areSupportsSet(machine, plant, carried))
    mistakes.push({ code: 'BLED_UNBLOCKED', part, where: carried.load.id, harm: 'crushed' })
  else if (restoring && release.model === 'vent-valve' && !pumping) {
    if (isFed(machine, soundOf(plant), circuit)) establish(plant, 'primed', part)
  } else if (pumping || supplied) mistakes.push({ code: 'BLED_LIVE', part, harm: harmOfEnergy(circuit.energy) })
  else if (!restoring) {
    checkDevices(act, reach.isolators)
    if (!isLocked(machine, plant, reach)) mistakes.push({ code: 'BLED_BEFORE_LOCKING', part })
  }
}

export function moveRelease(act: Act, release: PartOf<'release'>, from: number): void {
  const { machine, plant } = act
  if (from === OPEN && !isRestoring(machine, plant)) cancelVerification(machine, plant, release.from)
  if (from === SHUT) crack(act, release)
}
