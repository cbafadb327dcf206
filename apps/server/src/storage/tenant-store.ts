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
  verdictOf,
} from '@lockstep/step-engine'
import { sql } from 'kysely'
import type { ScenarioFile } from '../content/assets.ts'
import { tallyActions } from '../insight/tally.ts'
import { endOf, noteReport, startOf } from '../runs/late-runs.ts'
import { arrivalsOf, BUNDLE_EVERY, bundleActions } from './action-log.ts'
import { CoachRecords } from './coach-records.ts'
import type { Database, Queries } from './database.ts'
import { GUEST_TENANT } from './ids.ts'
import { type NewRow, Rows } from './rows.ts'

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
    this.coach = new CoachRecords(db, tenantId)
    this.read = new Rows(db.read, tenantId)
  }

  /** One transaction, under the rules of `Database.write`. */
  write<T>(work: (rows: Rows) => Promise<T>): Promise<T> {
    return this.#db.write((db) => work(new Rows(db, this.tenantId)))
  }

  /** The write-ahead log holds old copies of rows until this is done. */
  async emptyJournal(): Promise<void> {
    if (this.#db.kind === 'sqlite') await sql`pragma wal_checkpoint(truncate)`.execute(this.#db.read)
  }

  async name(): Promise<string> {
    const query = this.#db.read.selectFrom('tenants').select('name').where('id', '=', this.tenantId)
    return (await query.executeTakeFirstOrThrow()).name ?? ''
  }

  settings(): Promise<TenantSettings> {
    return this.#settingsIn(this.#db.read)
  }

  async #settingsIn(db: Queries): Promise<TenantSettings> {
    const row = await db
      .selectFrom('tenants')
      .select('settings')
      .where('id', '=', this.tenantId)
      .executeTakeFirstOrThrow()
    return tenantSettingsSchema.parse(JSON.parse(row.settings))
  }

  /** The audit trail gets the names of the settings that differ, in the same commit, and none of their words. */
  changeSettings(change: (current: TenantSettings) => TenantSettings, actorId: string | null = null): Promise<void> {
    return this.#db.write(async (db) => {
      const current = await this.#settingsIn(db)
      const changed = change(current)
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
    const row = await this.read.select('scenarios').select('document').where('hash', '=', hash).executeTakeFirst()
    return row && parseScenario(JSON.parse(row.document))
  }

  async run(runId: string): Promise<StoredRun | undefined> {
    const row = await this.read
      .select('runs')
      .select(['owner', 'scenario_hash', 'class_id', 'rules_version', 'job', 'kind', 'seed'])
      .where('run_id', '=', runId)
      .executeTakeFirst()
    if (!row) return undefined
    const { job, kind, seed } = row
    const header = runHeaderSchema.parse({ runId, rulesVersion: row.rules_version, job, kind, seed })
    return { header, owner: row.owner, scenarioHash: row.scenario_hash, classId: row.class_id }
  }

  addRun(run: StoredRun, scenarioId: string, report: RunReport = {}): Promise<void> {
    return this.write(async (rows) => {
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
    return this.write(async (rows) => {
      await rows.insert('actions', actionRows(runId, actions))
      // Guests' runs are not kept as records, so they stay as plain rows.
      if (!this.isGuests && (verdict || actions.some(({ seq }) => seq % BUNDLE_EVERY === 0)))
        await bundleActions(rows, runId)
      if (!this.isGuests) await tallyActions(rows, actions, state)
      if (!verdict) return
      const [attempts, findings] = [JSON.stringify(state.attempts), JSON.stringify(state.findings)]
      await rows
        .update('runs')
        .set({ verdict, attempts, findings, ended_at: await endOf(rows, runId) })
        .where('run_id', '=', runId)
        .where('verdict', 'is', null)
        .execute()
    })
  }

  keepConflicting(runId: string, actions: readonly Action[]): Promise<void> {
    return this.write((rows) => rows.insert('conflicting_actions', actionRows(runId, actions), { ifNew: true }))
  }
}
