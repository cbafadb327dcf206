import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseScenario, type Scenario } from '@lockstep/step-engine'
import { readYaml, UserError } from './documents.ts'

export const ASSETS_DIR = fileURLToPath(new URL('../../../../assets', import.meta.url))

export interface ScenarioFile {
  file: string
  hash: string
  scenario: Scenario
}

export function yamlFilesIn(dir: string): string[] {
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
  scenarios.sort((a, b) => a.scenario.moduleId.localeCompare(b.scenario.moduleId, 'en', { numeric: true }))
  return { scenarios, problems }
}
