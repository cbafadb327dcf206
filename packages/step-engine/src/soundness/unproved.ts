import { type CarefulRun, playCarefully } from '../demonstration/careful-run.ts'
import type { Problem } from '../scenario/problems.ts'
import type { Fault, Scenario } from '../scenario/schema.ts'
import { ofKind, upstream } from '../scenario/wiring.ts'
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

/** Energy that is stored and wired to no zone would never have to be dealt with. */
export function* strandedProblems(scenario: Scenario): Generator<Problem> {
  const { parts } = scenario
  const reaching = new Set(ofKind(parts, 'zone').flatMap((zone) => upstream(parts, zone)))
  for (const { id } of [...ofKind(parts, 'store'), ...ofKind(parts, 'load')].filter((part) => !reaching.has(part))) {
    // A gas charge stays in, and is there only to be left alone.
    if (ofKind(parts, 'release').some(({ from, model }) => from === id && model === 'gas-valve')) continue
    yield {
      path: pathIn(scenario, 'parts', id),
      message: `${id} holds energy, and reaches no zone; add it to the from of each zone where it could hurt`,
    }
  }
}
