import type { ScenarioFile } from '../content/assets.ts'
import type { Rows } from '../storage/rows.ts'
import type { Tables } from '../storage/tables.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import type { ScenarioShelf } from './shelf.ts'

export type Version = Omit<Tables['scenario_uploads'], 'tenant_id' | 'source'>

/** A tenant's own machines by id, each with its latest version first. */
export async function versionsOf(rows: Rows): Promise<Map<string, [Version, ...Version[]]>> {
  const versions = await rows
    .select('scenario_uploads')
    .select(['scenario_id', 'version', 'hash', 'uploaded_by', 'uploaded_at', 'withdrawn_at'])
    .orderBy('scenario_id')
    .orderBy('version', 'desc')
    .execute()
  return Map.groupBy(versions, ({ scenario_id }) => scenario_id) as Map<string, [Version, ...Version[]]>
}

/** The machines that each tenant can play today. */
export class Library {
  readonly #shelf: Pick<ScenarioShelf, 'scenarios'>
  readonly #kept = new Set<string>()
  /** The version of each uploaded machine that was last asked for, parsed. */
  readonly #uploaded = new Map<string, ScenarioFile>()

  constructor(shelf: Pick<ScenarioShelf, 'scenarios'>) {
    this.#shelf = shelf
  }

  /** Those that every tenant has. */
  shared(): Promise<ScenarioFile[]> {
    return this.#shelf.scenarios()
  }

  /** Each is in the tenant's own store before it is offered, so that a run can name it. */
  async offeredTo(tenant: TenantStore): Promise<ScenarioFile[]> {
    const own = await versionsOf(tenant.read)
    // A machine that the server gains later must not take the place of a tenant's own.
    const shared = (await this.shared()).filter(({ scenario }) => !own.has(scenario.id))
    await Promise.all(shared.map((scenario) => this.#keep(tenant, scenario)))
    const current = [...own.values()].map(([latest]) => latest).filter(({ withdrawn_at }) => withdrawn_at === null)
    return [...shared, ...(await Promise.all(current.map((version) => this.uploaded(tenant, version))))]
  }

  async uploaded(tenant: TenantStore, { scenario_id, hash }: Version): Promise<ScenarioFile> {
    const key = `${tenant.tenantId} ${scenario_id}`
    const known = this.#uploaded.get(key)
    if (known?.hash === hash) return known
    const scenario = await tenant.scenario(hash)
    if (!scenario) throw new Error(`The uploaded scenario ${scenario_id} is missing from the database`)
    const read = { file: `${scenario_id}.yaml`, hash, scenario }
    this.#uploaded.set(key, read)
    return read
  }

  async #keep(tenant: TenantStore, scenario: ScenarioFile): Promise<void> {
    const key = `${tenant.tenantId} ${scenario.hash}`
    if (this.#kept.has(key)) return
    await tenant.keepScenario(scenario)
    this.#kept.add(key)
  }
}
