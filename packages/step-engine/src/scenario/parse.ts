import { InputError, type Problem, parseWith } from './problems.ts'
import { references } from './references.ts'
import { MAX_PARTS, type Scenario, scenarioSchema } from './schema.ts'
import { feedersOf, partsById } from './wiring.ts'

/** Checks a scenario document's shape, then that everything it refers to exists. */
export function parseScenario(input: unknown): Scenario {
  const scenario = countedOut(parseWith(scenarioSchema, input))
  const problems = [...duplicates(scenario), ...references(scenario), ...loops(scenario), ...wording(scenario)]
  if (problems.length > 0) throw new InputError(problems)
  return scenario
}

/** Makes each of a counted device a part of its own. The copies go last, so that the file's lines still match. */
function countedOut(scenario: Scenario): Scenario {
  const { parts } = scenario
  const names = scenario.messages.en.parts
  for (const [index, part] of [...parts].entries()) {
    if (part.kind !== 'device' || part.count === undefined) continue
    const { count, ...one } = part
    const path = ['parts', index, 'count']
    if (parts.length + count > MAX_PARTS + 1)
      throw new InputError([{ path, message: `this makes more than ${MAX_PARTS} parts; lower it` }])
    if (one.id.length > 21) throw new InputError([{ path, message: `${one.id} is too long to number; shorten it` }])
    parts[index] = one
    for (let n = 2; n <= count; n++) {
      const id = `${one.id}-${n}`
      if (parts.some((other) => other.id === id))
        throw new InputError([{ path, message: `one of these would be ${id}, which is taken; rename that part` }])
      parts.push({ ...one, id })
      const name = names[one.id]
      if (name) names[id] = name
    }
  }
  return scenario
}

function* duplicates(scenario: Scenario): Generator<Problem> {
  for (const list of ['parts', 'steps', 'jobs', 'faults'] as const) {
    const seen = new Set<string>()
    for (const [index, { id }] of scenario[list].entries()) {
      if (seen.has(id)) yield { path: [list, index, 'id'], message: `${id} is used twice; rename one` }
      seen.add(id)
    }
  }
}

function* loops({ parts }: Scenario): Generator<Problem> {
  const byId = partsById(parts)
  for (const [i, start] of parts.entries()) {
    const behind = new Set(feedersOf(start))
    for (const id of behind) {
      const part = byId.get(id)
      for (const next of part ? feedersOf(part) : []) behind.add(next)
    }
    if (behind.has(start.id))
      yield { path: ['parts', i, 'from'], message: `${start.id} feeds itself; trace it back to a source` }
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
