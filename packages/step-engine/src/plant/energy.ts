import { type PartOf, SHUT } from '../scenario/parts.ts'
import { coastMs, DEMAND_MS, isDriven, isKeyedOn, isPowered, opening, throughput } from './flow.ts'
import { areSupportsSet } from './lockout.ts'
import { type Circuit, LEVEL_SCALE, type Machine } from './machine.ts'
import { faultOn, type Plant, soundOf } from './plant.ts'

/** Stores change on this fixed grid of the plant's clock, so cutting time differently changes nothing. */
export const TICK_MS = 50
/** A store is full, to the eye, after this many time constants. */
const FILL_TIME_CONSTANTS = 4
const FILL_SECONDS = 3
const SELF_VENT_SECONDS = 3
const ROOM_CELSIUS = 20
/** A raise key runs its pump at this share of full pressure. */
const RAISING_SHARE = 0.15
/** Two millimetres a minute, and no further than the stroke that is left. */
const CREEP_PER_TICK = 167
const MOST_CREEP = 100 * LEVEL_SCALE

export function levelOf(plant: Plant, circuit: Circuit): number {
  return plant.levels[circuit.store.id] ?? 0
}

export function isCharged(plant: Plant, circuit: Circuit): boolean {
  return levelOf(plant, circuit) >= circuit.residual
}

/** It takes minutes to change, so nobody stands and watches it. */
export const isSlow = ({ store }: Circuit): boolean => store.model === 'capacitor' || store.model === 'hot-mass'

export const restingLevel = ({ energy }: Circuit): number => (energy === 'thermal' ? ROOM_CELSIUS * LEVEL_SCALE : 0)

export function ventOpening(plant: Plant, release: PartOf<'release'>): number {
  return faultOn(plant, release.id, 'blocked') ? 0 : opening(plant, release.id)
}

/** The self-venting valve that is letting this store out. */
export function dumpingValve(plant: Plant, { feeds }: Circuit): string | undefined {
  const [nearest] = feeds[0]?.chain.filter(({ kind }) => kind === 'isolator') ?? []
  const dumps = nearest?.kind === 'isolator' && nearest.model === 'dump-valve'
  return dumps && (plant.angles[nearest.id] ?? 0) * 2 > SHUT ? nearest.id : undefined
}

export interface Inflow {
  share: number
  supply: number
  /** The store that it comes from, which can give no more than it has. */
  store: string | null
  /** The store can run back down this line, to its supply's level. */
  twoWay: boolean
}

export function inflowsOf(machine: Machine, plant: Plant, { feeds, store }: Circuit): Inflow[] {
  const inflows: Inflow[] = []
  for (const [i, { chain, origin, supply: full }] of feeds.entries()) {
    let share = throughput(plant, chain)
    let supply = full
    if (store.through) share = Math.min(share, opening(plant, store.through))
    const pump = origin && machine.drivesById.get(origin.id)
    if (pump) {
      const { suction, delivers = 0 } = pump.actuator
      if (!isDriven(machine, plant, pump) || (suction && plant.angles[suction] === SHUT)) share = 0
      if (isKeyedOn(plant, pump)) supply = Math.min(supply, Math.round(delivers * RAISING_SHARE * LEVEL_SCALE))
    }
    const twoWay = i === 0 && origin?.kind === 'source'
    if (share > 0) inflows.push({ share, supply, store: origin?.kind === 'store' ? origin.id : null, twoWay })
  }
  return inflows
}

/** The share of what it holds that a store loses by itself in a tick. It starts once the supply is cut. */
function decayOf(machine: Machine, plant: Plant, { store, feeds }: Circuit): number {
  const fault = faultOn(plant, store.id, 'holds-charge')
  const seconds = fault ? fault.decaySeconds : store.decaySeconds
  if (!seconds) return 0
  const supplied = feeds.some((feed) => {
    if (feed.origin?.kind === 'store') return false
    const pump = feed.origin && machine.drivesById.get(feed.origin.id)
    return isPowered(plant, pump ? pump.feed : feed)
  })
  return supplied ? 0 : TICK_MS / (seconds * 1000)
}

/** How a store changes in each tick, while nobody touches anything. */
interface Course {
  id: string
  supply: number
  inflows: (Inflow & { from: Pick<Course, 'level'> | null })[]
  /** Ticks change it here, where it is quicker to reach than in the plant's table. */
  level: number
  fillRate: number
  vents: { rate: number; floor: number }[]
  decay: number
  rest: number
  leastLoss: number
  precharge: number
}

function courseOf(machine: Machine, plant: Plant, circuit: Circuit): Course {
  const { store, supply } = circuit
  const vents: Course['vents'] = []
  for (const release of circuit.releases) {
    const rate = (ventOpening(plant, release) * 2 * TICK_MS) / (release.emptySeconds * 1000)
    if (rate > 0) vents.push({ rate, floor: Math.round((release.downTo ?? 0) * LEVEL_SCALE) })
  }
  if (dumpingValve(plant, circuit)) vents.push({ rate: (2 * TICK_MS) / (SELF_VENT_SECONDS * 1000), floor: 0 })
  const decay = decayOf(machine, plant, circuit)
  return {
    id: store.id,
    supply,
    inflows: inflowsOf(machine, plant, circuit).map(({ share, supply, store, twoWay }) => {
      const from = store === null ? null : { level: plant.levels[store] ?? 0 }
      return { share, supply, store, twoWay, from }
    }),
    level: levelOf(plant, circuit),
    fillRate: (FILL_TIME_CONSTANTS * TICK_MS) / ((store.fillSeconds ?? FILL_SECONDS) * 1000),
    vents,
    decay,
    rest: restingLevel(circuit),
    // A leak does not tail off for ever, as charge and heat do.
    leastLoss: isSlow(circuit) ? 0 : (supply * decay) / 20,
    precharge: Math.round((store.precharge ?? 0) * LEVEL_SCALE),
  }
}

