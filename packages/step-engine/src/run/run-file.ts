import { z } from 'zod'
import { parseScenario } from '../scenario/parse.ts'
import { InputError, parseWith } from '../scenario/problems.ts'
import type { Scenario } from '../scenario/schema.ts'
import { actionSchema, MAX_ACTIONS } from './actions.ts'
import { runHeaderSchema, runId } from './header.ts'

export const RUN_FILE_VERSION = 1

const runFileSchema = runHeaderSchema.extend({
  formatVersion: z.literal(RUN_FILE_VERSION, `must be ${RUN_FILE_VERSION}; a later format needs a later Lockstep`),
  /** The run, and the action in it, that this one was begun from. */
  parent: z.strictObject({ runId, seq: z.int().min(0) }).optional(),
  scenario: z.looseObject({}),
  actions: z.array(actionSchema).max(MAX_ACTIONS),
})

export type RunFile = Omit<z.infer<typeof runFileSchema>, 'scenario'> & { scenario: Scenario }

export function requireJob(scenario: Scenario, job: string): void {
  const jobs = scenario.jobs.map(({ id }) => id)
  if (!jobs.includes(job))
    throw new InputError([{ path: ['job'], message: `${scenario.id} has no job ${job}; use ${jobs.join(' or ')}` }])
}

export function parseRunFile(input: unknown): RunFile {
  const file = parseWith(runFileSchema, input)
  let scenario: Scenario
  try {
    scenario = parseScenario(file.scenario)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new InputError(error.problems.map(({ path, message }) => ({ path: ['scenario', ...path], message })))
  }
  requireJob(scenario, file.job)
  return { ...file, scenario }
}
