import { jobOf, narrowTo, perJob } from '../scenario/job.ts'
import { isMotor, isSelector, isStarter } from '../scenario/models.ts'
import type { Part, PartOf } from '../scenario/parts.ts'
import type { Job, Scenario } from '../scenario/schema.ts'
import { type Energy, energyOf, feedersOf, listOf, ofKind, partsById, upstream } from '../scenario/wiring.ts'

/** Levels are whole numbers of this fraction of their unit: pascals, for a store in bar. */
export const LEVEL_SCALE = 100_000

/** A line of isolators and passages, nearest first, and the source, store or pump at its far end. */
export interface Feed {
  chain: Part[]
  origin: Part | undefined
}

/** One store with everything that fills, empties and shows it. */
export interface Circuit {
  store: PartOf<'store'>
  energy: Energy
  /** The level that each feed brings it to. */
  feeds: (Feed & { supply: number })[]
  /** The highest and the lowest of those. */
  supply: number
  least: number
  residual: number
  releases: PartOf<'release'>[]
  instruments: PartOf<'instrument'>[]
}

/** One actuator with everything that commands it or holds it back. */
export interface Drive {
  actuator: PartOf<'actuator'>
  motor: boolean
  feed: Feed
  controls: PartOf<'control'>[]
  selectors: PartOf<'control'>[]
  interlocks: PartOf<'guard' | 'support'>[]
  raiseKey: PartOf<'lift'> | undefined
  /** Whether there is a control to try it with. */
  triable: boolean
}

/** A weight or a tension, with what lifts and holds it. */
export interface Rigging {
  load: PartOf<'load'>
  supports: PartOf<'support'>[]
  lift: PartOf<'lift'> | undefined
}

/** Everything whose energy gets to some parts, and all that controls it. */
export interface Reach {
  ids: ReadonlySet<string>
  isolators: PartOf<'isolator'>[]
  passages: PartOf<'passage'>[]
  circuits: Circuit[]
  releases: PartOf<'release'>[]
  drives: Drive[]
  riggings: Rigging[]
  lamps: PartOf<'instrument'>[]
}

/** A scenario's wiring, traced once for one job. */
export interface Wiring {
  /** Narrowed to the job. */
  scenario: Scenario
  job: Job
  parts: ReadonlyMap<string, Part>
  /** What is fed by, or fitted to, each part. */
  fitted: ReadonlyMap<string, Part[]>
  /** A store comes after any store that fills it. */
  circuitsById: ReadonlyMap<string, Circuit>
  drivesById: ReadonlyMap<string, Drive>
  riggingsById: ReadonlyMap<string, Rigging>
}

/** The lists that it takes from `Reach` hold what bears on the job's zones. */
export interface Machine extends Wiring, Reach {
  zones: PartOf<'zone'>[]
  /** The isolators of this machine as a whole. Locking out more of them than the job needs is no mistake. */
  ownIsolators: ReadonlySet<string>
  devices: PartOf<'device'>[]
  people: PartOf<'person'>[]
  guards: PartOf<'guard'>[]
  testPoints: PartOf<'test-point'>[]
  instruments: PartOf<'instrument'>[]
  motors: Drive[]
  /** For each step, every step that it must follow, directly or through another. */
  follows: ReadonlyMap<string, ReadonlySet<string>>
}

/** The line that leaves this part, followed back to where its energy comes from. */
export function feedFrom(parts: ReadonlyMap<string, Part>, id: string): Feed {
  const chain: Part[] = []
  let part = parts.get(id)
  for (; part?.kind === 'isolator' || part?.kind === 'passage'; part = parts.get(part.from)) chain.push(part)
  return { chain, origin: part }
}

