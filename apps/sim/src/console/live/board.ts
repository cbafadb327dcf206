import { type ClassState, type LiveRun, type Seat, SITTING_MS } from '@lockstep/protocol/live'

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
  /** The run on their screen, or else their latest of this sitting. */
  run: LiveRun | undefined
  /** Over all their runs of this sitting, latest run first. */
  criticals: (LiveRun['criticals'][number] & { runId: string })[]
}

export function standingOf({ personId, runId }: Pick<Seat, 'personId' | 'runId'>, runs: Runs, now: number): Standing {
  const own = [...runs.values()]
    .filter((run) => run.personId === personId && (run.runId === runId || run.activeAt > now - SITTING_MS))
    .sort((a, b) => b.activeAt - a.activeAt)
  return {
    run: own.find((run) => run.runId === runId) ?? own[0],
    criticals: own.flatMap((run) => run.criticals.map((critical) => ({ ...critical, runId: run.runId }))),
  }
}

export const minutesIn = (ms: number): number => Math.max(0, Math.floor(ms / 60_000))

/** Whole minutes with no action. Nobody is idle in a pause, or when their actions could not have arrived. */
export function idleMinutes(
  { link }: Pick<Seat, 'link'>,
  run: LiveRun | undefined,
  { pausedAt, resumedAt }: Pick<ClassState, 'pausedAt' | 'resumedAt'>,
  now: number,
): number {
  if (link !== 'online' || !run?.step || pausedAt !== null) return 0
  return minutesIn(now - Math.max(run.activeAt, resumedAt ?? 0))
}
