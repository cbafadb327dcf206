import { isHolder, PROP_OF } from '../scenario/models.ts'
import { type DeviceModel, OPEN, type PartOf, SHUT } from '../scenario/parts.ts'
import type { Machine, Reach, Rigging } from './machine.ts'
import { has, type Plant } from './plant.ts'

type Device = PartOf<'device'>
export type LockPoint = PartOf<'isolator' | 'release' | 'support'>

interface Hanging {
  all: Device[]
  seated: Device[]
}

const NOTHING: Hanging = { all: [], seated: [] }
/** Only the last is kept. A weak map of them all outlives each state, and gives the garbage collector long pauses. */
let indexed: { devices: Plant['devices']; index: Map<string, Hanging> } | undefined

function hangingOn(machine: Machine, { devices }: Plant, part: string): Hanging {
  if (indexed?.devices !== devices) {
    const found = new Map<string, Hanging>()
    const add = (on: string, device: Device, seated: boolean): void => {
      const hanging = found.get(on) ?? { all: [], seated: [] }
      hanging.all.push(device)
      if (seated) hanging.seated.push(device)
      found.set(on, hanging)
    }
    for (const device of machine.devices) {
      const state = devices[device.id]
      if (!state?.on) continue
      const holder = devices[state.on]
      add(state.on, device, state.seated)
      if (holder?.on) add(holder.on, device, state.seated && holder.seated)
    }
    indexed = { devices, index: found }
  }
  return indexed.index.get(part) ?? NOTHING
}

/** Everything that hangs on a part, directly or on a holder that does. */
export function devicesOn(machine: Machine, plant: Plant, part: string): Device[] {
  return hangingOn(machine, plant, part).all
}

/** The devices of one model that truly secure a part, directly or by a seated holder. */
export function seatedOn(machine: Machine, plant: Plant, part: string, model: DeviceModel): Device[] {
  return hangingOn(machine, plant, part).seated.filter((device) => device.model === model)
}

export function holderOn(machine: Machine, plant: Plant, part: string): Device | undefined {
  return hangingOn(machine, plant, part).seated.find(isHolder)
}

/** The pin, block or clamp that is seated in a support. */
export function propOn(machine: Machine, plant: Plant, support: string): Device | undefined {
  const part = machine.parts.get(support)
  return part?.kind === 'support' ? seatedOn(machine, plant, support, PROP_OF[part.model])[0] : undefined
}

/** Whether every support has its prop, with any gap taken up. */
export function areSupportsSet(machine: Machine, plant: Plant, { supports }: Rigging): boolean {
  return (
    supports.length > 0 &&
    supports.every(
      ({ id, model }) => propOn(machine, plant, id) && (model !== 'block-seat' || plant.positions[id] === 'tight'),
    )
  )
}

/** The trainee's lock on a part: a personal one, or a job lock. */
export function ownLock(machine: Machine, plant: Plant, part: string): Device | undefined {
  const onBox = part === machine.job.group?.box
  return hangingOn(machine, plant, part).seated.find(
    ({ model, owner, use }) => model === 'padlock' && owner === 'trainee' && !(onBox && use),
  )
}

export function isKeyKept(machine: Machine, plant: Plant, part: string): boolean {
  const lock = ownLock(machine, plant, part)
  return lock !== undefined && plant.devices[lock.id]?.keyIn === false
}

export function isFilledIn(plant: Plant, tag: string): boolean {
  const writing = plant.devices[tag]?.writing
  return !!writing && [writing.name, writing.date, writing.job].every((field) => field.trim() !== '')
}

export function isTagged(machine: Machine, plant: Plant, part: string): boolean {
  return seatedOn(machine, plant, part, 'tag').some(({ id }) => isFilledIn(plant, id))
}

/** Every isolator, and each release or support that the scenario wants secured. */
export function lockPointsOf({ isolators, releases, riggings }: Reach): LockPoint[] {
  const points: LockPoint[] = [...isolators]
  for (const release of releases) if (release.secure) points.push(release)
  for (const { supports } of riggings) for (const support of supports) if (support.secure) points.push(support)
  return points
}

export const needsLock = (point: LockPoint): boolean => point.kind === 'isolator' || point.secure === 'lock'

export function isIsolated(plant: Plant, { isolators }: Pick<Reach, 'isolators'>): boolean {
  return isolators.every(({ id }) => plant.angles[id] === SHUT)
}

export function isLocked(machine: Machine, plant: Plant, { isolators }: Pick<Reach, 'isolators'> = machine): boolean {
  return isolators.every(({ id }) => ownLock(machine, plant, id) !== undefined)
}

export function areReleasesOpen(plant: Plant, { releases }: Pick<Reach, 'releases'>): boolean {
  return releases.every(({ id }) => plant.angles[id] === OPEN)
}

/** Done as far as the trainee has been told. */
export function isWorkDone(plant: Plant, zone: string): boolean {
  const position = plant.positions[zone]
  return position === 'free' || position === 'done' || has(plant, 'finished', zone)
}

export function isJobDone(machine: Machine, plant: Plant): boolean {
  return machine.zones.every(({ id }) => isWorkDone(plant, id))
}

export function hasToolInside(
  machine: Machine,
  plant: Plant,
  zones: readonly { id: string }[] = machine.zones,
): boolean {
  return zones.some(({ id }) => devicesOn(machine, plant, id).length > 0)
}
