import type { Attempt } from '@lockstep/step-engine'
import type { Rows } from '../storage/rows.ts'
import { coursesByHash, jobIn } from './courses.ts'
import type { Assessed } from './standing.ts'

export function stepsDoneIn(attempts: string): number {
  const tried: Attempt[] = JSON.parse(attempts)
  return new Set(tried.filter(({ failure }) => !failure).map(({ step }) => step)).size
}

/**
 * Reporting a real fault ends an exam with a pass, however early. Whoever signs should know if no pass went further.
 * Passes are read latest first, one of each job at a time, so that few are read at all.
 */
export async function noteEarlyStops(rows: Rows, assessed: readonly Assessed[]): Promise<void> {
  let doubted = assessed.flatMap(({ standing, evidence }) =>
    standing.machines
      .flatMap(({ simulator }) => simulator.jobs)
      .filter(({ exam }) => exam?.verdict === 'passed')
      .map((job) => ({
        job,
        passes: evidence.exams.filter(
          (one) => one.verdict === 'passed' && one.hash === job.exam?.hash && one.job === job.job,
        ),
      })),
  )
  while (doubted.length > 0) {
    const ids = doubted.flatMap(({ passes }) => passes.pop()?.runId ?? [])
    const runs = await rows
      .select('runs')
      .select(['run_id', 'scenario_hash', 'job', 'attempts'])
      .where('run_id', 'in', ids)
      .execute()
    const versions = await coursesByHash(
      rows,
      runs.map(({ scenario_hash }) => scenario_hash),
    )
    const short = new Set(
      runs
        .filter(
          (run) =>
            stepsDoneIn(run.attempts ?? '[]') < (jobIn(versions.get(run.scenario_hash), run.job)?.steps.length ?? 0),
        )
        .map(({ run_id }) => run_id),
    )
    for (const [i, { job }] of doubted.entries()) job.stoppedEarly = short.has(ids[i] ?? '')
    doubted = doubted.filter(({ job, passes }) => job.stoppedEarly && passes.length > 0)
  }
}