function traceCircuits(scenario: Scenario, fitted: Wiring['fitted']): Map<string, Circuit> {
  const parts = partsById(scenario.parts)
  const circuits = new Map<string, Circuit>()
  const scaled = (level: number): number => Math.round(level * LEVEL_SCALE)

  function supplyOf(origin: Part | undefined): number {
    if (origin?.kind === 'store') return trace(origin).supply
    return scaled(origin?.kind === 'source' ? origin.level : origin?.kind === 'actuator' ? (origin.delivers ?? 0) : 0)
  }

  function trace(store: PartOf<'store'>): Circuit {
    const known = circuits.get(store.id)
    if (known) return known
    const feeds = feedersOf(store).map((id) => {
      const feed = feedFrom(parts, id)
      const given = supplyOf(feed.origin)
      return { ...feed, supply: store.level ? scaled(store.level) : given }
    })
    const supplies = feeds.length > 0 ? feeds.map(({ supply }) => supply) : [scaled(store.level ?? 0)]
    const circuit = {
      store,
      energy: energyOf(scenario.parts, store),
      feeds,
      supply: Math.max(...supplies),
      least: Math.min(...supplies),
      residual: Math.max(1, scaled(scenario.thresholds.residual[store.id] ?? 0)),
      releases: ofKind(fitted.get(store.id) ?? [], 'release'),
      instruments: ofKind(fitted.get(store.id) ?? [], 'instrument'),
    }
    circuits.set(store.id, circuit)
    return circuit
  }

  for (const store of ofKind(scenario.parts, 'store')) trace(store)
  return circuits
}

function traceDrive(all: readonly Part[], actuator: PartOf<'actuator'>): Drive {
  const controls = ofKind(all, 'control').filter(({ commands }) => commands === actuator.id)
  return {
    actuator,
    motor: isMotor(actuator),
    feed: feedFrom(partsById(all), actuator.from),
    controls,
    selectors: controls.filter(isSelector),
    interlocks: [...ofKind(all, 'guard'), ...ofKind(all, 'support')].filter((one) => one.interlocks === actuator.id),
    raiseKey: ofKind(all, 'lift').find(({ poweredBy }) => poweredBy === actuator.id),
    triable: controls.some(isStarter),
  }
}

export function traceReach(wiring: Wiring, starts: readonly Part[]): Reach {
  const path = [...new Set(starts.flatMap((part) => [part, ...upstream(wiring.scenario.parts, part)]))]
  const pick = <T>(table: ReadonlyMap<string, T>): T[] => path.flatMap(({ id }) => table.get(id) ?? [])
  const circuits = pick(wiring.circuitsById)
  return {
    ids: new Set(path.map(({ id }) => id)),
    isolators: ofKind(path, 'isolator'),
    passages: ofKind(path, 'passage'),
    circuits,
    releases: circuits.flatMap(({ releases }) => releases),
    drives: pick(wiring.drivesById),
    riggings: pick(wiring.riggingsById),
    lamps: ofKind(pick(wiring.fitted).flat(), 'instrument').filter(({ model }) => model === 'lamp'),
  }
}

export const traceMachine = perJob((whole, { id: jobId }): Machine => {
  const scenario = narrowTo(whole, jobId)
  const job = jobOf(scenario)
  const all = scenario.parts
  const fitted = new Map<string, Part[]>()
  for (const part of all) for (const id of feedersOf(part)) fitted.set(id, [...(fitted.get(id) ?? []), part])
  const rigging = (load: PartOf<'load'>): Rigging => ({
    load,
    supports: ofKind(fitted.get(load.id) ?? [], 'support'),
    lift: ofKind(all, 'lift').find(({ lifts }) => lifts === load.id),
  })
  const wiring: Wiring = {
    scenario,
    job,
    parts: partsById(all),
    fitted,
    circuitsById: traceCircuits(scenario, fitted),
    drivesById: new Map(ofKind(all, 'actuator').map((actuator) => [actuator.id, traceDrive(all, actuator)])),
    riggingsById: new Map(ofKind(all, 'load').map((load) => [load.id, rigging(load)])),
  }
  const follows = new Map<string, Set<string>>()
  for (const { id, after } of scenario.steps)
    follows.set(id, new Set(after.flatMap((earlier) => [earlier, ...(follows.get(earlier) ?? [])])))
  const zones = listOf(job.zone).flatMap((id) => ofKind(all, 'zone').filter((zone) => zone.id === id))
  const reach = traceReach(wiring, zones)
  const neighbours = ofKind(all, 'zone').filter(
    (zone) => zones.includes(zone) || feedersOf(zone).some((id) => reach.ids.has(id)),
  )
  const machine: Machine = {
    ...wiring,
    ...reach,
    ownIsolators: new Set(traceReach(wiring, neighbours).isolators.map(({ id }) => id)),
    zones,
    follows,
    devices: ofKind(all, 'device'),
    people: ofKind(all, 'person'),
    guards: ofKind(all, 'guard'),
    testPoints: ofKind(all, 'test-point'),
    instruments: ofKind(all, 'instrument'),
    motors: [...wiring.drivesById.values()].filter(({ motor }) => motor),
  }
  // Traced now, so that no action has to wait for it.
  for (const id of [...reach.ids, ...[...neighbours, ...reach.releases].map((part) => part.id)]) {
    reachOf(machine, id)
    downstream(machine, id)
  }
  return machine
})

