import { devicesOn, holderOn, lockPointsOf, seatedOn } from '../plant/lockout.ts'
import type { Intent } from '../run/actions.ts'
import type { DeviceModel, PartOf } from '../scenario/parts.ts'
import { CannotShow, type Purpose, type Rehearsal } from './rehearsal.ts'

type Device = PartOf<'device'>

const isOwn = ({ owner }: Device): boolean => owner === 'trainee'

/** Takes devices off, each after whatever hangs on it. */
export function takingOff({ machine, plant }: Rehearsal, devices: Device[]): Intent[] {
  const all = new Set([...devices.flatMap(({ id }) => devicesOn(machine, plant, id)), ...devices])
  // The engine lets this pass, but nobody may be shown it.
  if (![...all].every(isOwn)) throw new CannotShow('Only its owner may take a lock off')
  return [...all].map(({ id }) => ({ type: 'take', device: id }))
}

function takeBack(rehearsal: Rehearsal, device: Device): void {
  const { plant } = rehearsal
  const on = plant.devices[device.id]?.on
  if (on) rehearsal.move('takeBack', plant.devices[on]?.on ?? on, ...takingOff(rehearsal, [device]))
}

/** Takes back what the trainee left hanging on a part, securing nothing. */
export function clearLoose(rehearsal: Rehearsal, part: string): void {
  for (const device of rehearsal.machine.devices) {
    const state = rehearsal.plant.devices[device.id]
    const all = [device, ...devicesOn(rehearsal.machine, rehearsal.plant, device.id)]
    if (state?.on === part && !state.seated && all.every(isOwn)) takeBack(rehearsal, device)
  }
}

/** One of the trainee's own devices: from the kit, or else from somewhere that it does no good. */
export function fetchDevice(rehearsal: Rehearsal, model: DeviceModel, use?: Device['use']): string {
  const { machine, plant } = rehearsal
  const points = [...lockPointsOf(machine), ...machine.riggings.flatMap(({ supports }) => supports)].map(({ id }) => id)
  const inUse = [...points, machine.job.group?.box ?? ''].flatMap((id) => seatedOn(machine, plant, id, model))
  const spare = machine.devices.filter(
    (one) => one.model === model && one.use === use && isOwn(one) && !inUse.includes(one),
  )
  const device = spare.find(({ id }) => plant.devices[id]?.on === null) ?? spare[0]
  if (!device) throw new CannotShow(`There is no ${use ? `${use} ` : ''}${model} to spare`)
  takeBack(rehearsal, device)
  return device.id
}

/** Puts a device squarely on a part, through its holder if it has one. */
export function fit(rehearsal: Rehearsal, purpose: Purpose, part: string, device: string): void {
  const on = holderOn(rehearsal.machine, rehearsal.plant, part)?.id ?? part
  rehearsal.move(purpose, part, { type: 'place', device, on, x: 0, y: 0, tilt: 0 })
}
