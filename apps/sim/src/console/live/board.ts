import type { LiveRun, Seat } from '@lockstep/protocol/live'

export type Runs = ReadonlyMap<string, LiveRun>

/** News and the catch-up can cross on the wire, so the later copy of each run is kept, whichever came first. */
export function withRuns(known: Runs, arrived: readonly LiveRun[]): Runs {
  const runs = new Map(known)
  for (const run of arrived) {
    const had = runs.get(run.runId)
    if (!had || run.verdict || (!had.verdict && run.seq >= had.seq)) runs.set(run.runId, run)
  }
  return runs
}

export interface Standing {
  /** The run on their screen, or else their latest. */
  run: LiveRun | undefined
  /** Over all their runs of this sitting, latest run first. */
  criticals: (LiveRun['criticals'][number] & { runId: string })[]
}

export function standingOf({ personId, runId }: Pick<Seat, 'personId' | 'runId'>, runs: Runs): Standing {
  const own = [...runs.values()].filter((run) => run.personId === personId).sort((a, b) => b.activeAt - a.activeAt)
  return {
    run: own.find((run) => run.runId === runId) ?? own[0],
    criticals: own.flatMap((run) => run.criticals.map((critical) => ({ ...critical, runId: run.runId }))),
  }
}
