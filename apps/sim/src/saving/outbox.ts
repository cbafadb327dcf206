import type { OpenRun } from '@lockstep/protocol'
import type { Action, RunHeader, Scenario, Verdict } from '@lockstep/step-engine'
import { type DBSchema, type IDBPDatabase, openDB } from 'idb'
import { isPaired } from '../device/paired.ts'
import { GUEST_KEY, recall, remember } from './preferences.ts'
import { forgetTranscript, unsentTurns } from './transcripts.ts'

const OUTBOX_VERSION = 1
/** Acknowledged runs are kept this long, for a server that is restored from a backup. */
const KEEP_MS = 7 * 24 * 3600 * 1000

export interface RunRecord {
  header: RunHeader
  scenario: Scenario
  scenarioHash: string
  /** A guest's key, or a person's id. */
  owner: string
  /** The class that a paired device uploads it to. */
  classId?: string
  /** These two are missing from a run that began elsewhere, or on an older build. */
  build?: string
  startedAt?: number
  /** What the trainee was told at its end, and when. */
  ending?: { verdict: Verdict; at: number }
  /** The server issued it, for an assignment. */
  assigned?: boolean
  /** The tab that may add to the log. */
  driver: string
  lastSeq: number
  acknowledgedSeq: number
  ended: boolean
  touchedAt: number
}

export interface ListedRun extends RunRecord {
  /** The server has every action and every turn. */
  isSent: boolean
}

/** A guest's key is longer than any person's id. */
export const isGuests = ({ owner }: Pick<RunRecord, 'owner'>): boolean => owner.length >= 32

/** Whether the page's own connection is the one to send it. That would file it under the class that is signed in to. */
export function isOwnToSend({ owner, classId }: RunRecord): boolean {
  return owner === outboxOwner.id && !(isPaired() && classId && classId !== outboxOwner.classId)
}

export function openingOf({ header, scenarioHash, build, startedAt, ending }: RunRecord, drive: boolean): OpenRun {
  const now = Date.now()
  const report = {
    build,
    startedAgoMs: startedAt === undefined ? undefined : now - startedAt,
    ending: ending && { verdict: ending.verdict, agoMs: now - ending.at },
  }
  return { header, scenarioHash, drive, withHistory: drive, report }
}

interface Schema extends DBSchema {
  runs: { key: string; value: RunRecord }
  actions: { key: [string, number]; value: Action }
}

/** Whose runs this page may read and send. It is settled once, before any is. */
export const outboxOwner: { id: string; classId?: string } = { id: GUEST_KEY }

let opening: Promise<IDBPDatabase<Schema>> | undefined
export async function outbox(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('lockstep-outbox', OUTBOX_VERSION, {
    upgrade(db) {
      db.createObjectStore('runs')
      db.createObjectStore('actions')
    },
  })
  return opening
}

/** Runs that are over and acknowledged, which nothing more is added to. Each holds its machine, so is slow to read. */
const settled = new Map<string, RunRecord>()

export const logOf = (runId: string): IDBKeyRange => IDBKeyRange.bound([runId, 0], [runId, Infinity])

/** Adds to a run's log, from action `kept` on. Resolves false, having written nothing, if another tab has taken the run over. */
export async function keep(run: RunRecord, log: readonly Action[], kept: number): Promise<boolean> {
  const { runId } = run.header
  const transaction = (await outbox()).transaction(['runs', 'actions'], 'readwrite', { durability: 'strict' })
  const stored = await transaction.objectStore('runs').get(runId)
  settled.delete(runId)
  if (stored && stored.driver !== run.driver) return false
  // Another tab can let go of a run that the server has whole.
  const actions = log.slice(stored ? kept : 0)
  const record = { ...run, lastSeq: actions.at(-1)?.seq ?? stored?.lastSeq ?? 0, touchedAt: Date.now() }
  await Promise.all([
    ...actions.map((action) => transaction.objectStore('actions').put(action, [runId, action.seq])),
    transaction.objectStore('runs').put(record, runId),
    transaction.done,
  ])
  return true
}

/** A page that is closing cannot wait for IndexedDB, so its last actions are left where the next one will look. */
export function leaveUnwritten(runId: string, actions: readonly Action[]): void {
  remember(`unwritten.${runId}`, actions.length > 0 ? JSON.stringify(actions) : null)
}

/** Reads a run and its log. With a `driver`, that tab takes the run over in the same transaction. */
export async function readRun(
  runId: string,
  driver?: string,
  owner = outboxOwner.id,
): Promise<{ record: RunRecord; actions: Action[] } | null> {
  const transaction = (await outbox()).transaction(['runs', 'actions'], 'readwrite')
  const stored = await transaction.objectStore('runs').get(runId)
  settled.delete(runId)
  if (stored?.owner !== owner) return null
  const actions = await transaction.objectStore('actions').getAll(logOf(runId))
  const unwritten: Action[] = JSON.parse(recall(`unwritten.${runId}`) ?? '[]')
  for (const action of unwritten) {
    if (action.seq !== actions.length + 1) continue
    actions.push(action)
    await transaction.objectStore('actions').put(action, [runId, action.seq])
  }
  const record = { ...stored, lastSeq: actions.length, driver: driver ?? stored.driver }
  await Promise.all([transaction.objectStore('runs').put(record, runId), transaction.done])
  leaveUnwritten(runId, [])
  return { record, actions }
}

export async function acknowledge(runId: string, seq: number): Promise<void> {
  const transaction = (await outbox()).transaction('runs', 'readwrite')
  const stored = await transaction.store.get(runId)
  settled.delete(runId)
  if (stored) await Promise.all([transaction.store.put({ ...stored, acknowledgedSeq: seq }, runId), transaction.done])
}

export async function forgetRun(runId: string): Promise<void> {
  const db = await outbox()
  await forgetTranscript(runId)
  await db.delete('actions', logOf(runId))
  await db.delete('runs', runId)
}

async function storedRuns(): Promise<RunRecord[]> {
  const { store } = (await outbox()).transaction('runs')
  const runIds = await store.getAllKeys()
  const runs = (await Promise.all(runIds.map((id) => settled.get(id) ?? store.get(id)))).filter((run) => !!run)
  settled.clear()
  const machines = new Map<string, Scenario>()
  for (const run of runs.filter(({ ended, acknowledgedSeq, lastSeq }) => ended && acknowledgedSeq >= lastSeq)) {
    const scenario = machines.get(run.scenarioHash) ?? run.scenario
    machines.set(run.scenarioHash, scenario)
    settled.set(run.header.runId, { ...run, scenario })
  }
  return runs
}

/** One owner's runs, or with null everyone's, newest first. Those that the server has had for a week are let go. */
export async function listRuns(owner: string | null = outboxOwner.id): Promise<ListedRun[]> {
  const stored = await storedRuns()
  const talking = new Set((await unsentTurns()).map(({ runId }) => runId))
  const runs = stored.map((run) => {
    const { runId } = run.header
    return {
      ...run,
      isSent: run.acknowledgedSeq >= run.lastSeq && !talking.has(runId) && !recall(`unwritten.${runId}`),
    }
  })
  const expired = runs.filter(({ isSent, touchedAt }) => isSent && Date.now() - touchedAt > KEEP_MS)
  for (const { header } of expired) await forgetRun(header.runId)
  return runs
    .filter((run) => (owner === null || run.owner === owner) && !expired.includes(run))
    .sort((a, b) => b.touchedAt - a.touchedAt)
}
