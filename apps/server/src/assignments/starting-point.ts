import { isDeepStrictEqual } from 'node:util'
import { Refusal } from '@lockstep/protocol'
import {
  type Action,
  ERRORS,
  goalOfError,
  type RunHeader,
  type RunState,
  reduce,
  replay,
  startRun,
  viewOf,
} from '@lockstep/step-engine'
import { drawsOf } from './draws.ts'
import type { Version } from './tasks.ts'

/** A long log is compared at this many moments, and no more. */
const MOST_COMPARED = 200

/** A finding that nothing but a rewind would lift must not be handed to someone else. */
function isSpoilt({ machine, progress, findings }: RunState): boolean {
  const { steps } = machine.scenario
  const worked = steps.flatMap(({ goals }, i) =>
    goals.flatMap(({ goal }, j) => (goal === 'worked' ? progress[i]?.[j] : [])),
  )
  return findings.some(
    ({ grade, corrected, rewound, code, part }) =>
      grade === 'major' &&
      !corrected &&
      !rewound &&
      (ERRORS[code].lasting || !goalOfError(steps, code, part) || worked.every(Boolean)),
  )
}

function canTakeOver(state: RunState): boolean {
  return !state.ending && !state.halted && !state.paused && !state.plant.grip && !isSpoilt(state)
}

/** The last moment, up to `seq`, at which the run is going, no hand is on a handle, and a pass is still open. */
function lastFit(start: RunState, log: readonly Action[], seq: number): number {
  let [state, fit] = [start, 0]
  for (const action of log.slice(0, seq)) {
    state = reduce(state, action).state
    if (canTakeOver(state)) fit = state.seq
  }
  return fit
}

/** All that a trainee could see of the plant, and all that was held against them. */
function courseOf(state: RunState): unknown {
  const { angles, positions, devices, meter, request, dials, group } = viewOf(state)
  const { attempts, findings, reports, progress } = state
  return { angles, positions, devices, meter, request, dials, group, attempts, findings, reports, progress }
}

/** How many actions go by before two runs of one log are seen to differ. */
function agreement(starts: [RunState, RunState], log: readonly Action[]): number {
  const stride = Math.ceil(log.length / MOST_COMPARED)
  let [one, other] = starts
  for (const [i, action] of log.entries()) {
    ;[one, other] = [reduce(one, action).state, reduce(other, action).state]
    if ((log.length - 1 - i) % stride === 0 && !isDeepStrictEqual(courseOf(one), courseOf(other))) return i
  }
  return log.length
}

/**
 * A seed means other faults in practice than in an exam, so one is sought that draws the same. Practice draws one fault
 * at most. Of an exam's several, it keeps the one with which the run would have gone the same way for longest.
 */
function practiceSeed(version: Version, exam: RunHeader, log: readonly Action[], seq: number): number {
  const { scenario } = version
  const wanted = drawsOf(version, exam.job, 'exam').lotOf(exam.seed)
  const draws = drawsOf(version, exam.job, 'practice')
  const prefix = log.slice(0, seq)
  const atStart = courseOf(replay(scenario, exam, prefix))
  const [best] = draws.lots
    .filter(({ faults, shortcut }) => shortcut === wanted.shortcut && faults.every((id) => wanted.faults.includes(id)))
    .filter(({ faults }) => faults.length > 0 || wanted.faults.length === 0)
    .flatMap((lot) => draws.seedFor(lot) ?? [])
    .map((seed): RunHeader => ({ ...exam, kind: 'practice', seed }))
    .filter((practice) => isDeepStrictEqual(courseOf(replay(scenario, practice, prefix)), atStart))
    .map((practice) => {
      const resat = startRun(scenario, exam, startRun(scenario, practice).draw)
      return { seed: practice.seed, agreed: agreement([startRun(scenario, exam), resat], log) }
    })
    .sort((a, b) => b.agreed - a.agreed)
  if (best) return best.seed
  throw new Refusal(
    'CONFLICT',
    wanted.faults.length > 1
      ? 'More than one fault had shown by this moment, and a practice run has one at most. Choose an earlier moment.'
      : 'Up to this moment, the exam would have gone differently as practice. Choose an earlier moment.',
  )
}

/** Where a run that takes over from this one can begin, and the header that gives it the same machine. */
export function startingPoint(
  version: Version,
  header: RunHeader,
  log: readonly Action[],
  asked: number,
): Pick<RunHeader, 'kind' | 'seed'> & { seq: number } {
  const seq = lastFit(startRun(version.scenario, header), log, asked)
  // A guided run stops mistakes before they happen, so its log means something else under other rules.
  if (header.kind !== 'exam') return { kind: header.kind, seed: header.seed, seq }
  return { kind: 'practice', seed: practiceSeed(version, header, log, seq), seq }
}
