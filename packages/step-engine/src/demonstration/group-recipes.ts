import { boxLocks, isLockedOn, lockOf, REMOVAL_STEPS } from '../plant/group.ts'
import { ownLock } from '../plant/lockout.ts'
import type { Intent } from '../run/actions.ts'
import type { GoalType } from '../scenario/goal-types.ts'
import { fetchDevice, fit } from './kit.ts'
import { look, lookOver, type Recipe, tell } from './moves.ts'

/** The owner takes their lock off. Only when they do not answer is the employer's procedure followed. */
const lockedOff: Recipe = (r, part, goal) => {
  tell('lock-off')(r, part, goal)
  const device = lockOf(r.machine, part)?.id
  if (!device || !isLockedOn(r.machine, r.plant, part)) return
  const steps = REMOVAL_STEPS.map((step): Intent => ({ type: 'removal', device, step }))
  r.move(goal, r.machine.job.group?.box ?? part, ...steps, { type: 'take', device })
}

const ownLockOff: Recipe = (r, part, goal) => {
  const lock = ownLock(r.machine, r.plant, part)
  if (lock) r.move(goal, part, { type: 'take', device: lock.id })
}

export const GROUP_RECIPES = {
  briefed: tell('brief'),
  keysBoxed: (r, part, goal) => r.move(goal, part, { type: 'keys', part, move: 'in' }, { type: 'observe', part }),
  continuityOn: (r, part, goal) => fit(r, goal, part, fetchDevice(r, 'padlock', 'continuity')),
  lockedOn: tell('lock-on'),
  signedOn: (r, part, goal) => r.move(goal, part, { type: 'record', part, entry: 'sign-on' }),
  sentIn(r, part, goal) {
    lookOver(r)
    tell('start-work')(r, part, goal)
  },
  counted: (r, part, goal) => r.move(goal, part, { type: 'confirm', part }),
  rechecked: look,
  calledOut: tell('stand-clear'),
  walked: tell('walk'),
  inspected: look,
  recorded: (r, part, goal) => r.move(goal, part, { type: 'record', part, entry: 'handover' }),
  handedOver: tell('hand-over'),
  lockedOff,
  ownLockOff,
  boxOpened(r, part, goal) {
    for (const { owner } of boxLocks(r.machine, r.plant))
      if (r.machine.parts.has(owner)) lockedOff(r, owner, 'lockedOff')
    const own = boxLocks(r.machine, r.plant).map(({ id }): Intent => ({ type: 'take', device: id }))
    r.move(goal, part, ...own, { type: 'keys', part, move: 'out' })
  },
} satisfies Partial<Record<GoalType, Recipe>>
