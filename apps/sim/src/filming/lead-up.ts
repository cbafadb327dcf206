import { narrowTo, type Scenario } from '@lockstep/step-engine'

/** The pause between the earlier steps and the film. It is fixed, since a demonstration depends on what has drained. */
export const SETTLING_MS = 4000

/** The job in which a step is filmed, which is the first that has it, and that job's steps before it. */
export function leadUpTo(scenario: Scenario, stepId: string): { job: string; before: string[] } {
  for (const { id: job } of scenario.jobs) {
    const steps = narrowTo(scenario, job).steps.map(({ id }) => id)
    if (steps.includes(stepId)) return { job, before: steps.slice(0, steps.indexOf(stepId)) }
  }
  throw new Error(`${scenario.id} has no step ${stepId}`)
}
