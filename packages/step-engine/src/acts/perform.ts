import type { Machine } from '../plant/machine.ts'
import { draftOf, type Plant } from '../plant/plant.ts'
import type { Action, ActionOf } from '../run/actions.ts'
import { type Act, cueHarm } from './act.ts'
import { press, set } from './controls.ts'
import { take, takeKey, write } from './devices.ts'
import { cancel, gripOf, letGo, tug, turn } from './handles.ts'
import { count, keys, record, removal } from './lock-box.ts'
import { probe } from './meter.ts'
import { settleMotors } from './motors.ts'
import { answer, tell } from './people.ts'
import { place } from './placing.ts'
import { confirmEmpty, observe } from './readings.ts'
import { reach, work } from './zone.ts'

function confirm(act: Act, { part }: ActionOf<'confirm'>): void {
  if (act.machine.parts.get(part)?.kind === 'box') count(act, part)
  else confirmEmpty(act, part)
}

const ACTS = {
  ...{ observe, confirm, tell, answer, set, press, turn, letGo, cancel, tug },
  ...{ place, take, takeKey, write, pry: work, work, reach, probe, keys, record, removal },
}
type PlantActionType = keyof typeof ACTS
export type PlantAction = ActionOf<PlantActionType>
const HANDLERS: { [T in PlantActionType]: (act: Act, action: ActionOf<T>) => void } = ACTS

function run<T extends PlantActionType>(type: T, act: Act, action: ActionOf<T>): void {
  HANDLERS[type](act, action)
}

/** Lets an action happen to a copy of the plant, whatever it costs. */
export function perform(machine: Machine, before: Plant, action: PlantAction): Act {
  const act: Act = { machine, plant: draftOf(before), mistakes: [], cues: [] }
  if (before.grip && !isSameGrip(before.grip.part, action)) act.plant.grip = null
  run(action.type, act, action)
  if (action.type !== 'observe') settleMotors(act, before)
  cueHarm(act)
  return act
}

/** Looking leaves a hand on its handle. Doing anything else takes it off, and the handle stays where it is. */
function isSameGrip(part: string, action: Action): boolean {
  if (action.type === 'observe') return true
  return (action.type === 'turn' || action.type === 'letGo' || action.type === 'cancel') && action.part === part
}

/** The plant as it is left when an action is stopped before it can happen. */
export function prevent(machine: Machine, before: Plant, action: PlantAction): Plant {
  const plant = draftOf(before)
  if (action.type === 'turn') plant.grip = { ...gripOf(before, action.part), stopped: true }
  if (action.type === 'letGo') cancel({ machine, plant }, action)
  return plant
}
