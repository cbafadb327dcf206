import { describeProblem, soundnessProblems } from '@lockstep/step-engine'
import { readScenario, type ScenarioFile } from '../content/assets.ts'
import { UserError } from '../content/documents.ts'
import { procedureProblems } from './procedure-page.ts'

export interface Checked {
  /** Null if the file could not be read as a scenario. */
  read: ScenarioFile | null
  /** Each names the file, the line and the mend. With none, the scenario is sound. */
  problems: string[]
}

export function checkScenario(file: string): Checked {
  try {
    const { lineOf, ...read } = readScenario(file)
    const problems = [...soundnessProblems(read.scenario), ...procedureProblems(read.scenario)]
    return { read, problems: problems.map((problem) => `${file}${lineOf(problem.path)}: ${describeProblem(problem)}`) }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return { read: null, problems: error.message.split('\n') }
  }
}
