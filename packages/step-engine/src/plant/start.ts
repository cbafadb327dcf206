import { HOLDER_OF, isJam, isSelector, isWorn, PROP_OF } from '../scenario/models.ts'
import { type DeviceModel, OPEN, type Part, type PartOf, SHUT } from '../scenario/parts.ts'
import type { Fault } from '../scenario/schema.ts'
import { levelsAfter, restingLevel } from './energy.ts'
import { groupReach, groupZones, lockOf } from './group.ts'
import { lockPointsOf, needsLock } from './lockout.ts'
import { LEVEL_SCALE, type Machine } from './machine.ts'
import { type Device, establish, IN_KIT, moveDevice, type Plant, type Position, soundOf } from './plant.ts'

/** A ram that creeps has been creeping for a while. */
const CREPT_MM = 3
/** Long enough for any store to find its level. */
const SETTLING_TICKS = 2400

/** What a run's seed decides. */
export interface Draw {
  faults: readonly Fault[]
  shortcut: boolean
}

function whereabouts({ job }: Machine, { id, model, standsIn }: PartOf<'person'>): Position {
  if (model === 'operator') return standsIn ? 'in-zone' : 'clear'
  const { group } = job
  const expected = !group || model !== 'fitter' || [...group.crew, ...(group.already ?? [])].includes(id)
  return expected ? 'clear' : 'away'
}

function startPosition(machine: Machine, part: Part): Position | undefined {
  switch (part.kind) {
    case 'passage':
      return part.model === 'regulator' || part.model === 'wall-switch' ? (part.startsOff ? 'down' : 'set') : undefined
    case 'guard':
      return 'fitted'
    case 'lift':
      return 'lowered'
    case 'person':
      return whereabouts(machine, part)
    case 'zone':
      return machine.zones.includes(part) ? (isJam(part) ? 'jammed' : 'due') : undefined
    case 'control':
      if (part.model === 'e-stop') return 'reset'
      return isSelector(part) ? (part.model === 'selector' ? 'run' : 'auto') : undefined
    case 'device':
      return part.model === 'meter' ? 'off' : isWorn(part) ? 'stowed' : undefined
    default:
      return undefined
  }
}

/** Where a fault leaves its part at the start. */
export const FAULTY_POSITIONS: Partial<Record<Fault['effect'], Position>> = {
  latched: 'latched',
  covered: 'covered',
  'left-on-ac': 'ac',
  'gone-home': 'away',
}

/** Hangs the first spare device that fits. A kit that is short leaves a gap, which `scenario check` then finds. */
function hang(
  machine: Machine,
  plant: Plant,
  on: string,
  model: DeviceModel,
  use?: 'job' | 'continuity',
): string | null {
  const device = machine.devices.find(
    (one) => one.model === model && one.owner === 'trainee' && one.use === use && plant.devices[one.id]?.on === null,
  )
  const writing = model === 'tag' ? { name: machine.scenario.machineTag, date: '—', job: '—' } : null
  if (device) moveDevice(plant, device.id, { on, seated: true, keyIn: false, writing })
  return device?.id ?? null
}

/** The machine as the last shift left it: locked out, with its work unfinished. */
function leaveLockedOut(machine: Machine, plant: Plant): void {
  const { box = '', already = [], role } = machine.job.group ?? {}
  const reach = groupReach(machine)
  const zones = groupZones(machine)
  for (const { id } of reach.isolators) {
    plant.angles[id] = SHUT
    plant.shutAtMs[id] = Number.MIN_SAFE_INTEGER
    establish(plant, 'tugged', id)
  }
  for (const { id } of reach.releases) plant.angles[id] = OPEN
  for (const { id } of reach.drives.flatMap(({ selectors }) => selectors)) plant.positions[id] = 'off'
  for (const { id } of zones) plant.positions[id] = 'open'
  for (const { id, covers } of machine.guards)
    if (zones.some((zone) => zone.id === covers)) plant.positions[id] = 'removed'
  for (const { id } of machine.people) if (plant.positions[id] === 'in-zone') plant.positions[id] = 'clear'
  for (const { id, model } of reach.riggings.flatMap(({ supports }) => supports)) {
    hang(machine, plant, id, PROP_OF[model])
    if (model === 'block-seat') plant.positions[id] = 'tight'
  }
  for (const point of lockPointsOf(reach)) {
    const holder = point.kind === 'isolator' ? HOLDER_OF[point.model] : 'hasp'
    const on = (holder !== 'hasp' && hang(machine, plant, point.id, holder)) || point.id
    const lock = needsLock(point) && hang(machine, plant, on, 'padlock', 'job')
    if (lock) establish(plant, 'boxed', lock)
    hang(machine, plant, on, 'tag')
  }
  hang(machine, plant, box, 'padlock', 'continuity')
  for (const person of already) {
    moveDevice(plant, lockOf(machine, person)?.id ?? '', { on: box, seated: true, keyIn: false })
    establish(plant, 'signed', person)
  }
  for (const circuit of reach.circuits) {
    plant.levels[circuit.store.id] = restingLevel(circuit)
    // The log records that each needle fell.
    for (const { id } of circuit.instruments) establish(plant, 'seenCharged', id)
  }
  plant.facts.started = {}
  if (role !== 'worker') return
  // A member of the crew may rely on the primary's verification.
  for (const { id } of machine.instruments)
    for (const fact of ['needleFell', 'readSafe'] as const) establish(plant, fact, id)
  for (const { id } of reach.releases) establish(plant, 'diedAway', id)
  for (const { actuator } of reach.drives) establish(plant, 'tried', actuator.id)
  for (const { id } of machine.testPoints) establish(plant, 'testedDead', id)
}

export function startPlant(machine: Machine, { faults, shortcut }: Draw): Plant {
  const { pressedBy, group } = machine.job
  const inKit: Device = { ...IN_KIT, writing: null }
  const plant: Plant = {
    clockMs: 0,
    levels: Object.fromEntries([...machine.circuitsById].map(([id, { supply }]) => [id, supply])),
    soundLevels: {},
    angles: {},
    positions: {},
    devices: Object.fromEntries(machine.devices.map(({ id }) => [id, inKit])),
    crackedAtMs: {},
    shutAtMs: {},
    facts: {},
    grip: null,
    meter: null,
    request: shortcut && pressedBy ? { by: pressedBy, about: 'shortcut' } : null,
    faults,
    cured: [],
    cluesSeen: [],
    traced: {},
  }
  for (const part of machine.scenario.parts) {
    const position = startPosition(machine, part)
    if (position) plant.positions[part.id] = position
    if (part.kind === 'isolator') plant.angles[part.id] = OPEN
    if (part.kind === 'release') plant.angles[part.id] = SHUT
  }
  for (const { actuator } of machine.motors) establish(plant, 'started', actuator.id)
  if (group && group.role !== 'primary') leaveLockedOut(machine, plant)
  plant.soundLevels = { ...plant.levels }
  for (const { part, effect } of faults) {
    const position = FAULTY_POSITIONS[effect]
    if (position) plant.positions[part] = position
  }
  const levels = levelsAfter(machine, plant, SETTLING_TICKS)
  const soundLevels = levelsAfter(machine, soundOf(plant), SETTLING_TICKS)
  for (const { part, effect } of faults) if (effect === 'creeps') levels[part] = CREPT_MM * LEVEL_SCALE
  return { ...plant, levels, soundLevels }
}
