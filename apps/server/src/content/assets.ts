import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { type CoachContent, contentSchema } from '@lockstep/coach'
import { describeProblem, InputError, parseScenario, parseWith, type Scenario } from '@lockstep/step-engine'
import { z } from 'zod'
import { readYaml, UserError } from './documents.ts'

export const ASSETS_DIR = fileURLToPath(new URL('../../../../assets', import.meta.url))

export interface ScenarioFile {
  file: string
  hash: string
  scenario: Scenario
}

function yamlFilesIn(dir: string): string[] {
  return readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(^|[\\/])[^.][^\\/]*\.ya?ml$/i.test(name))
    .sort()
    .map((name) => join(dir, name))
}

/** One broken file does not take the other machines with it. */
export function loadScenarios(dir = join(ASSETS_DIR, 'scenarios')): { scenarios: ScenarioFile[]; problems: string[] } {
  const scenarios: ScenarioFile[] = []
  const problems: string[] = []
  for (const file of yamlFilesIn(dir)) {
    try {
      const scenario = readYaml(file, parseScenario)
      const twin = scenarios.find((other) => other.scenario.id === scenario.id)
      if (twin) throw new UserError(`${file}: id: ${scenario.id} is already used by ${twin.file}; give it another`)
      scenarios.push({ file, scenario, hash: createHash('sha256').update(JSON.stringify(scenario)).digest('hex') })
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      problems.push(error.message)
    }
  }
  return { scenarios, problems }
}

const table = z.record(z.string(), z.unknown())
const contentFile = z.looseObject({ goals: table.optional(), errors: table.optional() })

/** Joins a locale's files, whose hints are split by stage of the procedure, into one checked whole. */
export function loadCoachContent(dir = join(ASSETS_DIR, 'coach', 'en')): CoachContent {
  const files = yamlFilesIn(dir).map((file) => readYaml(file, (input) => parseWith(contentFile, input)))
  const merged = (tables: (object | undefined)[]): object => Object.assign({}, ...tables)
  const joined = {
    ...merged(files),
    goals: merged(files.map(({ goals }) => goals)),
    errors: merged(files.map(({ errors }) => errors)),
  }
  try {
    return parseWith(contentSchema, joined)
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    throw new UserError(error.problems.map((problem) => `${dir}: ${describeProblem(problem)}`).join('\n'))
  }
}
