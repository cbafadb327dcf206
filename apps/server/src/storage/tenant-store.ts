import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { type TenantSettings, tenantSettingsSchema } from '@lockstep/protocol'
import type { RunReport } from '@lockstep/protocol/offline'
import {
  type Action,
  parseScenario,
  type RunHeader,
  type RunState,
  runHeaderSchema,
  type Scenario,
  type Verdict,
  verdictOf,
} from '@lockstep/step-engine'
import { sql } from 'kysely'
import { LRUCache } from 'lru-cache'
import type { ScenarioFile } from '../content/assets.ts'
import { tallyActions } from '../insight/tally.ts'
import { within } from '../operations/within.ts'
import { endOf, noteReport, startOf } from '../runs/late-runs.ts'
import { arrivalsOf, BUNDLE_EVERY, bundleActions } from './action-log.ts'
import { CoachRecords } from './coach-records.ts'
import type { Database, Queries } from './database.ts'
import { GUEST_TENANT } from './ids.ts'
import { prepare } from './prepared.ts'
import { type NewRow, Rows, scopeOf } from './rows.ts'

export interface StoredRun {
  header: RunHeader
  owner: string
  scenarioHash: string
  classId: string | null
}

export function runRow({ header, owner, scenarioHash, classId }: StoredRun, scenarioId: string): NewRow<'runs'> {
  const { runId, rulesVersion, job, kind, seed } = header
  return {
    ...{ run_id: runId, rules_version: rulesVersion, job, kind, seed },
    ...{ owner, class_id: classId, scenario_hash: scenarioHash, scenario_id: scenarioId, started_at: Date.now() },
  }
}

export function actionRows(runId: string, actions: readonly Action[]): NewRow<'actions'>[] {
  return actions.map((action) => ({
    run_id: runId,
    seq: action.seq,
    action: JSON.stringify(action),
    received_at: Date.now(),
  }))
}

/** A guest has no account to answer for what they send. */
const MOST_GUEST_CONFLICTS = 1000

/** By hash, which is of the content. Runs share one copy, and with it all that the engine and Tau work out from it. */
const parsedScenarios = new LRUCache<string, Scenario>({ max: 100 })

/** By their text, since each turn reads them afresh and they seldom change. */
const parsedSettings = new LRUCache<string, TenantSettings>({
  max: 100,
  memoMethod: (text) => tenantSettingsSchema.parse(JSON.parse(text)),
})

const settingsRow = prepare((db, id: string) => db.selectFrom('tenants').select('settings').where('id', '=', id))
const scenarioRow = Rows.prepare((rows, hash: string) =>
  rows.select('scenarios').select('hash').where('hash', '=', hash),
)
const storedRun = Rows.prepare((rows, runId: string) =>
  rows
    .select('runs')
    .select(['owner', 'scenario_hash', 'class_id', 'rules_version', 'job', 'kind', 'seed'])
    .where('run_id', '=', runId),
)
const setResults = Rows.prepare(
  (rows, runId: string, verdict: Verdict, attempts: string, findings: string, ended_at: number) =>
    rows
      .update('runs')
      .set({ verdict, attempts, findings, ended_at })
      .where('run_id', '=', runId)
      .where('verdict', 'is', null),
  { unheeded: true },
)

async function storeResults(
  rows: Rows,
  { header: { runId }, attempts, findings }: RunState,
  verdict: Verdict,
): Promise<void> {
  await setResults(rows, runId, verdict, JSON.stringify(attempts), JSON.stringify(findings), await endOf(rows, runId))
}

/** The only way to the rows. It is bound to one tenant, so no request can name another. */
export class TenantStore {
  readonly tenantId: string
  readonly isGuests: boolean
  readonly coach: CoachRecords
  readonly read: Rows
  readonly #db: Database

  constructor(db: Database, tenantId: string) {
    this.#db = db
    this.tenantId = tenantId
    this.isGuests = tenantId === GUEST_TENANT
    this.read = new Rows(db.read, tenantId)
    this.coach = new CoachRecords(db, tenantId)
  }

  /** One transaction, under the rules of `Database.write`. */
  write<T>(work: (rows: Rows) => Promise<T>): Promise<T> {
    return this.#db.write((db) => work(new Rows(db, this.tenantId)))
  }

  /** The same for a write that touches one run's rows alone, which need not wait for those of other runs. */
  writeToRun<T>(runId: string, work: (rows: Rows) => Promise<T>): Promise<T> {
    return this.#db.write((db) => work(new Rows(db, this.tenantId)), scopeOf(this.tenantId, runId))
  }

