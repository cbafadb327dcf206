import type { PartOf } from '../scenario/parts.ts'
import { listOf, ofKind } from '../scenario/wiring.ts'
import { lockPointsOf, needsLock, ownLock, seatedOn } from './lockout.ts'
import { type Machine, type Reach, traceReach } from './machine.ts'
import { faultOn, has, type Plant } from './plant.ts'

/** What the employer's procedure takes before an absent owner's lock may come off. */
export const REMOVAL_STEPS = ['off-site', 'contact', 'search', 'authorise', 'notice'] as const
export type RemovalStep = (typeof REMOVAL_STEPS)[number]

/** The trainee's line on the sign-on sheet. No part can have this id. */
export const TRAINEE = 'trainee'

export function boxLocks(machine: Machine, plant: Plant): PartOf<'device'>[] {
  return seatedOn(machine, plant, machine.job.group?.box ?? '', 'padlock')
}

export function lockOf(machine: Machine, person: string): PartOf<'device'> | undefined {
  return machine.devices.find(({ model, owner }) => model === 'padlock' && owner === person)
}

export function isLockedOn(machine: Machine, plant: Plant, person: string): boolean {
  return boxLocks(machine, plant).some(({ owner, use }) => owner === person && !use)
}

/** The zones that the group's lockout covers: the job's, and those of everyone on the box. */
export function groupZones(machine: Machine): PartOf<'zone'>[] {
  const { crew = [], already = [] } = machine.job.group ?? {}
  const theirs = machine.people.flatMap(({ id, standsIn }) =>
    crew.includes(id) || already.includes(id) ? listOf(standsIn) : [],
  )
  return ofKind(machine.scenario.parts, 'zone').filter(
    (zone) => machine.zones.includes(zone) || theirs.includes(zone.id),
  )
}

const groupReaches = new WeakMap<Machine, Reach>()

export function groupReach(machine: Machine): Reach {
  const reach = groupReaches.get(machine) ?? traceReach(machine, groupZones(machine))
  groupReaches.set(machine, reach)
  return reach
}

/** Whether the trainee has put this point's key in the box. A fault can still have lost it. */
export function isKeyBoxed(machine: Machine, plant: Plant, point: string): boolean {
  const lock = ownLock(machine, plant, point)
  return lock !== undefined && has(plant, 'boxed', lock.id)
}

export function areKeysBoxed(machine: Machine, plant: Plant): boolean {
  return lockPointsOf(machine).every((point) => !needsLock(point) || isKeyBoxed(machine, plant, point.id))
}

/** The job locks that are on the machine, and how many of their keys can be seen in the box. */
export function keyCount(machine: Machine, plant: Plant): { jobLocks: number; keys: number } {
  const hung = machine.devices.flatMap(({ id, use }) => {
    const on = plant.devices[id]?.on
    return use === 'job' && on ? [{ id, point: plant.devices[on]?.on ?? on }] : []
  })
  const boxed = hung.filter(({ id, point }) => has(plant, 'boxed', id) && !faultOn(plant, point, 'key-missing'))
  return { jobLocks: hung.length, keys: boxed.length }
}

/** People who are at the work, or on their way to it, with no lock on the box. */
export function unlockedHeads(machine: Machine, plant: Plant): PartOf<'person'>[] {
  return machine.people.filter(
    ({ id }) =>
      (plant.positions[id] === 'in-zone' || plant.positions[id] === 'approaching') && !isLockedOn(machine, plant, id),
  )
}

/** Whether the job locks and the continuity lock are the trainee's to move. */
export function isInCharge(machine: Machine, plant: Plant): boolean {
  const { role, lead = '' } = machine.job.group ?? {}
  return role !== 'worker' && (role === 'oncoming-primary') === has(plant, 'handedOver', lead)
}

/** Whether anyone has started on work that is not yet finished. */
export function isWorkOpen(machine: Machine, plant: Plant): boolean {
  return groupZones(machine).some(({ id }) => plant.positions[id] === 'open' && !has(plant, 'finished', id))
}
