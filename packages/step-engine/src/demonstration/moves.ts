import { hasToolInside } from '../plant/lockout.ts'
import { driveOf, reachOf } from '../plant/machine.ts'
import { has, type Setting } from '../plant/plant.ts'
import { isVerified } from '../plant/proof.ts'
import type { Intent, Subject } from '../run/actions.ts'
import type { GoalType } from '../scenario/goal-types.ts'
import { CannotShow, type Purpose, type Rehearsal } from './rehearsal.ts'

export type Recipe = (r: Rehearsal, part: string, goal: GoalType) => void

export const TURN_MS = 1000
export const EASE_MS = 2400

export const look: Recipe = (r, part, goal) => r.move(goal, part, { type: 'observe', part })

export const setTo =
  (position: Setting): Recipe =>
  (r, part, goal) =>
    r.move(goal, part, { type: 'set', part, position })

export const tell =
  (about: Subject): Recipe =>
  (r, part, goal) =>
    r.move(goal, part, { type: 'tell', part, about })

/** Nobody lays a hand on a machine that is set to run, until it is being handed back. */
export const handsOn =
  (recipe: Recipe): Recipe =>
  (r, part, goal) => {
    for (const { actuator, selectors } of r.machine.drives) {
      if (has(r.plant, 'cycled', actuator.id)) continue
      for (const { id } of selectors) if (r.plant.positions[id] !== 'off') setTo('off')(r, id, 'stopped')
    }
    recipe(r, part, goal)
  }

/** Stays at this part, or at the gauge that bears on it, until the machine is at rest. */
export function watch(r: Rehearsal, purpose: Purpose, part: string): void {
  const waits = r.settling()
  const gauge = reachOf(r.machine, part).circuits.flatMap(({ instruments }) => instruments)[0]?.id
  if (waits.length > 0) r.move(purpose, purpose === 'still' ? part : (gauge ?? part), ...waits)
}

export function resetPassages(r: Rehearsal): void {
  for (const { id: part } of r.machine.passages) {
    if (r.plant.positions[part] === 'down') r.move('resetPassage', part, { type: 'set', part, position: 'set' })
  }
}

export function start(r: Rehearsal, part: string, goal: GoalType): void {
  if (hasToolInside(r.machine, r.plant)) throw new CannotShow('A start could throw the tool that is inside')
  const { actuator, controls, selectors } = driveOf(r.machine, part)
  resetPassages(r)
  if (reachOf(r.machine, actuator.id).circuits.length > 0) watch(r, goal === 'tried' ? 'watch' : 'fill', actuator.id)
  for (const { id } of controls) {
    if (r.plant.positions[id] === 'latched') r.move('reset', id, { type: 'set', part: id, position: 'reset' })
  }
  const needsRun = controls.some(({ id, model }) => id === part && model === 'start-button')
  for (const { id } of needsRun ? selectors : []) {
    if (r.plant.positions[id] !== 'run') r.move('selectRun', id, { type: 'set', part: id, position: 'run' })
  }
  r.move(goal, part, { type: 'press', part })
}

/** Takes any proof of zero energy that is only a look away. */
export function lookOver(r: Rehearsal): void {
  const gauges = r.machine.circuits.flatMap(({ instruments }) => instruments)
  const unseen = [
    ...gauges.filter(({ id, model }) => model === 'gauge' && !has(r.plant, 'needleFell', id)),
    ...r.machine.releases.filter(({ id }) => !has(r.plant, 'diedAway', id)),
  ]
  if (isVerified(r.machine, r.plant) || unseen.length === 0) return
  const looks = unseen.map(({ id }): Intent => ({ type: 'observe', part: id }))
  r.move('watch', gauges[0]?.id ?? unseen[0]?.id ?? '', ...r.settling(), ...looks)
}
