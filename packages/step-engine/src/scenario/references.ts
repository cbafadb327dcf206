import { EFFECTS } from './fault-effects.ts'
import { GOAL_PARTS } from './goal-types.ts'
import { isMotor } from './models.ts'
import type { Part, PartKind, PartModel } from './parts.ts'
import type { Problem } from './problems.ts'
import type { Fault, Job, Scenario } from './schema.ts'
import { listOf, partsById } from './wiring.ts'

type Sort = PartKind | PartModel
type Path = PropertyKey[]

const PATH: Sort[] = ['source', 'isolator', 'passage']
const PUMPS: Sort[] = ['pump', 'power-pack']

/** What may feed each kind or model of part. A model's entry comes before its kind's. */
const FED_BY: Partial<Record<Sort, Sort[]>> = {
  isolator: [...PATH, 'store'],
  passage: PATH,
  store: [...PATH, 'store', ...PUMPS],
  // It cools once its supply is cut, and only a valve, switch or pump says when that is.
  'hot-mass': [...PATH, ...PUMPS],
  release: ['store'],
  support: ['load'],
  instrument: ['store'],
  lamp: ['isolator', 'passage'],
  window: ['disconnect'],
  'creep-scale': ['load'],
  'test-point': ['isolator', 'passage'],
  'dc-bus': ['capacitor'],
  actuator: [...PATH, 'store'],
  zone: ['actuator', 'store', 'load', 'isolator', 'passage'],
}

/** The other fields that name parts. */
const NAMES: Record<string, Sort[]> = {
  shutAfter: ['isolator'],
  through: ['isolator'],
  heldBy: ['store'],
  rigAfter: ['actuator'],
  interlocks: ['actuator'],
  lifts: ['load'],
  poweredBy: PUMPS,
  zone: ['zone'],
  suction: ['isolator'],
  primedAt: ['vent-valve'],
  controlSupply: ['isolator'],
  startAfter: ['actuator'],
  wear: ['gloves', 'arc-gear'],
  covers: ['zone'],
  commands: ['actuator'],
  standsIn: ['zone'],
}

export function isOneOf(part: Part, sorts: readonly string[]): boolean {
  return sorts.includes(part.kind) || ('model' in part && sorts.includes(part.model))
}

class Checker {
  readonly #scenario: Scenario

  constructor(scenario: Scenario) {
    this.#scenario = scenario
  }

