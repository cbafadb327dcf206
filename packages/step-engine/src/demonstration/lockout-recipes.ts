import { hasWaited } from '../grading/goals.ts'
import { holderOn, isFilledIn, ownLock, seatedOn } from '../plant/lockout.ts'
import { partOf } from '../plant/machine.ts'
import type { GoalType } from '../scenario/goal-types.ts'
import { HOLDER_OF, isSwitch, PROP_OF } from '../scenario/models.ts'
import { OPEN, SHUT } from '../scenario/parts.ts'
import { clearLoose, fetchDevice, fit } from './kit.ts'
import { EASE_MS, handsOn, look, type Recipe, setTo, TURN_MS, tell, watch } from './moves.ts'
import { CannotShow } from './rehearsal.ts'

const fitHolder = handsOn((r, part, goal) => {
  const isolator = partOf(r.machine, 'isolator', part)
  clearLoose(r, part)
  if (isolator) fit(r, goal, part, fetchDevice(r, HOLDER_OF[isolator.model]))
})

const locked = handsOn((r, part, goal) => {
  const isolator = partOf(r.machine, 'isolator', part)
  clearLoose(r, part)
  if (isolator && HOLDER_OF[isolator.model] !== 'hasp' && !holderOn(r.machine, r.plant, part))
    fitHolder(r, part, 'covered')
  const onBox = part === r.machine.job.group?.box
  fit(r, goal, part, fetchDevice(r, 'padlock', r.machine.job.group && !onBox ? 'job' : undefined))
})

export const LOCKOUT_RECIPES = {
  read: look,
  noted: look,
  told: tell('lockout'),
  stopped: setTo('off'),
  still(r, part, goal) {
    watch(r, goal, part)
    look(r, part, goal)
  },
  shut: handsOn((r, part, goal) => {
    const isolator = partOf(r.machine, 'isolator', part)
    clearLoose(r, part)
    r.move(goal, part, ...r.turning(part, SHUT, isolator && isSwitch(isolator) ? TURN_MS : EASE_MS))
  }),
  hasped: fitHolder,
  covered: fitHolder,
  locked,
  ownLockOn: locked,
  keyKept(r, part, goal) {
    if (!ownLock(r.machine, r.plant, part)) locked(r, part, 'locked')
    const lock = ownLock(r.machine, r.plant, part)
    if (lock) r.move(goal, part, { type: 'takeKey', device: lock.id })
  },
  tagged(r, part, goal) {
    const [hung] = seatedOn(r.machine, r.plant, part, 'tag')
    const device = hung?.id ?? fetchDevice(r, 'tag')
    if (!isFilledIn(r.plant, device)) r.move('write', part, { type: 'write', device, ...r.writing })
    if (!hung) fit(r, goal, part, device)
  },
  tugged: (r, part, goal) => r.move(goal, part, { type: 'tug', part }),
  bleedOpen: handsOn((r, part, goal) => r.move(goal, part, ...r.turning(part, OPEN, EASE_MS))),
  drained(r, part, goal) {
    watch(r, 'watch', part)
    r.move(goal, part, { type: 'confirm', part })
  },
  waited(r, part, goal) {
    const ms = (partOf(r.machine, 'store', part)?.waitSeconds ?? 0) * 1000
    r.move(goal, part, ...r.waiting(Math.max(1, ms)))
    if (!hasWaited(r.machine, r.plant, part)) throw new CannotShow(`${part} is still being fed`)
  },
  checked: look,
  raised: handsOn((r, part, goal) => {
    watch(r, 'still', part)
    setTo('raised')(r, part, goal)
  }),
  blocked: handsOn((r, part, goal) => {
    const support = partOf(r.machine, 'support', part)
    clearLoose(r, part)
    watch(r, 'still', part)
    if (support) fit(r, goal, part, fetchDevice(r, PROP_OF[support.model]))
  }),
  tightened: setTo('tight'),
  lowered: setTo('lowered'),
} satisfies Partial<Record<GoalType, Recipe>>
