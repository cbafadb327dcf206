import { devicesOn, isJobDone, ownLock, propOn } from '../plant/lockout.ts'
import { partOf } from '../plant/machine.ts'
import { establish, forget, has, IN_KIT, moveDevice } from '../plant/plant.ts'
import { cancelVerification, unprovedFor } from '../plant/proof.ts'
import type { ActionOf } from '../run/actions.ts'
import type { PartOf } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'
import { notWhole, openReleases, peopleIn, propsLeftIn, selectorsOn, zonesBeyond } from './checks.ts'
import { leaveBox, mayRemove } from './lock-box.ts'
import { raiseRequest } from './requests.ts'
import { pullProp } from './rigging.ts'
import { goIn } from './zone.ts'

/** A holder cannot come off with anything through it, nor a pin with a lock on it. */
function isHeldOn({ machine, plant }: Act, device: PartOf<'device'>, on: string): boolean {
  const locked = devicesOn(machine, plant, on).some(({ id, model }) => model === 'padlock' && plant.devices[id]?.seated)
  return devicesOn(machine, plant, device.id).length > 0 || (locked && propOn(machine, plant, on) === device)
}

export function take(act: Act, { device: id }: ActionOf<'take'>): void {
  const { machine, plant, mistakes } = act
  const device = partOf(machine, 'device', id)
  const on = plant.devices[id]?.on
  const part = machine.parts.get(plant.devices[on ?? '']?.on ?? on ?? '')
  if (!device || !on || !part || (part.kind === 'zone' && !goIn(act, part))) return
  if (isHeldOn(act, device, on) || has(plant, 'boxed', id)) {
    if (has(plant, 'boxed', id)) mistakes.push({ code: 'BOX_STILL_LOCKED', part: machine.job.group?.box ?? id })
    cue(act, 'held-fast', id)
    return
  }
  if (device.model === 'padlock' && !mayRemove(act, device))
    mistakes.push({ code: 'REMOVED_OTHERS_LOCK', part: part.id, harm: 'near-miss' })
  if (propOn(machine, plant, on) === device) pullProp(act, on)
  const wasLocked = ownLock(machine, plant, part.id) !== undefined
  moveDevice(plant, id, IN_KIT)
  cue(act, 'taken', id)
  if (part.kind === 'box') leaveBox(act, device, part.id)
  else if (part.kind === 'isolator' && machine.ids.has(part.id) && wasLocked && !ownLock(machine, plant, part.id))
    unlock(act, part.id)
}

function unlock(act: Act, isolator: string): void {
  const { machine, plant, mistakes } = act
  const zones = zonesBeyond(machine, isolator)
  mistakes.push(...notWhole(act, zones))
  if (isJobDone(machine, plant)) {
    // A release that is locked open cannot be shut until the job locks are off.
    const free = machine.releases.filter(({ secure }) => secure !== 'lock' && !machine.job.group)
    const drives = machine.drives.filter(({ selectors }) => !selectors.some(({ id }) => has(plant, 'runToCycle', id)))
    mistakes.push(
      ...openReleases(act, free),
      ...propsLeftIn(act, zones, true),
      ...selectorsOn(act, drives, 'RESTORED_IN_RUN'),
      ...peopleIn(act, zones, 'PEOPLE_NOT_CLEAR'),
    )
  }
  for (const zone of zones) if (!unprovedFor(machine, plant, zone)) establish(plant, 'unlocked', zone.id)
  cancelVerification(machine, plant, isolator)
  forget(plant, 'tugged', isolator)
}

export function takeKey(act: Act, { device }: ActionOf<'takeKey'>): void {
  const lock = act.plant.devices[device]
  // A safety padlock holds on to its key until the shackle is shut.
  if (!lock?.on || !lock.keyIn) return
  moveDevice(act.plant, device, { keyIn: false })
  cue(act, 'taken', device)
  if (!partOf(act.machine, 'device', device)?.use) raiseRequest(act, 'asks-key')
}

export function write(act: Act, { device, name, date, job }: ActionOf<'write'>): void {
  moveDevice(act.plant, device, { writing: { name, date, job } })
}
