import { isMet } from '../grading/goals.ts'
import { notice } from '../plant/clues.ts'
import { areKeysBoxed, isLockedOn, lockOf } from '../plant/group.ts'
import { partOf } from '../plant/machine.ts'
import { establish, faultOn, has, IN_KIT, moveDevice } from '../plant/plant.ts'
import { isVerified } from '../plant/proof.ts'
import { listOf } from '../scenario/wiring.ts'
import { type Act, cue } from './act.ts'
import { requireGoals } from './checks.ts'
import { expose } from './exposure.ts'
import { checkBoxLocked } from './lock-box.ts'
import type { Reply } from './people.ts'
import { raiseRequest } from './requests.ts'
import { isUncovered } from './zone.ts'

function putLockOn({ machine, plant }: Act, person: string): boolean {
  const lock = lockOf(machine, person)
  if (lock) moveDevice(plant, lock.id, { on: machine.job.group?.box ?? null, seated: true, keyIn: false })
  return lock !== undefined
}

/** Whoever was on their way in, and was not stopped, gets there once the trainee's mind is elsewhere. */
function lookAway({ machine, plant, mistakes }: Act): void {
  for (const { id } of machine.people) {
    if (plant.positions[id] !== 'approaching') continue
    plant.positions[id] = 'in-zone'
    mistakes.push({ code: 'WORKER_WITHOUT_LOCK', part: id, harm: 'near-miss' })
  }
}

export const lockOn: Reply = (act, { id }) => {
  const { machine, plant, mistakes } = act
  if (!areKeysBoxed(machine, plant)) {
    mistakes.push({ code: 'LOCKED_ON_TOO_EARLY', part: id })
    return 'answers-doubt'
  }
  if (plant.positions[id] === 'approaching') plant.positions[id] = 'clear'
  return putLockOn(act, id) ? 'answers-lock-on' : 'answers-doubt'
}

export const startWork: Reply = (act, { id, standsIn }) => {
  const { machine, plant } = act
  const zones = listOf(standsIn).flatMap((zone) => partOf(machine, 'zone', zone) ?? [])
  if (!zones.every((zone) => expose(act, zone, true, id) && isUncovered(act, zone.id))) return null
  plant.positions[id] = 'in-zone'
  establish(plant, 'sentIn', id)
  for (const zone of zones) if (plant.positions[zone.id] === 'due') plant.positions[zone.id] = 'open'
  raiseRequest(act, 'asks-stroke')
  const late = plant.faults.find(({ effect, part }) => effect === 'no-lock' && plant.positions[part] === 'away')
  if (late) {
    plant.positions[late.part] = 'approaching'
    notice(plant, (fault) => fault === late)
    cue(act, 'arrives', late.part)
  }
  return 'answers-start-work'
}

/** A job that goes on past the trainee's shift is not finished in it. */
export const finishWork: Reply = (act, { id, standsIn }) => {
  const { machine, plant } = act
  const zones = listOf(standsIn)
  const due = machine.scenario.steps.some(({ goals }) =>
    goals.some((g) => g.goal === 'worked' && zones.includes(g.part)),
  )
  if (!due || plant.positions[id] !== 'in-zone') return 'answers-unfinished'
  lookAway(act)
  requireGoals(act, { rechecked: 'NOT_RECHECKED' })
  for (const zone of zones) {
    // Nobody finishes work that they were never told of.
    if (faultOn(plant, zone, 'unrecorded')) establish(plant, 'finished', zone)
    else plant.positions[zone] = 'done'
  }
  plant.positions[id] = 'clear'
  return 'answers-finish'
}

/** The owner comes out first, and then takes their own lock off. */
export const lockOff: Reply = (act, { id }) => {
  const { machine, plant } = act
  const lock = lockOf(machine, id)
  if (!lock || !isLockedOn(machine, plant, id)) return 'answers-doubt'
  lookAway(act)
  plant.positions[id] = 'clear'
  moveDevice(plant, lock.id, IN_KIT)
  establish(plant, 'lockedOff', id)
  checkBoxLocked(act)
  return 'answers-lock-off'
}

export const walk: Reply = (act, { id }) => {
  if (act.machine.job.group?.role === 'primary') requireGoals(act, { rechecked: 'NOT_RECHECKED' })
  lookAway(act)
  establish(act.plant, 'walked', id)
  return 'answers-walk'
}

export const handOver: Reply = (act, { id }) => {
  const { machine, plant, mistakes } = act
  const { role, box = '' } = machine.job.group ?? {}
  if (has(plant, 'handedOver', id)) return 'answers-hand-over'
  const unstarted = machine.scenario.steps.some(({ goals }) =>
    goals.some((goal) => goal.goal === 'sentIn' && !isMet(machine, plant, goal)),
  )
  if (role === 'primary' && unstarted) return 'answers-doubt'
  lookAway(act)
  checkBoxLocked(act)
  const walked = machine.scenario.steps.every(({ goals }) =>
    goals.every((goal) => !['walked', 'inspected', 'recorded'].includes(goal.goal) || isMet(machine, plant, goal)),
  )
  if (!walked || !isVerified(machine, plant)) mistakes.push({ code: 'NO_HANDOVER_WALK', part: id })
  if (!isMet(machine, plant, { goal: 'continuityOn', part: box }))
    mistakes.push({ code: 'NO_CONTINUITY_LOCK', part: box })
  if (role === 'primary' && putLockOn(act, id)) establish(plant, 'signed', id)
  establish(plant, 'handedOver', id)
  return 'answers-hand-over'
}