function decayed({ decay, rest, leastLoss }: Course, level: number): number {
  if (decay <= 0 || level <= rest) return level
  return Math.max(rest, level - Math.ceil(Math.max(leastLoss, (level - rest) * decay)))
}

function tick(course: Course, level: number): number {
  let target = -1
  let share = 0
  for (const inflow of course.inflows) {
    const given = inflow.from ? Math.min(inflow.supply, inflow.from.level) : inflow.supply
    if (given <= target || given <= 0 || (given < level && !inflow.twoWay)) continue
    target = given
    share = inflow.share
  }
  const gain = (target - level) * share * course.fillRate
  let next = share > 0 ? level + (gain > 0 ? Math.ceil(gain) : Math.floor(gain)) : decayed(course, level)
  for (const { rate, floor } of course.vents) {
    // Flow through an orifice goes with the root of the pressure. Unlike exp, sqrt is exact on every engine.
    if (next > floor) next = Math.max(floor, next - Math.ceil(Math.sqrt((next - floor) * course.supply) * rate))
  }
  return next < course.precharge && share === 0 ? 0 : next
}

function runAlone(course: Course, ticks: number): number {
  // What is only cooling or discharging is often left for thousands of ticks.
  const onlyDecays = course.inflows.length + course.vents.length + course.precharge === 0
  let { level } = course
  for (let left = ticks; left > 0; left--) {
    const next = onlyDecays ? decayed(course, level) : tick(course, level)
    if (next === level) break
    level = next
  }
  return level
}

function runTogether(courses: Course[], ticks: number): void {
  for (const { inflows } of courses)
    for (const inflow of inflows) inflow.from = courses.find(({ id }) => id === inflow.store) ?? inflow.from
  for (let left = ticks, moved = true; left > 0 && moved; left--) {
    moved = false
    for (const course of courses) {
      const { level } = course
      course.level = tick(course, level)
      moved ||= course.level !== level
    }
  }
}

const links = new WeakMap<Machine, ReadonlySet<string>>()

/** The stores that fill another, or are filled by one. */
function linkedIn(machine: Machine): ReadonlySet<string> {
  const known = links.get(machine)
  if (known) return known
  const linked = new Set<string>()
  for (const { store, feeds } of machine.circuitsById.values())
    for (const { origin } of feeds) if (origin?.kind === 'store') linked.add(store.id).add(origin.id)
  links.set(machine, linked)
  return linked
}

export function levelsAfter(machine: Machine, plant: Plant, ticks: number): Plant['levels'] {
  const levels = { ...plant.levels }
  const linked = linkedIn(machine)

  // A store by itself is run to the end in one go, which keeps a wait of minutes cheap. Once at rest, it stays so.
  const together: Course[] = []
  for (const circuit of machine.circuitsById.values()) {
    const course = courseOf(machine, plant, circuit)
    if (linked.has(course.id)) together.push(course)
    else levels[course.id] = runAlone(course, ticks)
  }
  runTogether(together, ticks)
  for (const { id, level } of together) levels[id] = level
  for (const drive of machine.motors) {
    const { id } = drive.actuator
    levels[id] = isDriven(machine, plant, drive) ? coastMs(drive) : Math.max(0, (levels[id] ?? 0) - ticks * TICK_MS)
  }
  for (const { part, effect } of plant.faults) {
    const rigging = effect === 'creeps' && machine.riggingsById.get(part)
    if (rigging && !areSupportsSet(machine, plant, rigging))
      levels[part] = Math.min(MOST_CREEP, (levels[part] ?? 0) + ticks * CREEP_PER_TICK)
  }
  return levels
}

export function advancePlant(machine: Machine, plant: Plant, ms: number): Plant {
  if (ms <= 0) return plant
  const clockMs = plant.clockMs + ms
  // A call from the process is the one thing that happens by itself, so time is cut there.
  if (plant.clockMs < DEMAND_MS && clockMs > DEMAND_MS) {
    return advancePlant(machine, advancePlant(machine, plant, DEMAND_MS - plant.clockMs), clockMs - DEMAND_MS)
  }
  const ticks = Math.floor(clockMs / TICK_MS) - Math.floor(plant.clockMs / TICK_MS)
  if (ticks === 0) return { ...plant, clockMs }
  const levels = levelsAfter(machine, plant, ticks)
  const soundLevels = plant.faults.length === 0 ? levels : levelsAfter(machine, soundOf(plant), ticks)
  return { ...plant, clockMs, levels, soundLevels }
}

/** How much the store will gain in the next tick. */
export function drift(machine: Machine, plant: Plant, circuit: Circuit): number {
  const level = levelOf(plant, circuit)
  return tick(courseOf(machine, plant, circuit), level) - level
}

export function isFed(machine: Machine, plant: Plant, circuit: Circuit): boolean {
  return inflowsOf(machine, plant, circuit).some(({ store }) => store === null || (plant.levels[store] ?? 0) > 0)
}
