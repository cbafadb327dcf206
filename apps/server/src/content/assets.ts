import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_SCENARIO_MEGABYTES } from '@lockstep/protocol/admin'
import { parseScenario, type Scenario } from '@lockstep/step-engine'
import { ASSETS_DIR } from '../home.ts'
import { checked, UserError } from './documents.ts'
import { openYaml, type YamlFile } from './yaml.ts'

export { ASSETS_DIR }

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

export function readScenario(file: string): ScenarioFile & Pick<YamlFile, 'lineOf'> {
  const { data, lineOf } = openYaml(file, { megabytes: MAX_SCENARIO_MEGABYTES })
  const scenario = checked(file, () => parseScenario(data), lineOf)
  return { file, scenario, lineOf, hash: createHash('sha256').update(JSON.stringify(scenario)).digest('hex') }
}

/** Why a scenario cannot join these, if one of them has its id. */
export function clashWith(others: readonly ScenarioFile[], { file, scenario }: ScenarioFile): string | undefined {
  const twin = others.find((other) => other.scenario.id === scenario.id)
  return twin && `${file}: id: ${scenario.id} is already used by ${twin.file}; give it another`
}

/** One broken file does not take the other machines with it. */
export function loadScenarios(dir = join(ASSETS_DIR, 'scenarios')): { scenarios: ScenarioFile[]; problems: string[] } {
  const scenarios: ScenarioFile[] = []
  const problems: string[] = []
  for (const file of yamlFilesIn(dir)) {
    try {
      const { lineOf, ...read } = readScenario(file)
      const clash = clashWith(scenarios, read)
      if (clash) problems.push(clash)
      else scenarios.push(read)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      problems.push(error.message)
    }
  }
  scenarios.sort((a, b) => a.scenario.moduleId.localeCompare(b.scenario.moduleId, 'en', { numeric: true }))
  return { scenarios, problems }
}
