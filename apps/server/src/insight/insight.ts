import type { Insight, JobKey } from '@lockstep/protocol/insight'
import type { Scenario } from '@lockstep/step-engine'
import { hintsOf, questionsOf } from './coaching.ts'
import { errorsOf } from './errors.ts'
import { progressOf } from './progress.ts'
import { countOf, type RunCount, runCountsOf } from './run-counts.ts'
import { keyOf, type Scope } from './scope.ts'
import { jobTallyOf, stepCountsOf } from './steps.ts'

/** For each job that the class has run, whatever the filter, the version of its machine that was run last. */
async function versionsOf({ rows }: Scope, all: RunCount[]): Promise<{ job: string; scenario: Scenario }[]> {
  const latest = [...new Map(all.map((count) => [keyOf(count), count])).values()]
  if (latest.length === 0) return []
  const hashes = latest.map(({ hash }) => hash)
  const stored = await rows.select('scenarios').select(['hash', 'document']).where('hash', 'in', hashes).execute()
  // Each was checked before it was stored.
  return stored.flatMap(({ hash, document }) => {
    const scenario: Scenario = JSON.parse(document)
    return latest.filter((one) => one.hash === hash).map(({ job }) => ({ job, scenario }))
  })
}

export async function insightOf(scope: Scope): Promise<Insight> {
  const { machine, kind } = scope
  const all = await runCountsOf(scope)
  const runs = all.filter((one) => one.scenarioId === (machine ?? one.scenarioId) && one.kind === (kind ?? one.kind))
  const [versions, progress, counts, errors, hints, questions] = await Promise.all([
    versionsOf(scope, all),
    progressOf(scope, runs),
    stepCountsOf(scope),
    errorsOf(scope),
    hintsOf(scope),
    questionsOf(scope),
  ])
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
      runs: countOf(runs),
      unfinished: countOf(runs.filter(({ verdict }) => !verdict)),
      examined: examined.length,
      passedExams: examined.filter(({ exams }) => exams.every(({ verdict }) => verdict === 'passed')).length,
    },
    jobs: jobs.sort((a, b) => b.runs - a.runs || keyOf(a).localeCompare(keyOf(b))),
    ...{ ...errors, hints, questions, progress },
  }
}
