import { devicesOn, isJobDone, isWorkDone } from '../plant/lockout.ts'
import { partOf, reachOf } from '../plant/machine.ts'
import type { ActionOf } from '../run/actions.ts'
import { hasConductors, isJam, isJoint, toolOf } from '../scenario/models.ts'
import type { PartOf } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'
import { approach, expose } from './exposure.ts'
import { raiseRequest } from './requests.ts'

type Zone = PartOf<'zone'>

/** Says whether the way in is clear, and notes the guard that is in it if not. */
export function isUncovered({ machine, plant, mistakes }: Act, zone: string): boolean {
  const guard = machine.guards.find(({ id, covers }) => covers === zone && plant.positions[id] === 'fitted')
  if (guard) mistakes.push({ code: 'GUARD_IN_THE_WAY', part: guard.id })
  return !guard
}

/** Puts a hand or a tool into the zone, and says whether any work can be done there. */
export function goIn(act: Act, zone: Zone): boolean {
  return expose(act, zone, true) && isUncovered(act, zone.id)
}

function isDue({ machine, plant }: Act, zone: Zone): boolean {
  return machine.zones.includes(zone) && !isWorkDone(plant, zone.id)
}

function finish(act: Act, zone: Zone): void {
  act.plant.positions[zone.id] = isJam(zone) ? 'free' : 'done'
  cue(act, isJam(zone) ? 'freed' : 'finished', zone.id)
  for (const { id } of reachOf(act.machine, zone.id).drives.flatMap(({ controls }) => controls)) {
    if (act.plant.positions[id] === 'covered') delete act.plant.positions[id]
  }
}

export function reach(act: Act, { part }: { part: string }): void {
  const zone = partOf(act.machine, 'zone', part)
  if (!zone || !goIn(act, zone) || !isJam(zone) || !isDue(act, zone)) return
  act.mistakes.push({ code: 'CLEARED_BY_HAND', part })
  finish(act, zone)
}

/** Says whether the tool stays in the zone. */
export function putToolIn(act: Act, tool: PartOf<'device'>, zone: Zone): boolean {
  if (!goIn(act, zone)) return false
  if (tool.model === toolOf(zone)) raiseRequest(act, 'asks-stroke')
  else act.mistakes.push({ code: 'WRONG_TOOL', part: zone.id })
  return tool.model === toolOf(zone)
}

/** Levers a jam free, or does the job with the tool that is in the zone. */
export function work(act: Act, { device }: ActionOf<'pry' | 'work'>): void {
  const { machine, plant } = act
  const zone = partOf(machine, 'zone', plant.devices[device]?.on ?? '')
  if (!zone || !goIn(act, zone) || !isDue(act, zone)) return
  // Whatever else the procedure takes off is in the way too.
  const listed = machine.scenario.steps.flatMap(({ goals }) => goals.filter(({ goal }) => goal === 'guardOff'))
  const fitted = listed.find(({ part }) => plant.positions[part] === 'fitted')
  if (fitted) act.mistakes.push({ code: 'GUARD_IN_THE_WAY', part: fitted.part })
  else finish(act, zone)
}

export function moveGuard(act: Act, guard: PartOf<'guard'>, position: 'fitted' | 'removed'): void {
  const { machine, plant } = act
  const zone = partOf(machine, 'zone', guard.covers)
  if (!zone) return
  if (position === 'removed') {
    if (hasConductors(zone)) approach(act, zone)
    else expose(act, zone, isJoint(guard))
    return
  }
  if (devicesOn(machine, plant, zone.id).length > 0) act.mistakes.push({ code: 'TOOL_LEFT_IN', part: zone.id })
  if (
    !isJobDone(machine, plant) ||
    machine.guards.some(({ id }) => id !== guard.id && plant.positions[id] === 'removed')
  )
    return
  // The machine looks finished, so whoever runs it comes back to it.
  for (const { id, model, standsIn } of machine.people) {
    if (model !== 'operator' || !standsIn) continue
    if (plant.positions[id] === 'clear') cue(act, 'returns', id)
    plant.positions[id] = 'in-zone'
  }
}
