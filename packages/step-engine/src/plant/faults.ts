import type { RunKind } from '../run/header.ts'
import { SHUT } from '../scenario/parts.ts'
import type { Fault, Scenario } from '../scenario/schema.ts'
import { drift, isBlowing, isCharged, readingOf } from './energy.ts'
import type { Circuit, Machine } from './machine.ts'
import type { Plant } from './plant.ts'

export const SYMPTOMS = ['keeps-flowing', 'pressure-returns', 'no-flow', 'stays-up', 'reads-zero', 'damaged'] as const
export type Symptom = (typeof SYMPTOMS)[number]

export const SYMPTOMS_OF: Record<Fault['effect'], readonly Symptom[]> = {
  passes: ['keeps-flowing', 'pressure-returns', 'stays-up'],
  blocked: ['no-flow', 'stays-up'],
  'stuck-at-zero': ['reads-zero'],
}

/** Each entry is an equally likely number of faults. */
const FAULT_COUNTS: Record<RunKind, readonly number[]> = { learn: [0], practice: [0, 1, 1, 1], exam: [0, 1, 1, 2] }

/** The nth number of a seed's sequence, by the 32-bit finaliser of MurmurHash3. */
function roll(seed: number, n: number): number {
  let x = (seed + Math.imul(n + 1, 0x9e3779b9)) | 0
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b)
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35)
  return (x ^ (x >>> 16)) >>> 0
}

export function drawFaults(scenario: Scenario, kind: RunKind, seed: number): Fault[] {
  const counts = FAULT_COUNTS[kind]
  const count = counts[roll(seed, 0) % counts.length] ?? 0
  const pool = [...scenario.faults]
  const drawn: Fault[] = []
  while (drawn.length < count && pool.length > 0) {
    drawn.push(...pool.splice(roll(seed, drawn.length + 1) % pool.length, 1))
  }
  return drawn
}

/** A needle that loses less than this share of the supply in a tick looks still. */
const STILL_SHARE = 1 / 5000

/** Whether someone who attends to this part of a circuit, now, would notice the fault. */
export function showsClue(machine: Machine, plant: Plant, fault: Fault, circuit: Circuit, part: string): boolean {
  switch (fault.effect) {
    case 'stuck-at-zero':
      return part === fault.part && isCharged(plant, circuit)
    case 'blocked':
      return (
        circuit.releases.some(({ id }) => id === fault.part && plant.angles[id] !== SHUT) && isCharged(plant, circuit)
      )
    case 'passes': {
      if (!circuit.feed.some(({ id }) => id === fault.part) || plant.angles[fault.part] !== SHUT) return false
      const gain = drift(plant, circuit)
      const neverStops =
        gain > -circuit.supply * STILL_SHARE && circuit.releases.some((r) => isBlowing(machine, plant, r))
      const climbs = gain > 0 && circuit.instruments.some((gauge) => readingOf(machine, plant, gauge) > 0)
      return neverStops || climbs
    }
  }
}
