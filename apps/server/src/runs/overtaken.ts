import { Refusal } from '@lockstep/protocol'
import { type Action, reduce } from '@lockstep/step-engine'
import { readNewLines } from '../coaching/answer.ts'
import { DatabaseDown } from '../storage/group-commits.ts'
import { appendActions, type OpenRun } from './open-run.ts'

// When a connection is cut, what it sent can still be committed after the next one has read the run, perhaps on another
// server. The database then refuses the second write, and these read what they have missed and go on from there.

/** As `appendActions`. It gives all the actions that are new to this connection. */
export async function appendOrCatchUp(run: OpenRun, actions: readonly Action[]): Promise<Action[]> {
  try {
    return await appendActions(run, actions)
  } catch (error) {
    if (error instanceof DatabaseDown || (error instanceof Refusal && error.code !== 'ACTIONS_MISSING')) throw error
    const missed = await run.store.actions(run.state.header.runId, run.state.seq)
    if (missed.length === 0) throw error
    run.state = missed.reduce((before, action) => reduce(before, action).state, run.state)
    run.log.push(...missed)
    return [...missed, ...(await appendOrCatchUp(run, actions))]
  }
}

/** `turn` must do nothing twice for a request that is already in the transcript. */
export async function turnOrCatchUp<T>(run: OpenRun, turn: () => Promise<T>): Promise<T> {
  try {
    return await turn()
  } catch (error) {
    if (error instanceof DatabaseDown || error instanceof Refusal) throw error
    const known = run.transcript.length
    await readNewLines(run)
    if (run.transcript.length === known) throw error
    return turnOrCatchUp(run, turn)
  }
}
