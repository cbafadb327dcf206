import type { CoachContent } from '@lockstep/coach'
import { describeProblem, soundnessProblems } from '@lockstep/step-engine'
import { readScenario, type ScenarioFile } from '../content/assets.ts'
import { loadCoachContent } from '../content/coach-content.ts'
import { UserError } from '../content/documents.ts'
import { hintProblems } from './hint-problems.ts'
import { procedureProblems } from './procedure-page.ts'

export interface Checked {
  /** Null if the file could not be read as a scenario. */
  read: ScenarioFile | null
  /** Each names the file, the line and the mend. With none, the scenario is sound. */
  problems: string[]
}

let coachContent: CoachContent | undefined

export function checkScenario(file: string): Checked {
  try {
    const { lineOf, ...read } = readScenario(file)
    coachContent ??= loadCoachContent()
    const problems = [
      ...soundnessProblems(read.scenario),
      ...hintProblems(coachContent, read.scenario),
      ...procedureProblems(read.scenario),
    ]
    return { read, problems: problems.map((problem) => `${file}${lineOf(problem.path)}: ${describeProblem(problem)}`) }
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    return { read: null, problems: error.message.split('\n') }
  }
}
