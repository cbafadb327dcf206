import type { Goal } from '../scenario/goal-types.ts'
import type { Scenario } from '../scenario/schema.ts'

type Path = PropertyKey[]

export const pathIn = (scenario: Scenario, list: 'parts' | 'jobs' | 'faults', id: string): Path => [
  list,
  scenario[list].findIndex((one) => one.id === id),
]

/** Where a job's goal is written, or else the job. */
export function pathOfGoal(scenario: Scenario, job: string, wanted: Goal | null): Path {
  const inJob = ({ jobs }: { jobs?: string[] | undefined }): boolean => !jobs || jobs.includes(job)
  for (const [i, step] of scenario.steps.entries()) {
    const j = step.goals.findIndex((one) => one.goal === wanted?.goal && one.part === wanted.part && inJob(one))
    if (j >= 0 && inJob(step)) return ['steps', i, 'goals', j]
  }
  return pathIn(scenario, 'jobs', job)
}

/** A goal as an author writes it. */
export const written = ({ goal, part }: Goal): string => `{ goal: ${goal}, part: ${part} }`
