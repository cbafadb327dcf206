import { notice } from '../plant/clues.ts'
import {
  boxLocks,
  isInCharge,
  isLockedOn,
  isWorkOpen,
  keyCount,
  REMOVAL_STEPS,
  TRAINEE,
  unlockedHeads,
} from '../plant/group.ts'
import { partOf } from '../plant/machine.ts'
import { establish, forget, has, partsWith } from '../plant/plant.ts'
import type { ActionOf } from '../run/actions.ts'
import type { PartOf } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'
import { observe } from './readings.ts'

export function keys(act: Act, { part, move }: ActionOf<'keys'>): void {
  const { machine, plant, mistakes } = act
  if (move === 'in') {
    for (const { id, use } of machine.devices) {
      const lock = plant.devices[id]
      if (use === 'job' && lock?.on && lock.on !== part && !lock.keyIn) establish(plant, 'boxed', id)
    }
    forget(plant, 'boxOpened')
    cue(act, 'clicked', part)
  } else if (boxLocks(machine, plant).length > 0) mistakes.push({ code: 'BOX_STILL_LOCKED', part })
  else {
    forget(plant, 'boxed')
    establish(plant, 'boxOpened', part)
    cue(act, 'taken', part)
  }
}

/** Counts keys against job locks, and heads against personal locks. */
export function count(act: Act, box: string): void {
  const { machine, plant, mistakes } = act
  observe(act, { part: box })
  const { keys: inBox, jobLocks } = keyCount(machine, plant)
  cue(act, 'confirmed', box)
  if (inBox < jobLocks || unlockedHeads(machine, plant).length > 0) mistakes.push({ code: 'COUNT_WRONG', part: box })
  else if (partsWith(plant, 'sentIn').length > 0 || machine.job.group?.role === 'worker')
    establish(plant, 'counted', box)
}

export function record(act: Act, { part, entry }: ActionOf<'record'>): void {
  const { machine, plant } = act
  cue(act, 'written', part)
  const personal = boxLocks(machine, plant).filter(({ use }) => !use)
  if (entry === 'sign-on') for (const { owner } of personal) establish(plant, 'signed', owner)
  else if (has(plant, 'walked', machine.job.group?.lead ?? '')) establish(plant, 'recorded', part)
  else act.mistakes.push({ code: 'NO_HANDOVER_WALK', part, grade: null })
}

/** One step of the employer's procedure for a lock whose owner cannot be found. */
export function removal(act: Act, { device, step }: ActionOf<'removal'>): void {
  const { machine, plant, mistakes } = act
  const owner = partOf(machine, 'person', partOf(machine, 'device', device)?.owner ?? '')
  if (!owner || !isLockedOn(machine, plant, owner.id)) return
  if (plant.positions[owner.id] !== 'away') {
    mistakes.push({ code: 'OWNER_ON_SITE', part: owner.id })
    return
  }
  notice(plant, ({ effect, part }) => effect === 'gone-home' && part === owner.id)
  establish(plant, 'removal', `${device} ${step}`)
  cue(act, 'written', device)
}

/** Whether taking this lock off is the trainee's to do. */
export function mayRemove({ machine, plant }: Act, { id, owner, use }: PartOf<'device'>): boolean {
  if (owner === 'co-worker') return true
  if (owner === TRAINEE) return !use || isInCharge(machine, plant)
  return isInCharge(machine, plant) && REMOVAL_STEPS.every((step) => has(plant, 'removal', `${id} ${step}`))
}

/** The box must never be without a lock while work is open. */
export function checkBoxLocked({ machine, plant, mistakes }: Act): void {
  const box = machine.job.group?.box
  if (box && boxLocks(machine, plant).length === 0 && isWorkOpen(machine, plant))
    mistakes.push({ code: 'BOX_LEFT_UNLOCKED', part: box, harm: 'near-miss' })
}

export function leaveBox(act: Act, { owner, use }: PartOf<'device'>, box: string): void {
  const { machine, plant, mistakes } = act
  if (!use) establish(plant, 'lockedOff', owner)
  checkBoxLocked(act)
  if (use === 'continuity' && isWorkOpen(machine, plant)) mistakes.push({ code: 'NO_CONTINUITY_LOCK', part: box })
}
