import {
  DEAD_TESTS,
  feedersOf,
  type Goal,
  HOLDER_OF,
  isSelector,
  isUnseen,
  type Layout,
  listOf,
  ofKind,
  type Part,
  type PartModel,
  PROP_OF,
  toolOf,
} from '@lockstep/step-engine'
import { goalsOf, jobLineOf, lineOf, partAt } from './traits.ts'

/** The parts that a wording can name besides its own. Each is the one that goes with that part. */
export const ROLES = [
  ...(['isolator', 'before', 'bleed', 'gauge', 'selector', 'load', 'support', 'lift', 'zone'] as const),
  ...(['device', 'lock', 'tag', 'meter', 'prover', 'box', 'log', 'lead'] as const),
] as const
export type Role = (typeof ROLES)[number]

/** What a part works, covers, holds or stands at. */
function wiredTo(layout: Layout, part: Part): readonly string[] {
  if (part.kind === 'control') return [part.commands]
  if (part.kind === 'guard') return [part.covers]
  if (part.kind === 'person') return listOf(part.standsIn)
  if (part.kind === 'load') return [part.id, ...(part.rigAfter ?? []), ...listOf(part.heldBy)]
  const load = partAt(layout, part.kind === 'lift' ? part.lifts : part.kind === 'support' ? part.from : '')
  return load ? wiredTo(layout, load) : [part.id]
}

function deviceModelFor(part: Part): PartModel | undefined {
  if (part.kind === 'isolator') return HOLDER_OF[part.model]
  if (part.kind === 'support') return PROP_OF[part.model]
  return part.kind === 'zone' ? toolOf(part) : undefined
}

function firstFound<T>(...choices: T[][]): T[] {
  return choices.find((choice) => choice.length > 0) ?? []
}

export function rangeAt(part: Part | undefined): string | undefined {
  return part?.kind === 'test-point' ? DEAD_TESTS[part.model].range.toUpperCase() : undefined
}

export type Roles = Readonly<Record<Role, readonly Part[]>>

/** For each job. Isolators can be worked in many orders, and each order has its own. */
const MOST_KEPT = 500
const kept = new WeakMap<Layout, Map<string, Roles>>()

/** Each list is in the order of the steps, with the parts that have a goal still unmet first. */
export function rolesOf(layout: Layout, part: Part, unmet: readonly Goal[] = []): Roles {
  const first = unmet.filter(({ goal }) => goal === 'shut' || goal === 'locked')
  const key = `${part.id} ${first.map((goal) => goal.part)}`
  const known = kept.get(layout) ?? new Map<string, Roles>()
  const roles = known.get(key) ?? findRoles(layout, part, first)
  if (known.size >= MOST_KEPT) known.clear()
  kept.set(layout, known.set(key, roles))
  return roles
}

function findRoles(layout: Layout, part: Part, first: readonly Goal[]): Roles {
  const { parts, job } = layout
  const line = lineOf(layout, wiredTo(layout, part))
  const jobLine = jobLineOf(layout)
  const order = [...first, ...goalsOf(layout)]
  const rank = ({ id }: Part): number => order.findIndex((goal) => goal.part === id) + 1 || order.length + 1
  const isFedBy = (one: Part, feeders: Part[]): boolean => feeders.some(({ id }) => feedersOf(one).includes(id))
  const ofModel = (model: PartModel | undefined): Part[] => parts.filter((one) => 'model' in one && one.model === model)
  const named = (id: string | undefined): Part[] => parts.filter((one) => one.id === id)
  const nearest = (all: Part[], ...tests: ((one: Part) => boolean)[]): Part[] =>
    firstFound(...[(one: Part) => one === part, ...tests].map((test) => all.filter(test)), all).sort(
      (a, b) => rank(a) - rank(b),
    )
  const inLine = (one: Part): boolean => line.includes(one)
  const beside = (one: Part): boolean => feedersOf(one).some((id) => feedersOf(part).includes(id))
  const beyond = (one: Part): boolean => lineOf(layout, wiredTo(layout, one)).includes(part)

  const releases = ofKind(parts, 'release').filter((one) => isFedBy(one, jobLine))
  const holdsUp = (one: Part): boolean => one.kind === 'load' && feedersOf(part).includes(one.heldBy ?? '')
  const load = nearest(ofKind(parts, 'load'), inLine, holdsUp)
  const use = job.group && part.kind !== 'box' && part.kind !== 'person' ? 'job' : undefined
  return {
    isolator: nearest(ofKind(jobLine, 'isolator'), inLine, beside),
    before: named(part.kind === 'isolator' ? part.shutAfter : part.kind === 'actuator' ? part.startAfter : undefined),
    bleed: nearest(releases, (one) => isFedBy(one, line), beyond),
    gauge: nearest(ofModel('gauge'), beside, (one) => isFedBy(one, line), beyond),
    selector: nearest(
      parts.filter(isSelector),
      (one) => one.kind === 'control' && line[0]?.id === one.commands,
      beyond,
    ),
    load,
    support: nearest(ofKind(parts, 'support'), (one) => isFedBy(one, load)),
    lift: nearest(ofKind(parts, 'lift'), (one) => one.kind === 'lift' && one.lifts === load[0]?.id),
    zone: firstFound<Part>(ofKind(line, 'zone'), named(part.kind === 'test-point' ? part.zone : listOf(job.zone)[0])),
    device: ofModel(deviceModelFor(part)),
    lock: ofKind(ofModel('padlock'), 'device').filter((one) => one.owner === 'trainee' && one.use === use),
    tag: ofModel('tag'),
    meter: ofModel('meter'),
    prover: ofModel('proving-unit'),
    box: ofKind(parts, 'box'),
    log: ofModel('group-log'),
    lead: named(job.group?.lead),
  }
}

/** Where to look for a part. One with nothing of its own to see is found by what is fitted to it. */
export function visibleFor(layout: Layout, id: string): string[] {
  const part = partAt(layout, id)
  if (!part || !isUnseen(part)) return [id]
  return layout.parts
    .filter((one) => one.kind !== 'zone' && !isUnseen(one) && feedersOf(one).includes(id))
    .map((one) => one.id)
}
