import { hasToolInside, isJobDone } from '../plant/lockout.ts'
import type { ActionOf } from '../run/actions.ts'
import { type Act, cue } from './act.ts'
import { expose } from './checks.ts'

/** Puts a hand or a tool into the zone, and says whether any work can be done there. */
export function goIn(act: Act): boolean {
  if (!expose(act, true)) return false
  const guard = act.machine.guards.find(({ id }) => act.plant.positions[id] === 'fitted')
  if (guard) act.mistakes.push({ code: 'GUARD_IN_THE_WAY', part: guard.id })
  return !guard
}

function freeJam(act: Act): void {
  act.plant.positions[act.machine.zone.id] = 'free'
  cue(act, 'freed', act.machine.zone.id)
}

export function reach(act: Act, { part }: ActionOf<'reach'>): void {
  if (!goIn(act) || isJobDone(act.machine, act.plant)) return
  act.mistakes.push({ code: 'CLEARED_BY_HAND', part })
  freeJam(act)
}

export function pry(act: Act, { device }: ActionOf<'pry'>): void {
  const { machine, plant } = act
  if (plant.devices[device]?.on === machine.zone.id && goIn(act) && !isJobDone(machine, plant)) freeJam(act)
}

export function moveGuard(act: Act, part: string, position: 'fitted' | 'removed'): void {
  const { machine, plant } = act
  if (position === 'removed') {
    expose(act, false)
    return
  }
  if (hasToolInside(machine, plant)) act.mistakes.push({ code: 'TOOL_LEFT_IN', part: machine.zone.id })
  if (!isJobDone(machine, plant) || machine.guards.some(({ id }) => id !== part && plant.positions[id] === 'removed'))
    return
  // The machine looks finished, so whoever runs it comes back to it.
  for (const { id } of machine.people) {
    if (plant.positions[id] === 'clear') cue(act, 'returns', id)
    plant.positions[id] = 'in-zone'
  }
}
