import type { JobKey } from '@lockstep/protocol/insight'
import type { RunKind, Verdict } from '@lockstep/step-engine'
import { type Scope, within } from './scope.ts'

/** One person's runs that are alike in all of this. */
export interface RunCount extends JobKey {
  personId: string
  hash: string
  kind: RunKind
  verdict: Verdict | null
  runs: number
}

export const countOf = (counts: readonly RunCount[]): number => counts.reduce((sum, { runs }) => sum + runs, 0)

/** The whole class's, whatever the filter, with those that were last run at the end. */
export function runCountsOf({ rows, classId }: Scope): Promise<RunCount[]> {
  return within({ rows, classId }, 'runs')
    .select(['owner as personId', 'scenario_id as scenarioId', 'job', 'scenario_hash as hash', 'kind', 'verdict'])
    .select(({ fn }) => fn.countAll<number>().as('runs'))
    .groupBy(['owner', 'scenario_id', 'job', 'scenario_hash', 'kind', 'verdict'])
    .orderBy(({ fn }) => fn.max('started_at'))
    .$narrowType<{ scenarioId: string }>()
    .execute()
}
