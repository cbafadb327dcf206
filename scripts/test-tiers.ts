import { availableParallelism } from 'node:os'

/** `long` is the sweeps and the slowest journeys, and `usual` is every other test. A runner that is started by hand runs both. */
export type Tier = 'usual' | 'long'

export const TIER = process.env.LOCKSTEP_TEST_TIER as Tier | undefined

/** One more than there are cores, since a test spends part of its time waiting. */
export const WORKERS = Math.min(availableParallelism() + 1, 6)
