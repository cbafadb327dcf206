import type { Insight, JobKey } from '@lockstep/protocol/insight'
import type { Scenario } from '@lockstep/step-engine'
import { hintsOf, questionsOf } from './coaching.ts'
import { errorsOf } from './errors.ts'
import { progressOf, runsOf } from './progress.ts'
import { type Scope, within } from './scope.ts'
import { jobTallyOf, keyOf, stepCountsOf } from './steps.ts'

/** For each job that the class has run, whatever the filter, the version of its machine that was run last. */
async function versionsOf({ rows, classId }: Scope): Promise<{ job: string; scenario: Scenario }[]> {
  const used = await within({ rows, classId }, 'runs')
    .select(({ fn }) => ['scenario_id', 'job', 'scenario_hash', fn.max('started_at').as('last')])
    .groupBy(['scenario_id', 'job', 'scenario_hash'])
    .orderBy('last')
    .execute()
  const latest = [...new Map(used.map((row) => [`${row.scenario_id}/${row.job}`, row])).values()]
  if (latest.length === 0) return []
  const hashes = latest.map(({ scenario_hash }) => scenario_hash)
  const stored = await rows.select('scenarios').select(['hash', 'document']).where('hash', 'in', hashes).execute()
  // Each was checked before it was stored.
  return stored.flatMap(({ hash, document }) => {
    const scenario: Scenario = JSON.parse(document)
    return latest.filter(({ scenario_hash }) => scenario_hash === hash).map(({ job }) => ({ job, scenario }))
  })
}

export async function insightOf(scope: Scope): Promise<Insight> {
  const [versions, runs, counts, errors, hints, questions] = await Promise.all([
    versionsOf(scope),
    runsOf(scope),
    stepCountsOf(scope),
    errorsOf(scope),
    hintsOf(scope),
    questionsOf(scope),
  ])
  const progress = await progressOf(scope, runs)
  const byJob = <T extends JobKey>(all: T[]): Map<string, T[]> => Map.groupBy(all, keyOf)
  const [runsByJob, countsByJob] = [byJob(runs), byJob(counts)]
  const jobs = versions.flatMap(({ job, scenario }) => {
    const key = keyOf({ scenarioId: scenario.id, job })
    const own = runsByJob.get(key)
    return own ? [jobTallyOf(scenario, job, own, countsByJob.get(key) ?? [])] : []
  })
  const names = new Map(versions.map(({ scenario }) => [scenario.id, scenario.messages.en.title]))
  const examined = progress.filter(({ exams }) => exams.length > 0)
  return {
    machines: [...names].map(([id, name]) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name, 'en')),
    totals: {
      people: progress.length,
      runs: runs.length,
      unfinished: runs.filter(({ verdict }) => !verdict).length,
      examined: examined.length,
      passedExams: examined.filter(({ exams }) => exams.every(({ verdict }) => verdict === 'passed')).length,
    },
    jobs: jobs.sort((a, b) => b.runs - a.runs || keyOf(a).localeCompare(keyOf(b))),
    ...{ ...errors, hints, questions, progress },
  }
}