  /** `jobs` are those in which the part is needed. */
  *expect(
    path: Path,
    ids: string | string[] | undefined,
    sorts?: readonly string[],
    jobs?: string[],
  ): Generator<Problem> {
    for (const [i, id] of listOf(ids).entries()) {
      const at = Array.isArray(ids) ? [...path, i] : path
      const found = partsById(this.#scenario.parts).get(id)
      const only = found && 'jobs' in found ? found.jobs : undefined
      const absent = only && jobs?.find((job) => !only.includes(job))
      if (!found) yield { path: at, message: `there is no part ${id}; add it under parts, or correct the tag` }
      else if (sorts && !isOneOf(found, sorts)) {
        const is = 'model' in found ? `${found.kind} (${found.model})` : found.kind
        yield { path: at, message: `${id} is of kind ${is}; name a part of kind ${sorts.join(' or ')}` }
      } else if (absent) yield { path: at, message: `${id} is not in job ${absent}; add that to its jobs` }
    }
  }

  *jobsExist(path: Path, jobs: string[] | undefined): Generator<Problem> {
    for (const [i, id] of (jobs ?? []).entries()) {
      if (!this.#scenario.jobs.some((job) => job.id === id))
        yield { path: [...path, 'jobs', i], message: `there is no job ${id}; add it under jobs, or correct the id` }
    }
  }

  *part(part: Part, path: Path): Generator<Problem> {
    if (part.kind === 'source') return
    if ('from' in part) yield* this.expect([...path, 'from'], part.from, FED_BY[part.model] ?? FED_BY[part.kind])
    for (const [field, value] of Object.entries(part)) {
      if (Object.hasOwn(NAMES, field)) yield* this.expect([...path, field], value, NAMES[field])
    }
    if ('jobs' in part) yield* this.jobsExist(path, part.jobs)
    if (part.kind === 'device' && part.owner !== 'trainee' && part.owner !== 'co-worker')
      yield* this.expect([...path, 'owner'], part.owner, ['person'], part.jobs ?? this.allJobs)
    if (part.kind === 'store' && this.#scenario.thresholds.residual[part.id] === undefined)
      yield { path: ['thresholds', 'residual'], message: `add what may be left in ${part.id}` }
    const lacks = lackOf(part)
    if (lacks) yield { path, message: `${part.id} needs ${lacks}; add it` }
    const feeder = part.kind === 'actuator' && partsById(this.#scenario.parts).get(part.from)
    if (feeder && isMotor(part) && feeder.kind === 'store')
      yield { path: [...path, 'from'], message: 'a motor cannot run from a store; feed it from its isolator or drive' }
  }

  *job({ id, zone, pressedBy, group }: Job, path: Path): Generator<Problem> {
    yield* this.expect([...path, 'zone'], zone, ['zone'])
    yield* this.expect([...path, 'pressedBy'], pressedBy, ['person'], [id])
    if (!this.#scenario.steps.some(({ jobs }) => !jobs || jobs.includes(id)))
      yield { path, message: `${id} has no steps; add it to the jobs of some` }
    if (!group) return
    yield* this.expect([...path, 'group', 'box'], group.box, ['box'])
    for (const field of ['crew', 'already', 'lead'] as const)
      yield* this.expect([...path, 'group', field], group[field], ['person'], [id])
  }

  *fault(fault: Fault, path: Path): Generator<Problem> {
    yield* this.expect([...path, 'part'], fault.part, EFFECTS[fault.effect].parts, fault.jobs ?? this.allJobs)
    yield* this.expect([...path, 'showsAt'], fault.showsAt)
    yield* this.expect([...path, 'other'], fault.other, ['isolator'])
    yield* this.jobsExist(path, fault.jobs)
    if ((fault.effect === 'swapped') !== (fault.other !== undefined))
      yield { path, message: 'a swapped fault needs other, and no other fault takes it' }
    if (fault.afterReport === 'trace' && fault.effect !== 'swapped')
      yield { path: [...path, 'afterReport'], message: 'only a swapped fault can be traced; choose another' }
    if (fault.with && !this.#scenario.faults.some(({ id }) => id === fault.with && id !== fault.id))
      yield { path: [...path, 'with'], message: `there is no other fault ${fault.with}; correct the id` }
  }

  get allJobs(): string[] {
    return this.#scenario.jobs.map(({ id }) => id)
  }
}

/** A field that this model cannot do without. */
function lackOf(part: Part): string | false {
  switch (part.kind) {
    case 'instrument':
      return (part.model === 'gauge' || part.model === 'thermometer') && !part.fullScale && 'fullScale'
    case 'store':
      if (part.model === 'hot-mass' && !(part.level && part.decaySeconds)) return 'level and decaySeconds'
      return !part.from && !part.level && 'from, or a level of its own'
    case 'actuator':
      return isOneOf(part, PUMPS) && !part.delivers && 'delivers'
    case 'lift':
      return part.model === 'raise-key' && !part.poweredBy && 'poweredBy'
    case 'device':
      return part.model === 'meter' && !part.rating && 'rating'
    default:
      return false
  }
}

export function* references(scenario: Scenario): Generator<Problem> {
  const check = new Checker(scenario)
  for (const [i, part] of scenario.parts.entries()) yield* check.part(part, ['parts', i])
  for (const [i, job] of scenario.jobs.entries()) yield* check.job(job, ['jobs', i])
  for (const [i, pipe] of scenario.pipework.entries()) yield* check.expect(['pipework', i, 'carries'], pipe.carries)
  for (const [i, fault] of scenario.faults.entries()) yield* check.fault(fault, ['faults', i])
  for (const [id, { jobs, explains = [] }] of Object.entries(scenario.coaching?.topics ?? {})) {
    const path = ['coaching', 'topics', id]
    yield* check.jobsExist(path, jobs)
    for (const [i, { goal, part }] of explains.entries())
      yield* check.expect([...path, 'explains', i, 'part'], part, GOAL_PARTS[goal])
  }
  for (const [i, step] of scenario.steps.entries()) {
    const inJobs = step.jobs ?? check.allJobs
    yield* check.jobsExist(['steps', i], step.jobs)
    for (const [j, { goal, part, jobs }] of step.goals.entries()) {
      yield* check.expect(['steps', i, 'goals', j, 'part'], part, GOAL_PARTS[goal], jobs ?? inJobs)
      yield* check.jobsExist(['steps', i, 'goals', j], jobs)
    }
    const idle = inJobs.find((job) => step.goals.every(({ jobs }) => jobs && !jobs.includes(job)))
    if (idle) yield { path: ['steps', i], message: `${step.id} has no goal in job ${idle}; list the step's own jobs` }
    for (const [j, id] of step.after.entries()) {
      if (!scenario.steps.slice(0, i).some((earlier) => earlier.id === id)) {
        yield { path: ['steps', i, 'after', j], message: `${id} is not an earlier step; list it above this one` }
      }
    }
  }
}
