import { type JobKey, type JobTally, SEVERITIES, type StepTally } from '@lockstep/protocol/insight'
import { narrowTo, type Scenario } from '@lockstep/step-engine'
import { countOf, type RunCount } from './run-counts.ts'
import { type Scope, within } from './scope.ts'

/** For each step, how many people had each grade as their worst there, and how many had a miss. */
export async function stepCountsOf(scope: Scope): Promise<(JobKey & Omit<StepTally, 'title'>)[]> {
  const byPerson = within(scope, 'slips')
    .select(({ fn }) => ['scenario_id', 'job', 'step', fn.max('severity').as('worst'), fn.min('severity').as('least')])
    .groupBy(['scenario_id', 'job', 'step', 'person_id'])
  return scope.rows
    .over(byPerson.as('by_person'))
    .select(['scenario_id as scenarioId', 'job', 'step as id'])
    .select(({ fn }) =>
      SEVERITIES.map((name, rank) =>
        fn
          .countAll<number>()
          .filterWhere(rank === 0 ? 'least' : 'worst', '=', rank)
          .as(name),
      ),
    )
    .groupBy(['scenario_id', 'job', 'step'])
    .execute()
}

/** The steps are those of the version that was run last. One that only an older version had goes by its id. */
export function jobTallyOf(
  scenario: Scenario,
  job: string,
  runs: RunCount[],
  counts: Omit<StepTally, 'title'>[],
): JobTally {
  const words = scenario.messages.en
  const ids = new Set([...narrowTo(scenario, job).steps, ...counts].map(({ id }) => id))
  const steps = [...ids].map((id): StepTally => {
    const { miss = 0, minor = 0, major = 0, critical = 0 } = counts.find((one) => one.id === id) ?? {}
    return { id, title: words.steps[id]?.title ?? id, miss, minor, major, critical }
  })
  return {
    ...{ scenarioId: scenario.id, job, machine: words.title, title: words.jobs[job]?.title ?? job },
    ...{ people: new Set(runs.map(({ personId }) => personId)).size, runs: countOf(runs), steps },
  }
}
