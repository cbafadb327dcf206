import type { Part, PartKind, PartOf } from '../scenario/parts.ts'
import type { Scenario } from '../scenario/schema.ts'

/** Levels are whole numbers of this fraction of the source's unit: pascals, for a source in bar. */
export const LEVEL_SCALE = 100_000

/** One store with everything that fills, empties and shows it. */
export interface Circuit {
  store: PartOf<'store'>
  supply: number
  residual: number
  feed: Part[]
  releases: PartOf<'release'>[]
  instruments: PartOf<'instrument'>[]
}

/** A scenario's wiring, traced once for one job. The lists hold what bears on that job's zone. */
export interface Machine {
  scenario: Scenario
  parts: ReadonlyMap<string, Part>
  /** Each part, followed by everything that feeds it. */
  chains: ReadonlyMap<string, Part[]>
  devices: PartOf<'device'>[]
  /** For each step, every step that it must follow, directly or through another. */
  follows: ReadonlyMap<string, ReadonlySet<string>>
  allCircuits: Circuit[]
  zone: PartOf<'zone'>
  circuits: Circuit[]
  isolators: PartOf<'isolator'>[]
  releases: PartOf<'release'>[]
  instruments: PartOf<'instrument'>[]
  selectors: PartOf<'control'>[]
  guards: PartOf<'guard'>[]
  people: PartOf<'person'>[]
}

export function ofKind<K extends PartKind>(parts: readonly Part[], kind: K): PartOf<K>[] {
  return parts.filter((part): part is PartOf<K> => part.kind === kind)
}

/** The parts that feed this one, nearest first, ending at the source. */
export function upstream(parts: readonly Part[], part: Part): Part[] {
  const feeder = 'from' in part ? parts.find(({ id }) => id === part.from) : undefined
  return feeder ? [feeder, ...upstream(parts, feeder)] : []
}

export function traceMachine(scenario: Scenario, jobId: string): Machine {
  const all = scenario.parts
  const zoneId = scenario.jobs.find(({ id }) => id === jobId)?.zone
  const zone = ofKind(all, 'zone').find(({ id }) => id === zoneId)
  if (!zone) throw new Error(`${scenario.id} has no job ${jobId}`)

  const allCircuits = ofKind(all, 'store').map((store): Circuit => {
    const feed = upstream(all, store)
    return {
      store,
      feed,
      supply: Math.round((ofKind(feed, 'source')[0]?.level ?? 0) * LEVEL_SCALE),
      residual: Math.round((scenario.thresholds.residual[store.id] ?? 0) * LEVEL_SCALE),
      releases: ofKind(all, 'release').filter(({ from }) => from === store.id),
      instruments: ofKind(all, 'instrument').filter(({ from }) => from === store.id),
    }
  })
  const path = upstream(all, zone)
  const circuits = allCircuits.filter(({ store }) => path.includes(store))
  const follows = new Map<string, Set<string>>()
  for (const { id, after } of scenario.steps)
    follows.set(id, new Set(after.flatMap((earlier) => [earlier, ...(follows.get(earlier) ?? [])])))
  return {
    scenario,
    follows,
    chains: new Map(all.map((part) => [part.id, [part, ...upstream(all, part)]])),
    parts: new Map(all.map((part) => [part.id, part])),
    devices: ofKind(all, 'device'),
    allCircuits,
    zone,
    circuits,
    isolators: ofKind(path, 'isolator'),
    releases: circuits.flatMap(({ releases }) => releases),
    instruments: circuits.flatMap(({ instruments }) => instruments),
    selectors: ofKind(all, 'control').filter(({ model, commands }) => model === 'selector' && commands === zone.from),
    guards: ofKind(all, 'guard').filter(({ covers }) => covers === zone.id),
    people: ofKind(all, 'person').filter(({ standsIn }) => standsIn === zone.id),
  }
}

export function circuitOf(machine: Machine, part: PartOf<'release' | 'instrument'>): Circuit {
  const circuit = machine.allCircuits.find(({ store }) => store.id === part.from)
  if (!circuit) throw new Error(`${part.id} is not fitted to a store`)
  return circuit
}
