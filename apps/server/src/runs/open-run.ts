import { isDeepStrictEqual } from 'node:util'
import type { TranscriptRow } from '@lockstep/coach'
import { type OpenRun as OpenMessage, Refusal, type Stored } from '@lockstep/protocol'
import {
  type Action,
  type RunHeader,
  type RunState,
  reduce,
  replay,
  requireJob,
  type Scenario,
  verdictOf,
} from '@lockstep/step-engine'
import type { StoredRun, TenantStore } from '../storage/tenant-store.ts'
import { noteReport } from './late-runs.ts'

/** A stored run as one connection works on it. It changes only after a commit, and the database can rebuild it. */
export interface OpenRun extends Pick<StoredRun, 'owner' | 'classId' | 'scenarioHash'> {
  store: TenantStore
  scenario: Scenario
  state: RunState
  log: Action[]
  transcript: TranscriptRow[]
  /** The last line of the transcript that this connection wrote, or 0. */
  lastOwnLine: number
}

export function storedOf({ state }: OpenRun): Stored {
  return { storedSeq: state.seq, verdict: verdictOf(state) }
}

/**
 * A page that waits too long for an answer opens its run again. Replaying the whole log for each would keep a server
 * that has once fallen behind from ever catching up, so what `earlier` scored is kept if the database still has it.
 */
async function scored(
  store: TenantStore,
  scenario: Scenario,
  header: RunHeader,
  earlier: OpenRun | undefined,
): Promise<Pick<OpenRun, 'log' | 'state'>> {
  if (earlier?.scenario === scenario && earlier.log.length > 0 && isDeepStrictEqual(earlier.state.header, header)) {
    const [state, log] = [earlier.state, [...earlier.log]]
    const [last, ...later] = await store.actions(header.runId, state.seq - 1)
    if (isDeepStrictEqual(last, log.at(-1)))
      return { log: log.concat(later), state: later.reduce((before, action) => reduce(before, action).state, state) }
  }
  const log = await store.actions(header.runId)
  return { log, state: replay(scenario, header, log) }
}

/** `earlier` is the same run, if this connection has it open already. */
export async function openRun(
  store: TenantStore,
  { owner, classId }: Pick<StoredRun, 'owner' | 'classId'>,
  { header, scenarioHash, report }: OpenMessage,
  earlier?: OpenRun,
): Promise<OpenRun> {
  const { runId } = header
  const [scenario, stored] = await Promise.all([store.scenario(scenarioHash), store.run(runId)])
  if (!scenario)
    throw new Refusal('UNKNOWN_SCENARIO', 'This server has never served that version of the scenario; start a new run')
  requireJob(scenario, header.job)

  // A run stays with the class that it began in.
  const wanted = { header, owner, scenarioHash, classId: stored ? stored.classId : classId }
  if (!stored) await store.addRun(wanted, scenario.id, report)
  else if (!isDeepStrictEqual(stored, wanted)) {
    throw new Refusal('RUN_CONFLICT', `The run id ${runId} belongs to a different run; start a new one`)
  } else if (report) await store.writeToRun(runId, (rows) => noteReport(rows, runId, report))
  const [{ log, state }, transcript] = await Promise.all([
    scored(store, scenario, header, earlier),
    store.coach.transcript(runId),
  ])
  return { store, owner, scenarioHash, classId: wanted.classId, scenario, log, state, transcript, lastOwnLine: 0 }
}

/** Scores and stores the actions that are new, and gives those. A resent one is passed over, so each is stored once. */
export async function appendActions(run: OpenRun, actions: readonly Action[]): Promise<Action[]> {
  const { runId } = run.state.header
  const clash = actions.find(
    (action) => action.seq <= run.state.seq && !isDeepStrictEqual(action, run.log[action.seq - 1]),
  )
  if (clash) {
    await run.store.keepConflicting(runId, actions.slice(actions.indexOf(clash)))
    throw new Refusal('RUN_CONFLICT', `A different action ${clash.seq} is already stored; this one was set aside`)
  }
  const fresh = actions.filter(({ seq }) => seq > run.state.seq)
  if (!fresh[0]) return []
  requireStored(run, fresh[0].seq - 1)

  const state = fresh.reduce((before, action) => reduce(before, action).state, run.state)
  await run.store.appendActions(fresh, state)
  run.state = state
  run.log.push(...fresh)
  return fresh
}

export function stateAt({ state, log, scenario }: OpenRun, seq: number): RunState {
  return seq === state.seq ? state : replay(scenario, state.header, log.slice(0, seq))
}

export function requireStored({ state }: OpenRun, seq: number): void {
  if (seq > state.seq)
    throw new Refusal('ACTIONS_MISSING', `Actions are stored up to ${state.seq}; send those up to ${seq} first`)
}
