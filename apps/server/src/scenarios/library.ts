import type { ScenarioFile } from '../content/assets.ts'
import type { TenantStore } from '../storage/tenant-store.ts'
import type { ScenarioShelf } from './shelf.ts'

/** The machines that each tenant can play today. */
export class Library {
  readonly #shelf: ScenarioShelf
  readonly #kept = new Set<string>()

  constructor(shelf: ScenarioShelf) {
    this.#shelf = shelf
  }

  /** Each is in the tenant's own store before it is offered, so that a run can name it. */
  async offeredTo(tenant: TenantStore): Promise<ScenarioFile[]> {
    const offered = await this.#shelf.scenarios()
    await Promise.all(offered.map((scenario) => this.#keep(tenant, scenario)))
    return offered
  }

  async #keep(tenant: TenantStore, scenario: ScenarioFile): Promise<void> {
    const key = `${tenant.tenantId} ${scenario.hash}`
    if (this.#kept.has(key)) return
    await tenant.keepScenario(scenario)
    this.#kept.add(key)
  }
}
