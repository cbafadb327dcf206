import { randomInt } from 'node:crypto'
import { drawRun, narrowTo, type RunKind, type Scenario } from '@lockstep/step-engine'

/** What a seed decides, as far as a trainee could notice. */
export interface Lot {
  /** Ids, sorted. */
  faults: string[]
  shortcut: boolean
}

/** What all the runs of a task have in common. */
export interface Hardness {
  faults: number
  shortcut: boolean
}

/** Enough to meet a given pair among thirty faults several times over. */
const SEEDS_SURVEYED = 30_000
const MOST_TRIES = 200_000
const SEED_RANGE = 2 ** 32

const keyOf = ({ faults, shortcut }: Lot): string => `${faults} ${shortcut}`

/** The seeds of one job, in one kind of run, and what each of them draws. */
export class Draws {
  readonly #bare: Scenario
  readonly #kind: RunKind
  readonly #job: string
  readonly #found = new Map<string, { lot: Lot; seed: number; count: number }>()

  constructor(scenario: Scenario, job: string, kind: RunKind) {
    // A draw reads only the faults, and narrowing the rest for every seed would take most of the time.
    this.#bare = { ...narrowTo(scenario, job), parts: [], steps: [] }
    this.#kind = kind
    this.#job = job
    for (let seed = 0; seed < (kind === 'learn' ? 1 : SEEDS_SURVEYED); seed++) {
      const lot = this.lotOf(seed)
      const entry = this.#found.get(keyOf(lot)) ?? { lot, seed, count: 0 }
      entry.count++
      this.#found.set(keyOf(lot), entry)
    }
  }

  lotOf(seed: number): Lot {
    const { faults, shortcut } = drawRun(this.#bare, this.#kind, seed, this.#job)
    return { faults: faults.map(({ id }) => id).sort(), shortcut }
  }

  /** Every different lot, always in the same order. */
  get lots(): Lot[] {
    return [...this.#found.values()].map(({ lot }) => lot)
  }

  /** One of these, at the odds of a run that nobody assigned, so that being assigned gives nothing away. */
  byChance(lots: readonly Lot[]): Lot | undefined {
    const counts = lots.map((lot) => this.#found.get(keyOf(lot))?.count ?? 0)
    let ticket = randomInt(counts.reduce((sum, count) => sum + count, 0) || 1)
    return lots.find((_, i) => {
      ticket -= counts[i] ?? 0
      return ticket < 0
    })
  }

  /** A seed that cannot be foretold, and that draws this lot. */
  seedFor(lot: Lot): number | undefined {
    const known = this.#found.get(keyOf(lot))
    const first = randomInt(SEED_RANGE - MOST_TRIES)
    for (let seed = first; known && seed < first + MOST_TRIES; seed++)
      if (keyOf(this.lotOf(seed)) === keyOf(lot)) return seed
    return known?.seed
  }
}

const MOST_KEPT = 200
const surveyed = new Map<string, Draws>()

export function drawsOf({ hash, scenario }: { hash: string; scenario: Scenario }, job: string, kind: RunKind): Draws {
  const key = `${hash} ${job} ${kind}`
  const draws = surveyed.get(key) ?? new Draws(scenario, job, kind)
  if (surveyed.size >= MOST_KEPT) surveyed.clear()
  surveyed.set(key, draws)
  return draws
}

export function hardnessOf({ faults, shortcut }: Lot): Hardness {
  return { faults: faults.length, shortcut }
}
