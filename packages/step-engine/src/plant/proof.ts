import { hasConductors } from '../scenario/models.ts'
import type { PartOf } from '../scenario/parts.ts'
import { hasToolInside, isJobDone } from './lockout.ts'
import { type Circuit, type Drive, downstream, type Machine, reachOf } from './machine.ts'
import { forget, has, type Plant, PROOFS } from './plant.ts'

/** Whether a switch was seen open through its window or, where that will do, was tested dead beyond it. */
function isSeenOpen(machine: Machine, plant: Plant, isolator: string, byTest: boolean): boolean {
  return (machine.fitted.get(isolator) ?? []).some((part) =>
    part.kind === 'test-point'
      ? byTest && has(plant, 'testedDead', part.id)
      : part.kind === 'instrument' && part.model === 'window' && has(plant, 'readSafe', part.id),
  )
}

/**
 * A try-start proves a drive. Where that cannot be arranged, so does another check on each of its switches.
 * Work on conductors takes a dead test as well as one of these, so there the test cannot stand in for them.
 */
export function isDriveProved(machine: Machine, plant: Plant, { actuator, motor, triable }: Drive): boolean {
  if (has(plant, 'tried', actuator.id) || (!motor && !triable)) return true
  if (!motor) return false
  const { isolators } = reachOf(machine, actuator.id)
  const byTest = !machine.zones.some(hasConductors)
  return isolators.length > 0 && isolators.every(({ id }) => isSeenOpen(machine, plant, id, byTest))
}

/** The try-starts that a store's gauge is read again after: those of what it drives or, if it drives nothing, all. */
export function triedBefore(machine: Machine, store: string): readonly Drive[] {
  const driven = machine.drives.filter(({ actuator }) => reachOf(machine, actuator.id).ids.has(store))
  return driven.length > 0 ? driven : machine.drives
}

/** A gauge is trusted when it was seen to fall and each open bleed agrees. A display proves nothing. */
function unprovedIn(plant: Plant, { instruments, releases }: Circuit): string | undefined {
  const instrument = instruments.find(
    ({ id, model }) => model !== 'display' && !has(plant, model === 'gauge' ? 'needleFell' : 'readSafe', id),
  )
  return (instrument ?? releases.find(({ id }) => !has(plant, 'diedAway', id)))?.id
}

/** The first part that has still to be checked before this zone counts as verified. */
export function unprovedFor(machine: Machine, plant: Plant, zone: PartOf<'zone'>): string | undefined {
  const { drives, circuits, lamps } = reachOf(machine, zone.id)
  for (const drive of drives) if (!isDriveProved(machine, plant, drive)) return drive.actuator.id
  for (const circuit of circuits) {
    const part = unprovedIn(plant, circuit)
    if (part) return part
  }
  return (
    lamps.find(({ id }) => !has(plant, 'readSafe', id)) ??
    machine.testPoints.find((point) => point.zone === zone.id && !has(plant, 'testedDead', point.id))
  )?.id
}

export function isVerified(machine: Machine, plant: Plant): boolean {
  return machine.zones.every((zone) => unprovedFor(machine, plant, zone) === undefined)
}

/** Cancels every proof that relied on this part. */
export function cancelVerification(machine: Machine, draft: Plant, part: string): void {
  const beyond = new Set(downstream(machine, part).map(({ id }) => id))
  // A meter reading is filed under its test point and its pair.
  for (const fact of PROOFS)
    forget(draft, fact, (key) => beyond.has(key.includes(' ') ? key.slice(0, key.indexOf(' ')) : key))
}

/** The job is done, and nothing left inside calls for a new lockout. */
export function isRestoring(machine: Machine, plant: Plant): boolean {
  return isJobDone(machine, plant) && (!hasToolInside(machine, plant) || isVerified(machine, plant))
}
