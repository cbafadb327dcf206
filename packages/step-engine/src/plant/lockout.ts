import { type DeviceModel, OPEN, type PartOf, SHUT } from '../scenario/parts.ts'
import type { Machine } from './machine.ts'
import { forget, has, type Plant } from './plant.ts'

/** Everything that hangs on a part, directly or on a hasp that does. */
export function devicesOn(machine: Machine, plant: Plant, part: string): PartOf<'device'>[] {
  return machine.devices.filter(({ id }) => {
    const on = plant.devices[id]?.on
    return on === part || (on != null && plant.devices[on]?.on === part)
  })
}

/** The devices of one model that are truly through an isolator's lock hole, directly or by a seated hasp. */
export function seatedOn(machine: Machine, plant: Plant, isolator: string, model: DeviceModel): PartOf<'device'>[] {
  return machine.devices.filter((part) => {
    const device = plant.devices[part.id]
    if (part.model !== model || !device?.seated || device.on === null) return false
    const hasp = plant.devices[device.on]
    return hasp ? hasp.seated && hasp.on === isolator : device.on === isolator
  })
}

export function ownLock(machine: Machine, plant: Plant, isolator: string): PartOf<'device'> | undefined {
  return seatedOn(machine, plant, isolator, 'padlock').find(({ owner }) => owner === 'trainee')
}

export function isKeyKept(machine: Machine, plant: Plant, isolator: string): boolean {
  const lock = ownLock(machine, plant, isolator)
  return lock !== undefined && plant.devices[lock.id]?.keyIn === false
}

export function isFilledIn(plant: Plant, tag: string): boolean {
  const writing = plant.devices[tag]?.writing
  return !!writing && [writing.name, writing.date, writing.job].every((field) => field.trim() !== '')
}

export function isIsolated(machine: Machine, plant: Plant): boolean {
  return machine.isolators.every(({ id }) => plant.angles[id] === SHUT)
}

export function isLocked(machine: Machine, plant: Plant): boolean {
  return machine.isolators.every(({ id }) => ownLock(machine, plant, id) !== undefined)
}

export function areReleasesOpen(machine: Machine, plant: Plant): boolean {
  return machine.releases.every(({ id }) => plant.angles[id] === OPEN)
}

/** Zero energy takes three proofs: the needle fell, the open bleed died away, and a try-start did nothing. */
export function isVerified(machine: Machine, plant: Plant): boolean {
  return (
    has(plant, 'tried', machine.zone.id) &&
    machine.instruments.every(({ id }) => has(plant, 'needleFell', id)) &&
    machine.releases.every(({ id }) => has(plant, 'diedAway', id))
  )
}

export function cancelVerification(draft: Plant): void {
  for (const fact of ['needleFell', 'diedAway', 'confirmed', 'tried', 'reread'] as const) forget(draft, fact)
}

export function isJobDone(machine: Machine, plant: Plant): boolean {
  return plant.positions[machine.zone.id] === 'free'
}

export function hasToolInside(machine: Machine, plant: Plant): boolean {
  return machine.devices.some(({ id }) => plant.devices[id]?.on === machine.zone.id)
}

/** The job is done, and nothing left inside calls for a new lockout. */
export function isRestoring(machine: Machine, plant: Plant): boolean {
  return isJobDone(machine, plant) && (!hasToolInside(machine, plant) || isVerified(machine, plant))
}
