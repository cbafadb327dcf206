import { replay, verdictOf } from '@lockstep/step-engine'
import { squeeze, unsqueeze } from '../storage/squeeze.ts'
import type { OpenRun } from './open-run.ts'

const BULK = ['state', 'log', 'transcript'] as const
type Bulk = Pick<OpenRun, (typeof BULK)[number]>

const folded = new WeakSet<OpenRun>()

/**
 * Shrinks a run that its connection has moved on from to about a twentieth. It stays open, and unfolds by itself if it
 * is used again, which is rare. No turn may be under way, since that holds on to the transcript.
 */
export function foldAway(run: OpenRun): void {
  if (folded.has(run)) return
  const { header } = run.state
  const packed = squeeze([run.log, run.transcript])
  function unfold(): Bulk {
    const [log, transcript] = unsqueeze<[Bulk['log'], Bulk['transcript']]>(packed)
    const bulk = { state: replay(run.scenario, header, log), log, transcript }
    for (const name of BULK) Object.defineProperty(run, name, { value: bulk[name], writable: true })
    folded.delete(run)
    return run
  }
  for (const name of BULK)
    Object.defineProperty(run, name, {
      get: () => unfold()[name],
      set: (value) => Object.assign(unfold(), { [name]: value }),
    })
  folded.add(run)
}

/** One that has not ended may have actions still on their way, and unfolding it would replay its whole log. */
export function foldIfEnded(run: OpenRun): void {
  if (!folded.has(run) && verdictOf(run.state)) foldAway(run)
}
