import { groupZones, keyCount } from '../plant/group.ts'
import type { Machine } from '../plant/machine.ts'
import { faultOn, has, type Plant, partsWith } from '../plant/plant.ts'

/** What the lock box and the group's log show. */
export interface GroupView {
  jobLocks: number
  /** How many of those locks' keys lie in the box. */
  keys: number
  /** Part ids, and `trainee`. */
  signedOn: string[]
  /** The zones whose work the log lists as unfinished. */
  unfinished: string[]
  /** Each step that has been taken towards removing an absent owner's lock, as "LOCK step". */
  removal: string[]
}

export function groupViewOf(machine: Machine, plant: Plant): GroupView | null {
  const { group } = machine.job
  if (!group) return null
  const written = group.role !== 'primary' || partsWith(plant, 'recorded').length > 0
  const listed = (id: string): boolean =>
    written && plant.positions[id] === 'open' && !has(plant, 'finished', id) && !faultOn(plant, id, 'unrecorded')
  return {
    ...keyCount(machine, plant),
    signedOn: partsWith(plant, 'signed'),
    unfinished: groupZones(machine).flatMap(({ id }) => (listed(id) ? [id] : [])),
    removal: partsWith(plant, 'removal'),
  }
}
