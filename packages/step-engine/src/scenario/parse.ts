import { GOAL_PARTS } from './goal-types.ts'
import type { Part, PartKind } from './parts.ts'
import { InputError, type Problem, parseWith } from './problems.ts'
import { type Fault, type Scenario, scenarioSchema } from './schema.ts'

const PATH: PartKind[] = ['source', 'isolator', 'passage']
/** What may feed each kind of part. */
const FED_BY: Partial<Record<PartKind, PartKind[]>> = {
  isolator: PATH,
  passage: PATH,
  store: PATH,
  release: ['store'],
  instrument: ['store'],
  actuator: [...PATH, 'store'],
  zone: ['actuator'],
}
const FAULT_PARTS: Record<Fault['effect'], PartKind> = {
  passes: 'isolator',
  blocked: 'release',
  'stuck-at-zero': 'instrument',
}

/** Checks a scenario document's shape, then that everything it refers to exists. */
export function parseScenario(input: unknown): Scenario {
  const scenario = parseWith(scenarioSchema, input)
  const problems = [...duplicates(scenario), ...references(scenario), ...loops(scenario), ...wording(scenario)]
  if (problems.length > 0) throw new InputError(problems)
  return scenario
}

function* duplicates(scenario: Scenario): Generator<Problem> {
  for (const list of ['parts', 'steps', 'jobs', 'faults'] as const) {
    const ids = scenario[list].map(({ id }) => id)
    for (const [index, id] of ids.entries()) {
      if (ids.indexOf(id) < index) yield { path: [list, index, 'id'], message: `${id} is used twice; rename one` }
    }
  }
}

function* references(scenario: Scenario): Generator<Problem> {
  function* expect(path: PropertyKey[], id: string, kinds?: PartKind[]): Generator<Problem> {
    const found = scenario.parts.find((part) => part.id === id)
    if (!found) yield { path, message: `there is no part ${id}; add it under parts, or correct the tag` }
    else if (kinds && !kinds.includes(found.kind)) {
      yield { path, message: `${id} is of kind ${found.kind}; name a part of kind ${kinds.join(' or ')}` }
    }
  }

  for (const [i, part] of scenario.parts.entries()) {
    if ('from' in part) yield* expect(['parts', i, 'from'], part.from, FED_BY[part.kind])
    if (part.kind === 'guard') yield* expect(['parts', i, 'covers'], part.covers, ['zone'])
    if (part.kind === 'control') yield* expect(['parts', i, 'commands'], part.commands, ['actuator'])
    if (part.kind === 'person') yield* expect(['parts', i, 'standsIn'], part.standsIn, ['zone'])
    if (part.kind === 'store' && scenario.thresholds.residual[part.id] === undefined) {
      yield { path: ['thresholds', 'residual'], message: `add what may be left in ${part.id}` }
    }
  }
  for (const [i, job] of scenario.jobs.entries()) yield* expect(['jobs', i, 'zone'], job.zone, ['zone'])
  for (const [i, pipe] of scenario.pipework.entries()) yield* expect(['pipework', i, 'carries'], pipe.carries)
  for (const [i, fault] of scenario.faults.entries()) {
    yield* expect(['faults', i, 'part'], fault.part, [FAULT_PARTS[fault.effect]])
    for (const [j, id] of fault.showsAt.entries()) yield* expect(['faults', i, 'showsAt', j], id)
  }
  for (const [i, step] of scenario.steps.entries()) {
    for (const [j, { goal, part }] of step.goals.entries()) {
      yield* expect(['steps', i, 'goals', j, 'part'], part, [GOAL_PARTS[goal]])
    }
    for (const [j, id] of step.after.entries()) {
      if (!scenario.steps.slice(0, i).some((earlier) => earlier.id === id)) {
        yield { path: ['steps', i, 'after', j], message: `${id} is not an earlier step; list it above this one` }
      }
    }
  }
}

function* loops({ parts }: Scenario): Generator<Problem> {
  const byId = new Map(parts.map((part) => [part.id, part]))
  for (const [i, start] of parts.entries()) {
    let part: Part | undefined = start
    for (let hops = 0; hops < parts.length && part && 'from' in part; hops++) {
      part = byId.get(part.from)
      if (part !== start) continue
      yield { path: ['parts', i, 'from'], message: `${start.id} feeds itself; trace it back to a source` }
      break
    }
  }
}

function* wording(scenario: Scenario): Generator<Problem> {
  for (const list of ['parts', 'steps', 'jobs', 'faults'] as const) {
    for (const { id } of scenario[list]) {
      if (!Object.hasOwn(scenario.messages.en[list], id)) {
        yield { path: ['messages', 'en', list], message: `add the wording for ${id}` }
      }
    }
  }
}
