import { devicesOn, isLocked, propOn } from '../plant/lockout.ts'
import { partOf } from '../plant/machine.ts'
import type { GoalType } from '../scenario/goal-types.ts'
import { isSwitch, toolOf } from '../scenario/models.ts'
import { OPEN, SHUT } from '../scenario/parts.ts'
import { listOf } from '../scenario/wiring.ts'
import { fetchDevice, fit, takingOff } from './kit.ts'
import { EASE_MS, handsOn, lookOver, type Recipe, resetPassages, setTo, start, TURN_MS, tell, watch } from './moves.ts'
import { CannotShow, type Rehearsal } from './rehearsal.ts'

/** A vent is only cracked, to let the air out. */
const CRACKED_DEG = 60

function openUp(r: Rehearsal, zone: string): void {
  lookOver(r)
  for (const { id, covers } of r.machine.guards) {
    if (covers === zone && r.plant.positions[id] === 'fitted') setTo('removed')(r, id, 'guardOff')
  }
}

/** A fixed pace, doubled for a machine that needs far longer, so that timing it gives no threshold away. */
function easingMs({ machine }: Rehearsal): number {
  let ms = EASE_MS
  while (ms < machine.scenario.thresholds.easeMs * 2) ms *= 2
  return ms
}

const worked: Recipe = (r, part, goal) => {
  const { machine } = r
  const zone = partOf(machine, 'zone', part)
  const hand = machine.people.find(
    ({ id, standsIn }) => machine.job.group?.crew.includes(id) && listOf(standsIn).includes(part),
  )
  if (hand) {
    if (r.plant.positions[hand.id] !== 'in-zone') tell('start-work')(r, hand.id, 'sentIn')
    tell('finish')(r, hand.id, goal)
  } else if (zone) {
    openUp(r, part)
    const inside = devicesOn(machine, r.plant, part)[0]?.id
    const device = inside ?? fetchDevice(r, toolOf(zone))
    if (!inside) fit(r, 'toolIn', part, device)
    r.move(goal, part, { type: toolOf(zone) === 'pry-bar' ? 'pry' : 'work', device })
  }
}

const unlocked = handsOn((r, part, goal) => {
  const prop = propOn(r.machine, r.plant, part)
  const hung = devicesOn(r.machine, r.plant, part).filter((device) => device !== prop)
  if (hung.length > 0) r.move(goal, part, ...takingOff(r, hung))
})

export const RESTORING_RECIPES = {
  guardOff: handsOn((r, part, goal) => {
    lookOver(r)
    setTo('removed')(r, part, goal)
  }),
  worked: handsOn(worked),
  toolsOut: handsOn((r, part, goal) => {
    openUp(r, part)
    r.move(goal, part, ...takingOff(r, devicesOn(r.machine, r.plant, part)))
  }),
  raisedAgain: handsOn(setTo('raised')),
  unblocked(r, part, goal) {
    unlocked(r, part, 'unlocked')
    watch(r, 'still', part)
    r.move(goal, part, ...takingOff(r, devicesOn(r.machine, r.plant, part)))
  },
  loweredAgain: setTo('lowered'),
  guardOn: handsOn((r, part, goal) => {
    if (!isLocked(r.machine, r.plant)) throw new CannotShow('Refitting a guard is work for under lock')
    setTo('fitted')(r, part, goal)
  }),
  bleedShut: handsOn((r, part, goal) => {
    unlocked(r, part, 'unlocked')
    r.move(goal, part, ...r.turning(part, SHUT, TURN_MS))
  }),
  parked: setTo('off'),
  clearAgain: tell('stand-clear'),
  unlocked,
  toldAgain: tell('restart'),
  energised: handsOn((r, part, goal) => {
    const isolator = partOf(r.machine, 'isolator', part)
    resetPassages(r)
    r.move(goal, part, ...r.turning(part, OPEN, isolator && isSwitch(isolator) ? TURN_MS : easingMs(r)))
  }),
  primed: handsOn((r, part, goal) => {
    if (r.plant.angles[part] !== SHUT) r.move(goal, part, ...r.turning(part, SHUT, TURN_MS))
    r.move('letAirOut', part, ...r.turning(part, CRACKED_DEG, TURN_MS), ...r.waiting(EASE_MS))
    r.move(goal, part, ...r.turning(part, SHUT, TURN_MS))
  }),
  warned: (r, part, goal) => r.move(goal, part, { type: 'press', part }),
  cycled: start,
  onAuto: setTo('auto'),
} satisfies Partial<Record<GoalType, Recipe>>