/** Wiring never changes, so what is traced from a part is kept. */
function traced<T>(trace: (machine: Wiring, from: Part[]) => T): (machine: Wiring, id: string) => T {
  const all = new WeakMap<Wiring, Map<string, T>>()
  return (machine, id) => {
    const kept = all.get(machine)?.get(id)
    if (kept) return kept
    const part = machine.parts.get(id)
    const found = trace(machine, part ? [part] : [])
    all.set(machine, (all.get(machine) ?? new Map<string, T>()).set(id, found))
    return found
  }
}

/** What gets to one part, the part included. */
export const reachOf = traced(traceReach)

/** Everything that a part feeds or has fitted to it, however far on, the part included. */
export const downstream = traced((machine, from): readonly Part[] => {
  const found = new Set(from)
  for (const part of found) for (const next of machine.fitted.get(part.id) ?? []) found.add(next)
  return [...found]
})

export function circuitOf(machine: Wiring, part: PartOf<'release' | 'instrument' | 'test-point'>): Circuit {
  const circuit = machine.circuitsById.get(part.from)
  if (!circuit) throw new Error(`${part.id} is not fitted to a store`)
  return circuit
}

/** The drive that a control commands. */
export function driveOf(machine: Wiring, control: string): Drive {
  const part = machine.parts.get(control)
  const drive = part?.kind === 'control' && machine.drivesById.get(part.commands)
  if (!drive) throw new Error(`${control} commands nothing`)
  return drive
}

/** The rigging that a support or a lift belongs to. */
export function riggingOf(machine: Wiring, id: string): Rigging {
  const part = machine.parts.get(id)
  const rigging = machine.riggingsById.get(
    part?.kind === 'lift' ? part.lifts : part?.kind === 'support' ? part.from : id,
  )
  if (!rigging) throw new Error(`${id} holds no load`)
  return rigging
}

export function partOf<K extends Part['kind']>(machine: Wiring, kind: K, id: string): PartOf<K> | undefined {
  const part = machine.parts.get(id)
  return part?.kind === kind ? (part as PartOf<K>) : undefined
}

const retraced = new WeakMap<Machine, Map<string, Machine>>()

/** The machine once two isolators are known to be each other's: its wiring and its steps name the true ones. */
export function retrace(machine: Machine, a: string, b: string): Machine {
  const known = retraced.get(machine) ?? new Map<string, Machine>()
  const found = known.get(`${a} ${b}`) ?? traceSwapped(machine, a, b)
  retraced.set(machine, known.set(`${a} ${b}`, found))
  return found
}

function traceSwapped({ scenario, job }: Machine, a: string, b: string): Machine {
  const swap = (id: string): string => (id === a ? b : id === b ? a : id)
  const parts = scenario.parts.map((part): Part => {
    // A window is part of its switch, whatever that switch feeds.
    if (!('from' in part) || part.from === undefined || part.model === 'window') return part
    const from = typeof part.from === 'string' ? swap(part.from) : part.from.map(swap)
    const supply = part.kind === 'actuator' && part.controlSupply ? { controlSupply: swap(part.controlSupply) } : {}
    return Object.assign({ ...part }, { from }, supply)
  })
  const steps = scenario.steps.map((step) => ({
    ...step,
    goals: step.goals.map(({ goal, part }) => ({ goal, part: swap(part) })),
  }))
  return traceMachine({ ...scenario, parts, steps }, job.id)
}
