import { playCarefully } from '../demonstration/careful-run.ts'
import type { Problem } from '../scenario/problems.ts'
import type { Scenario } from '../scenario/schema.ts'
import { omissionProblems } from './omissions.ts'
import { placingProblems } from './placing.ts'
import { faultProblems, safeRunProblem } from './safe-runs.ts'
import { labelProblems } from './thresholds.ts'
import { leakProblems, strandedProblems } from './unproved.ts'

function* jobProblems(scenario: Scenario, job: string): Generator<Problem> {
  const run = playCarefully(scenario, job)
  const problem = safeRunProblem(scenario, run)
  // The other proofs start from a run that works.
  if (problem) return yield problem
  yield* omissionProblems(scenario, run)
  yield* leakProblems(scenario, run)
  yield* faultProblems(scenario, job)
}

/** Whatever would make a well-formed scenario unsafe or unfair to train on. Most of it is found by playing. */
export function soundnessProblems(scenario: Scenario): Problem[] {
  return [
    ...scenario.jobs.flatMap(({ id }) => [...jobProblems(scenario, id)]),
    ...strandedProblems(scenario),
    ...labelProblems(scenario),
    ...placingProblems(scenario),
  ]
}
