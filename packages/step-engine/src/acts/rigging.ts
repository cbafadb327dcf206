import { notice } from '../plant/clues.ts'
import { isDriven, isKeyedOn, speedOf } from '../plant/flow.ts'
import { isLocked, propOn } from '../plant/lockout.ts'
import { type Rigging, reachOf, riggingOf } from '../plant/machine.ts'
import { establish, faultOn, forget, has, moveDevice, soundOf } from '../plant/plant.ts'
import { isRestoring } from '../plant/proof.ts'
import { isHeldUp } from '../plant/signs.ts'
import { PROP_OF } from '../scenario/models.ts'
import { type PartOf, SHUT } from '../scenario/parts.ts'
import { type Act, cue } from './act.ts'

/** Rigging is work on the machine, so whatever could move the load has to be locked out and still. */
function checkDrives({ machine, plant, mistakes }: Act, { load }: Rigging, part: string): void {
  for (const id of load.rigAfter ?? []) {
    const drive = machine.drivesById.get(id)
    const moving = !!drive?.motor && speedOf(machine, plant, drive) > 0
    if (!moving && isLocked(machine, plant, reachOf(machine, id))) continue
    const running = !!drive && isDriven(machine, plant, drive)
    mistakes.push({
      code: 'RIGGED_LIVE',
      part,
      harm: running && load.model === 'belt-tension' ? 'entangled' : 'near-miss',
    })
    return
  }
}

/** A load with no means of lifting, such as a belt, is clamped where it lies. */
function isLoaded({ machine, plant }: Act, rigging: Rigging): boolean {
  return (!!rigging.lift || !!rigging.load.heldBy) && !isHeldUp(machine, plant, rigging)
}

export function fitProp(act: Act, device: PartOf<'device'>, support: PartOf<'support'>): void {
  const { machine, plant, mistakes } = act
  const rigging = riggingOf(machine, support.id)
  if (propOn(machine, plant, support.id)) return
  checkDrives(act, rigging, support.id)
  if (device.model !== PROP_OF[support.model]) {
    mistakes.push({ code: 'UNRATED_SUPPORT', part: support.id })
    moveDevice(plant, device.id, { on: support.id })
    cue(act, 'hung', device.id)
  } else if (isLoaded(act, rigging)) mistakes.push({ code: 'NO_ROOM_FOR_SUPPORT', part: support.id })
  else {
    const listed = machine.scenario.steps.some(({ goals }) =>
      goals.some((g) => g.goal === 'checked' && g.part === device.id),
    )
    if (listed && plant.positions[device.id] === undefined) mistakes.push({ code: 'NOT_INSPECTED', part: device.id })
    moveDevice(plant, device.id, { on: support.id, seated: true })
    if (support.model === 'block-seat') plant.positions[support.id] = 'slack'
    cue(act, 'seated', device.id)
  }
}

export function pullProp(act: Act, support: string): void {
  const { machine, plant, mistakes } = act
  const rigging = riggingOf(machine, support)
  const { load, lift } = rigging
  const pump = machine.drivesById.get(lift?.poweredBy ?? '')
  if (isLoaded(act, rigging))
    mistakes.push({ code: 'FORCED_UNDER_LOAD', part: support, where: load.id, harm: 'crushed' })
  // Blocks that came free under power are drawn from outside, with the pump stopped.
  else if (!pump || !lift || !has(plant, 'lifted', lift.id)) checkDrives(act, rigging, support)
  else if (isDriven(machine, plant, pump)) mistakes.push({ code: 'RIGGED_LIVE', part: support, harm: 'near-miss' })
  if (isRestoring(machine, plant) && faultOn(plant, load.id, 'creeps')) {
    notice(plant, ({ part }) => part === load.id)
    mistakes.push({ code: 'FAULT_NOT_REPORTED', part: load.id })
  }
  delete plant.positions[support]
}

/** Says whether the lift moved. */
export function moveLift(act: Act, lift: PartOf<'lift'>, position: 'raised' | 'lowered'): boolean {
  const { machine, plant, mistakes } = act
  const rigging = riggingOf(machine, lift.id)
  const pump = machine.drivesById.get(lift.poweredBy ?? '')
  if (!pump) checkDrives(act, rigging, lift.id)
  if (position === 'lowered') return true
  if (pump) {
    const keyed = { ...plant, positions: { ...plant.positions, [lift.id]: position } }
    const oil = machine.circuitsById.get(rigging.load.heldBy ?? '')
    const runs = isKeyedOn(keyed, pump) && isDriven(machine, soundOf(keyed), pump)
    if (!runs || oil?.releases.some(({ id }) => plant.angles[id] !== SHUT)) {
      mistakes.push({ code: 'WOULD_NOT_LIFT', part: lift.id })
      return false
    }
    for (const table of ['levels', 'soundLevels'] as const)
      if (oil) plant[table] = { ...plant[table], [oil.store.id]: oil.supply }
  }
  if (isRestoring(machine, plant)) establish(plant, 'lifted', lift.id)
  else forget(plant, 'lifted', lift.id)
  return true
}