  /** The write-ahead log holds old copies of rows until this is done. A long backup puts it off until it ends. */
  async emptyJournal(): Promise<void> {
    if (this.#db.kind !== 'sqlite') return
    const checkpoint = sql<{ busy: number }>`pragma wal_checkpoint(truncate)`
    const isBusy = async (): Promise<boolean> => (await checkpoint.execute(this.#db.read)).rows[0]?.busy === 1
    async function keepTrying(): Promise<void> {
      do await sleep(100, null, { ref: false })
      while (await isBusy())
    }
    if (await isBusy()) await within(3000, keepTrying())
  }

  async name(): Promise<string> {
    const query = this.#db.read.selectFrom('tenants').select('name').where('id', '=', this.tenantId)
    return (await query.executeTakeFirstOrThrow()).name ?? ''
  }

  settings(): Promise<TenantSettings> {
    return this.#settingsIn(this.#db.read)
  }

  async #settingsIn(db: Queries): Promise<TenantSettings> {
    const [row] = await settingsRow(db, this.tenantId)
    if (!row) throw new Error(`There is no tenant ${this.tenantId}`)
    return parsedSettings.memo(row.settings)
  }

  /** The audit trail gets the names of the settings that differ, in the same commit, and none of their words. */
  changeSettings(change: (current: TenantSettings) => TenantSettings, actorId: string | null = null): Promise<void> {
    return this.#db.write(async (db) => {
      const current = await this.#settingsIn(db)
      const changed = change(structuredClone(current))
      const names = Object.keys(changed) as (keyof TenantSettings)[]
      const detail = names.filter((name) => !isDeepStrictEqual(changed[name], current[name])).join(', ')
      if (detail === '') return
      await db
        .updateTable('tenants')
        .set({ settings: JSON.stringify(changed) })
        .where('id', '=', this.tenantId)
        .execute()
      await new Rows(db, this.tenantId).audit({ type: 'settings-changed', detail, actorId })
    })
  }

  /** Keeps every version of a scenario that was ever served, so that editing the file changes no old run. */
  keepScenario({ hash, scenario }: Pick<ScenarioFile, 'hash' | 'scenario'>): Promise<void> {
    return this.write((rows) => rows.insert('scenarios', { hash, document: JSON.stringify(scenario) }, { ifNew: true }))
  }

  async scenario(hash: string): Promise<Scenario | undefined> {
    // A tenant reaches only the versions that were served to it.
    if ((await scenarioRow(this.read, hash)).length === 0) return undefined
    const known = parsedScenarios.get(hash)
    if (known) return known
    const query = this.read.select('scenarios').select('document').where('hash', '=', hash)
    const { document } = await query.executeTakeFirstOrThrow()
    const scenario = parsedScenarios.get(hash) ?? parseScenario(JSON.parse(document))
    parsedScenarios.set(hash, scenario)
    return scenario
  }

  async run(runId: string): Promise<StoredRun | undefined> {
    const [row] = await storedRun(this.read, runId)
    if (!row) return undefined
    const { job, kind, seed } = row
    const header = runHeaderSchema.parse({ runId, rulesVersion: row.rules_version, job, kind, seed })
    return { header, owner: row.owner, scenarioHash: row.scenario_hash, classId: row.class_id }
  }

  addRun(run: StoredRun, scenarioId: string, report: RunReport = {}): Promise<void> {
    return this.writeToRun(run.header.runId, async (rows) => {
      await rows.insert('runs', { ...runRow(run, scenarioId), ...startOf(report) })
      await noteReport(rows, run.header.runId, report)
    })
  }

  async actions(runId: string, after = 0): Promise<Action[]> {
    return (await arrivalsOf(this.read, runId, after)).map(({ action }) => action)
  }

  /** `state` is the run after these actions. If they end it, its results share their commit. */
  appendActions(actions: readonly Action[], state: RunState): Promise<void> {
    const { runId } = state.header
    const verdict = verdictOf(state)
    // Guests' runs are not kept as records, so they stay as plain rows.
    const bundles = !this.isGuests && (verdict !== null || actions.some(({ seq }) => seq % BUNDLE_EVERY === 0))
    return this.writeToRun(runId, async (rows) => {
      await rows.insert('actions', actionRows(runId, actions))
      await Promise.all([
        bundles && bundleActions(rows, runId),
        !this.isGuests && tallyActions(rows, actions, state),
        verdict && storeResults(rows, state, verdict),
      ])
    })
  }

  keepConflicting(runId: string, actions: readonly Action[]): Promise<void> {
    return this.writeToRun(runId, async (rows) => {
      const kept = rows.select('conflicting_actions').select('seq').where('run_id', '=', runId)
      const room = this.isGuests ? MOST_GUEST_CONFLICTS - (await kept.execute()).length : actions.length
      await rows.insert('conflicting_actions', actionRows(runId, actions.slice(0, Math.max(0, room))), { ifNew: true })
    })
  }
}
