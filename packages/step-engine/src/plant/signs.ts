import { DEAD_TESTS, type Pair } from '../scenario/models.ts'
import { type Part, type PartOf, SHUT } from '../scenario/parts.ts'
import { feedersOf } from '../scenario/wiring.ts'
import { isCharged, isFed, levelOf, ventOpening } from './energy.ts'
import { isPowered, speedOf, throughput } from './flow.ts'
import { areSupportsSet, propOn } from './lockout.ts'
import { circuitOf, feedFrom, LEVEL_SCALE, type Machine, type Rigging } from './machine.ts'
import { faultOn, type Plant } from './plant.ts'

const BLADES = 3

/**
 * What the instrument shows, which a fault can make untrue: a level in its own unit, 1 for a lit lamp, the number of
 * blades that are in, or millimetres of creep.
 */
export function readingOf(machine: Machine, plant: Plant, instrument: PartOf<'instrument'>): number {
  const { id, model, from, darkBelow = 0 } = instrument
  if (model === 'lamp') return isPowered(plant, feedFrom(machine.parts, from)) ? 1 : 0
  if (model === 'window') return plant.angles[from] !== SHUT ? BLADES : faultOn(plant, from, 'blade-stuck') ? 1 : 0
  const level = (plant.levels[from] ?? 0) / LEVEL_SCALE
  if (model === 'gauge') return faultOn(plant, id, 'stuck-at-zero') ? 0 : level
  // These are read no finer, and a slow drift would otherwise redraw them for minutes on end.
  if (model === 'display') return level < darkBelow ? 0 : Math.round(level)
  return Math.round(level * 10) / 10
}

/** Whether an instrument shows anything but its safe reading. */
export function showsEnergy(machine: Machine, plant: Plant, instrument: PartOf<'instrument'>): boolean {
  if (instrument.model === 'creep-scale') return false
  const reading = readingOf(machine, plant, instrument)
  const circuit = machine.circuitsById.get(instrument.from)
  return circuit ? Math.round(reading * LEVEL_SCALE) >= circuit.residual : reading > 0
}

function headOn(machine: Machine, plant: Plant, release: PartOf<'release'>): number {
  return Math.max(0, levelOf(plant, circuitOf(machine, release)) - Math.round((release.downTo ?? 0) * LEVEL_SCALE))
}

/** How hard a release is running, from 0 to 1. */
export function flowOf(machine: Machine, plant: Plant, release: PartOf<'release'>): number {
  const open = ventOpening(plant, release)
  if (open === 0) return 0
  const circuit = circuitOf(machine, release)
  const flow = open * Math.sqrt(headOn(machine, plant, release) / circuit.supply)
  // A drain can keep up with a leak, and then it trickles with nothing behind it.
  return flow === 0 && !release.downTo && isFed(machine, plant, circuit) ? open / 10 : flow
}

export function isBlowing(machine: Machine, plant: Plant, release: PartOf<'release'>): boolean {
  if (ventOpening(plant, release) === 0) return false
  const circuit = circuitOf(machine, release)
  return headOn(machine, plant, release) >= circuit.residual || isFed(machine, plant, circuit)
}

/** The true volts between two conductors, on the range that suits them. */
export function voltsAt(machine: Machine, plant: Plant, point: PartOf<'test-point'>, pair: Pair): number {
  if (point.model === 'dc-bus') return levelOf(plant, circuitOf(machine, point)) / LEVEL_SCALE / (pair === 'DC' ? 1 : 2)
  const { chain, origin } = feedFrom(machine.parts, point.from)
  const line = origin?.kind === 'source' ? origin.level : 0
  const toGround = point.model === 'three-phase' ? line / Math.sqrt(3) : line
  if (throughput(plant, chain) > 0) return pair === 'N-G' ? 0 : pair.endsWith('G') ? toGround : line
  const others = chain.filter(({ id }) => !faultOn(plant, id, 'blade-stuck'))
  const oneLineLive = others.length < chain.length && throughput(plant, others) > 0
  return oneLineLive && (pair === 'L2-G' || pair === 'L-G') ? toGround : 0
}

/** Whether a reading is more than a dead circuit leaves. */
export function isLiveReading(machine: Machine, point: PartOf<'test-point'>, pair: Pair, volts: number): boolean {
  if (point.model !== 'dc-bus') return volts > 0
  return volts * (pair === 'DC' ? 1 : 2) * LEVEL_SCALE >= circuitOf(machine, point).residual
}

export function isPointLive(machine: Machine, plant: Plant, point: PartOf<'test-point'>): boolean {
  return DEAD_TESTS[point.model].pairs.some((pair) =>
    isLiveReading(machine, point, pair, voltsAt(machine, plant, point, pair)),
  )
}

/** Whether a hoist or oil pressure has the weight, so that the supports do not. */
export function isHeldUp(machine: Machine, plant: Plant, { load, lift }: Rigging): boolean {
  const oil = load.heldBy && machine.circuitsById.get(load.heldBy)
  return oil ? isCharged(plant, oil) : lift !== undefined && plant.positions[lift.id] === 'raised'
}

/** Whether every support truly holds a sound prop of the right kind. */
export function isSupported(machine: Machine, plant: Plant, rigging: Rigging): boolean {
  return (
    areSupportsSet(machine, plant, rigging) &&
    rigging.supports.every(({ id }) => !faultOn(plant, propOn(machine, plant, id)?.id ?? '', 'damaged'))
  )
}

/** Says, for any part, whether there is truly energy at its outlet. */
export function liveness(machine: Machine, plant: Plant): (part: Part) => boolean {
  const known = new Map<Part, boolean>()
  const fedLive = (part: Part): boolean =>
    feedersOf(part).some((id) => {
      const feeder = machine.parts.get(id)
      return feeder !== undefined && isLive(feeder)
    })

  /** A store keeps the pipe back to its isolator live too. */
  const isBackFed = (part: Part): boolean =>
    [...machine.circuitsById.values()].some(
      (circuit) =>
        circuit.energy !== 'thermal' &&
        circuit.energy !== 'electrical' &&
        isCharged(plant, circuit) &&
        circuit.feeds.some(
          ({ chain }) => chain.includes(part) && throughput(plant, chain.slice(0, chain.indexOf(part))) > 0,
        ),
    )

  function find(part: Part): boolean {
    const circuit = machine.circuitsById.get(part.id)
    const rigging = machine.riggingsById.get(part.id)
    const drive = machine.drivesById.get(part.id)
    if (circuit) return isCharged(plant, circuit) || isFed(machine, plant, circuit)
    if (rigging) return !isSupported(machine, plant, rigging)
    if (drive?.motor) return isPowered(plant, drive.feed) || speedOf(machine, plant, drive) > 0
    if (part.kind === 'test-point') return isPointLive(machine, plant, part)
    if (part.kind !== 'isolator' && part.kind !== 'passage') return part.kind === 'source' || fedLive(part)
    const { chain, origin } = feedFrom(machine.parts, part.id)
    const passing = chain.filter(({ id }) => !faultOn(plant, id, 'blade-stuck'))
    return (origin !== undefined && throughput(plant, passing) > 0 && isLive(origin)) || isBackFed(part)
  }

  function isLive(part: Part): boolean {
    const live = known.get(part) ?? find(part)
    known.set(part, live)
    return live
  }
  return isLive
}
