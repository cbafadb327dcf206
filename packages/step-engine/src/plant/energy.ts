import { type Part, type PartOf, SHUT } from '../scenario/parts.ts'
import { type Circuit, circuitOf, type Machine } from './machine.ts'
import { hasFault, type Plant } from './plant.ts'

/** Stores change on this fixed grid of the plant's clock, so cutting time differently changes nothing. */
const TICK_MS = 50
/** A store is full, to the eye, after this many time constants. */
const FILL_TIME_CONSTANTS = 4
/** What a passing valve lets by, as a share of its full flow. */
const PASSING_SHARE = 0.03

function opening(plant: Plant, valve: string): number {
  return (SHUT - (plant.angles[valve] ?? SHUT)) / SHUT
}

/** The share of full flow that truly gets through a chain of parts. */
function throughput(plant: Plant, chain: readonly Part[]): number {
  let share = 1
  for (const part of chain) {
    if (part.kind === 'passage' && plant.positions[part.id] === 'down') return 0
    if (part.kind !== 'isolator') continue
    share = Math.min(share, Math.max(opening(plant, part.id), hasFault(plant, part.id, 'passes') ? PASSING_SHARE : 0))
  }
  return share
}

function ventOpening(plant: Plant, release: PartOf<'release'>): number {
  return hasFault(plant, release.id, 'blocked') ? 0 : opening(plant, release.id)
}

function levelAfter(plant: Plant, circuit: Circuit, ticks: number): number {
  const { store, supply } = circuit
  const fill = (throughput(plant, circuit.feed) * FILL_TIME_CONSTANTS * TICK_MS) / (store.fillSeconds * 1000)
  let vent = 0
  for (const release of circuit.releases) {
    vent += (ventOpening(plant, release) * 2 * TICK_MS) / (release.emptySeconds * 1000)
  }
  let level = levelOf(plant, circuit)
  for (let tick = 0; tick < ticks; tick++) {
    const filled = level + Math.ceil((supply - level) * fill)
    // Flow through an orifice goes with the root of the pressure. Unlike exp, sqrt is exact on every engine.
    const next = Math.max(0, filled - Math.ceil(Math.sqrt(filled * supply) * vent))
    if (next === level) break
    level = next
  }
  return level
}

export function advancePlant(machine: Machine, plant: Plant, ms: number): Plant {
  if (ms <= 0) return plant
  const clockMs = plant.clockMs + ms
  const ticks = Math.floor(clockMs / TICK_MS) - Math.floor(plant.clockMs / TICK_MS)
  const levels: Record<string, number> = {}
  for (const circuit of machine.allCircuits) levels[circuit.store.id] = levelAfter(plant, circuit, ticks)
  return { ...plant, clockMs, levels }
}

export function levelOf(plant: Plant, circuit: Circuit): number {
  return plant.levels[circuit.store.id] ?? 0
}

/** How much the store will gain in the next tick. */
export function drift(plant: Plant, circuit: Circuit): number {
  return levelAfter(plant, circuit, 1) - levelOf(plant, circuit)
}

export function isCharged(plant: Plant, circuit: Circuit): boolean {
  return levelOf(plant, circuit) >= circuit.residual
}

export function isFed(plant: Plant, circuit: Circuit): boolean {
  return throughput(plant, circuit.feed) > 0
}

/** What the instrument shows, which a fault can make untrue. */
export function readingOf(machine: Machine, plant: Plant, instrument: PartOf<'instrument'>): number {
  return hasFault(plant, instrument.id, 'stuck-at-zero') ? 0 : levelOf(plant, circuitOf(machine, instrument))
}

/** How hard a release is blowing, from 0 to 1. */
export function flowOf(machine: Machine, plant: Plant, release: PartOf<'release'>): number {
  const circuit = circuitOf(machine, release)
  return ventOpening(plant, release) * Math.sqrt(levelOf(plant, circuit) / circuit.supply)
}

export function isBlowing(machine: Machine, plant: Plant, release: PartOf<'release'>): boolean {
  const circuit = circuitOf(machine, release)
  return ventOpening(plant, release) > 0 && (isCharged(plant, circuit) || isFed(plant, circuit))
}

/** Whether there is truly energy at this part's outlet. */
export function isLive(machine: Machine, plant: Plant, part: Part): boolean {
  const chain = machine.chains.get(part.id) ?? []
  if (!chain.some(({ kind }) => kind === 'source')) return false
  if (throughput(plant, chain) > 0) return true
  // A store keeps everything after it live, and the pipe back to its isolator too.
  return machine.allCircuits.some((circuit) => {
    const between = circuit.feed.slice(0, circuit.feed.indexOf(part))
    const backFed = circuit.feed.includes(part) && throughput(plant, between) > 0
    return isCharged(plant, circuit) && (chain.includes(circuit.store) || backFed)
  })
}
