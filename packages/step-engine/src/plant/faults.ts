import type { RunKind } from '../run/header.ts'
import { narrowTo } from '../scenario/job.ts'
import type { Fault, Scenario } from '../scenario/schema.ts'
import type { Draw } from './start.ts'

/** Each entry is an equally likely number of faults. */
const FAULT_COUNTS: Record<RunKind, readonly number[]> = { learn: [0], practice: [0, 1, 1, 1], exam: [0, 1, 1, 2] }
/** One run in this many opens with a co-worker pressing for a shortcut. */
const SHORTCUT_ODDS = 3
const SHORTCUT_ROLL = 100

/** The nth number of a seed's sequence, by the 32-bit finaliser of MurmurHash3. */
function roll(seed: number, n: number): number {
  let x = (seed + Math.imul(n + 1, 0x9e3779b9)) | 0
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b)
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35)
  return (x ^ (x >>> 16)) >>> 0
}

/** These faults, and those that always come with them. */
export function withCompanions({ faults }: Scenario, chosen: readonly Fault[]): Fault[] {
  return [...new Set(chosen.flatMap((fault) => [fault, ...faults.filter(({ id }) => id === fault.with)]))]
}

/** With no job named, it is the first. */
export function drawFaults(whole: Scenario, kind: RunKind, seed: number, job?: string): Fault[] {
  const scenario = narrowTo(whole, job)
  const counts = FAULT_COUNTS[kind]
  const count = counts[roll(seed, 0) % counts.length] ?? 0
  let pool = scenario.faults
  const drawn: Fault[] = []
  while (drawn.length < count) {
    const fault = pool[roll(seed, drawn.length + 1) % pool.length]
    if (!fault) break
    drawn.push(fault)
    // Two faults on one part would hide each other.
    pool = pool.filter(({ part }) => part !== fault.part)
  }
  return withCompanions(scenario, drawn)
}

export function drawRun(scenario: Scenario, kind: RunKind, seed: number, job: string): Draw {
  const shortcut = kind !== 'learn' && roll(seed, SHORTCUT_ROLL) % SHORTCUT_ODDS === 0
  return { faults: drawFaults(scenario, kind, seed, job), shortcut }
}
