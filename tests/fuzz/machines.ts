import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, parseScenario, playCarefully } from '@lockstep/step-engine'
import { parse } from 'yaml'
import { ASSETS_DIR, yamlFilesIn } from '../../apps/server/src/content/assets.ts'
import { mutate } from './mutate.ts'

/** The shipped machines, smallest first, as they are written and as they are read. */
export const MACHINES = yamlFilesIn(join(ASSETS_DIR, 'scenarios'))
  .map((file) => readFileSync(file, 'utf8'))
  .sort((a, b) => a.length - b.length)
  .map((text) => {
    const document = parse(text)
    return { text, document, scenario: parseScenario(document) }
  })

/** Makes only those edits that leave the machine well formed, so that it reaches the engine. */
export function reshaped(document, lists, pool) {
  return lists.reduce((before, changes) => {
    const after = mutate(before, changes, pool)
    try {
      parseScenario(JSON.parse(JSON.stringify(after) ?? 'null'))
      return after
    } catch (error) {
      return error instanceof InputError ? before : after
    }
  }, document)
}

/** Numbers a list of actions from `after`, and keeps their times in order. Whatever is no action is left as it is. */
export function restamped(actions, after = { seq: 0, atMs: 0 }) {
  let { seq, atMs } = after
  return actions.map((action) => {
    if (typeof action?.atMs !== 'number') return action
    atMs = Math.max(atMs, action.atMs)
    return { ...action, seq: ++seq, atMs }
  })
}

/** Each job done by the book, and then the actions that the book has no use for. */
export const JOBS = MACHINES.flatMap(({ scenario }) =>
  scenario.jobs.map(({ id: job }) => {
    const actions = playCarefully(scenario, job).deeds.flatMap((deed) => deed.actions)
    const part = scenario.parts.find(({ kind }) => kind === 'zone').id
    const others = [
      ...['pause', 'resume', 'rewind', 'quit', 'assisted'].map((type) => ({ type })),
      ...[
        { type: 'reach', part },
        { type: 'report', part, symptom: 'keeps-flowing' },
        { type: 'wait', ms: 3_600_000 },
      ],
    ]
    return {
      scenario,
      job,
      actions,
      others: others
        .map((intent) => ({ ...actions[0], part: undefined, ...intent }))
        .map((one) => JSON.parse(JSON.stringify(one))),
    }
  }),
)
