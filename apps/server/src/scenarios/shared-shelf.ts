import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseScenario } from '@lockstep/step-engine'
import { z } from 'zod'
import type { ScenarioFile } from '../content/assets.ts'
import type { Database } from '../storage/database.ts'
import { ScenarioShelf, type ShelfOptions } from './shelf.ts'

const givenSchema = z.object({ version: z.literal(1), hashes: z.record(z.string(), z.string()) })

/** By scenario id. */
type Hashes = Map<string, string>

/**
 * The shelves of all the servers on one database. A machine that is saved in any one's folder is offered by all, in the
 * version that was saved last, until it is deleted from every folder that has it.
 */
export class SharedShelf {
  readonly #db: Database
  readonly #own: ScenarioShelf
  readonly #shipped: readonly ScenarioFile[]
  /** Remembers what this folder held when it was last looked at, so that a change is noticed over a restart too. */
  readonly #givenFile: string
  #given: Hashes
  #parsed = new Map<string, ScenarioFile>()
  #looking: Promise<ScenarioFile[]> | null = null

  constructor(db: Database, options: ShelfOptions) {
    this.#db = db
    this.#own = new ScenarioShelf(options)
    this.#shipped = options.shipped
    this.#givenFile = join(options.dataDir, 'shared-scenarios.json')
    this.#given = this.#recall()
  }

  scenarios(): Promise<ScenarioFile[]> {
    this.#looking ??= this.#look().finally(() => {
      this.#looking = null
    })
    return this.#looking
  }

  #recall(): Hashes {
    try {
      return new Map(Object.entries(givenSchema.parse(JSON.parse(readFileSync(this.#givenFile, 'utf8'))).hashes))
    } catch {
      return new Map()
    }
  }

  async #stored(): Promise<Hashes> {
    const all = this.#db.read.selectFrom('site_scenarios').select(['scenario_id', 'hash']).orderBy('scenario_id')
    return new Map((await all.execute()).map(({ scenario_id, hash }) => [scenario_id, hash]))
  }

  async #look(): Promise<ScenarioFile[]> {
    const own = (await this.#own.scenarios()).slice(this.#shipped.length)
    const before = await this.#stored()
    const stored = (await this.#give(own, before)) ? await this.#stored() : before
    const known = new Map([...this.#parsed, ...own.map((file) => [file.hash, file] as const)])
    const shared: ScenarioFile[] = []
    for (const [id, hash] of stored) {
      const file = known.get(hash) ?? (await this.#read(id))
      if (file && !this.#shipped.some(({ scenario }) => scenario.id === id)) shared.push(file)
    }
    this.#parsed = new Map(shared.map((file) => [file.hash, file]))
    return [...this.#shipped, ...shared]
  }

  /** Says whether anything has changed. */
  async #give(own: ScenarioFile[], stored: Hashes): Promise<boolean> {
    const held: Hashes = new Map(own.map(({ scenario, hash }) => [scenario.id, hash]))
    const saved = own.filter(({ scenario: { id }, hash }) => this.#given.get(id) !== hash || !stored.has(id))
    const deleted = [...this.#given].filter(([id]) => !held.has(id))
    if (saved.length + deleted.length === 0) return false
    await this.#db.write(async (db) => {
      for (const [scenario_id, hash] of deleted)
        await db
          .deleteFrom('site_scenarios')
          .where((eb) => eb.and({ scenario_id, hash }))
          .execute()
      for (const { scenario, hash } of saved) {
        const version = { hash, document: JSON.stringify(scenario) }
        const insert = db.insertInto('site_scenarios').values({ scenario_id: scenario.id, ...version })
        await insert.onConflict((conflict) => conflict.column('scenario_id').doUpdateSet(version)).execute()
      }
    })
    this.#given = held
    writeFileSync(this.#givenFile, JSON.stringify({ version: 1, hashes: Object.fromEntries(held) }))
    return true
  }

  async #read(id: string): Promise<ScenarioFile | undefined> {
    const query = this.#db.read.selectFrom('site_scenarios').select(['hash', 'document']).where('scenario_id', '=', id)
    const row = await query.executeTakeFirst()
    return row && { file: `${id}.yaml`, hash: row.hash, scenario: parseScenario(JSON.parse(row.document)) }
  }
}

/** A SQLite database holds machines of this kind only if it has come from PostgreSQL. */
export async function shelfOf(db: Database, options: ShelfOptions): Promise<ScenarioShelf | SharedShelf> {
  const any = db.read.selectFrom('site_scenarios').select('hash').limit(1)
  return db.kind === 'postgres' || (await any.executeTakeFirst())
    ? new SharedShelf(db, options)
    : new ScenarioShelf(options)
}
