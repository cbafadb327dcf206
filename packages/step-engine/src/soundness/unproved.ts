import { type CarefulRun, playCarefully } from '../demonstration/careful-run.ts'
import type { Problem } from '../scenario/problems.ts'
import type { Fault, Scenario } from '../scenario/schema.ts'
import { pathIn } from './paths.ts'
import { liveExposure } from './safe-runs.ts'

/** Lets each isolator pass in secret. Some check in the steps has to find that out before anyone goes in. */
export function* leakProblems(scenario: Scenario, { start }: CarefulRun): Generator<Problem> {
  const { job, isolators } = start.machine
  // A member of the crew relies on the primary's checks.
  if (job.group?.role === 'worker') return
  for (const { id } of isolators) {
    const leak: Fault = { id: 'leak', part: id, effect: 'passes', showsAt: [], afterReport: 'end-run' }
    const run = playCarefully({ ...scenario, faults: [leak] }, job.id, [leak.id])
    if (run.state.plant.cluesSeen.length > 0 || !(run.state.halted || liveExposure(run))) continue
    yield {
      path: pathIn(scenario, 'parts', id),
      message: `in job ${job.id}, nothing verifies ${id}: if it failed to isolate, the steps would not show it; add a try-start, a lamp, or a store with a gauge and a bleed after it`,
    }
  }
}
