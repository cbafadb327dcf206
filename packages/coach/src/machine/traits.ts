import {
  type Energy,
  energyOf,
  type Goal,
  hasConductors,
  isMotor,
  isSwitch,
  type Layout,
  listOf,
  type Part,
  partsById,
  upstream,
} from '@lockstep/step-engine'

export function partAt({ parts }: Layout, id: string | undefined): Part | undefined {
  return partsById(parts).get(id ?? '')
}

export function goalsOf({ steps }: Layout): Goal[] {
  return steps.flatMap(({ goals }) => goals)
}

/** Whether meeting this goal puts someone at the work. An enclosure is opened before that, to test it. */
export function isExposure(layout: Layout, { goal, part }: Goal): boolean {
  if (goal !== 'guardOff') return goal === 'worked' || goal === 'sentIn'
  const guard = partAt(layout, part)
  const zone = guard?.kind === 'guard' && partAt(layout, guard.covers)
  return !(zone && hasConductors(zone))
}

/** The goals that have to be met before anyone goes in. */
export function lockoutOf(layout: Layout): Goal[] {
  const goals = goalsOf(layout)
  const first = goals.findIndex((goal) => isExposure(layout, goal))
  return first < 0 ? goals : goals.slice(0, first)
}

/** These parts, and all that feeds them. */
export function lineOf(layout: Layout, ids: readonly string[]): Part[] {
  const starts = ids.flatMap((id) => partAt(layout, id) ?? [])
  return [...new Set(starts.flatMap((part) => [part, ...upstream(layout.parts, part)]))]
}

/** Everything whose energy gets to the work. */
export function jobLineOf(layout: Layout): Part[] {
  return lineOf(layout, listOf(layout.job.zone))
}

export function energiesOf(layout: Layout): Energy[] {
  const holders = jobLineOf(layout).filter(({ kind }) => kind === 'source' || kind === 'store' || kind === 'load')
  return [...new Set(holders.map((part) => energyOf(layout.parts, part)))]
}

/** Null for a part that has no one energy of its own, such as a person or a zone. */
export function energyAt(layout: Layout, part: Part): Energy | null {
  const carrier = part.kind === 'control' ? partAt(layout, part.commands) : part
  return carrier && carrier.kind !== 'zone' && ('from' in carrier || carrier.kind === 'load')
    ? energyOf(layout.parts, carrier)
    : null
}

/** What a wording's `for` can ask of a part, besides its kind, its model and its energy. */
const PART_TESTS = {
  switch: (_, part) => isSwitch(part),
  valve: (_, part) => part.kind === 'isolator' && !isSwitch(part),
  'motor-control': (layout, part) => {
    const actuator = part.kind === 'control' && partAt(layout, part.commands)
    return !!actuator && isMotor(actuator)
  },
  gauged: ({ parts }, part) =>
    part.kind === 'release' &&
    parts.some((one) => one.kind === 'instrument' && one.model === 'gauge' && one.from === part.from),
  'holds-load': ({ parts }, part) =>
    part.kind === 'release' && parts.some((one) => one.kind === 'load' && one.heldBy === part.from),
  'lock-point': (layout, { id }) => goalsOf(layout).some(({ goal, part }) => goal === 'tagged' && part === id),
} satisfies Record<string, (layout: Layout, part: Part) => boolean>

/** Whether a part is one of these sorts. A sort of several words, such as "release water", needs them all. */
export function isSort(layout: Layout, part: Part, sorts: readonly string[]): boolean {
  const is = (trait: string): boolean =>
    trait === part.kind ||
    ('model' in part && trait === part.model) ||
    (Object.hasOwn(PART_TESTS, trait)
      ? PART_TESTS[trait as keyof typeof PART_TESTS](layout, part)
      : trait === energyAt(layout, part))
  return sorts.some((sort) => sort.split(' ').every(is))
}

const jobTraits = new WeakMap<Layout, ReadonlySet<string>>()

function traitsOfJob(layout: Layout): ReadonlySet<string> {
  const { group } = layout.job
  const line = jobLineOf(layout)
  return new Set([
    ...layout.parts.flatMap((part) => ('model' in part ? [part.kind, part.model] : [])),
    ...energiesOf(layout),
    ...goalsOf(layout).map(({ goal }) => goal),
    ...(group ? ['group', group.role] : ['solo']),
    ...(line.some(isMotor) ? ['motor-driven'] : []),
    line.filter(({ kind }) => kind === 'isolator').length > 1 ? 'several-isolators' : 'one-isolator',
  ])
}

/** Whether a job has all of these: kinds and models of part, energies, goals, or the trainee's role. */
export function jobHas(layout: Layout, traits: readonly string[]): boolean {
  const known = jobTraits.get(layout) ?? traitsOfJob(layout)
  jobTraits.set(layout, known)
  return traits.every((trait) => known.has(trait))
}
