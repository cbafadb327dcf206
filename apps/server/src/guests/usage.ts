import { LRUCache } from 'lru-cache'
import type { Operations } from '../operations/settings.ts'
import type { Database, Queries } from '../storage/database.ts'

export const ALL_GUESTS = 'all'
const DAY_MS = 24 * 3600_000
export const dayOf = (at: number): number => Math.floor(at / DAY_MS)

/** Beyond this, the longest idle is forgotten. The total is not among them. */
const MAX_HOLDERS = 50_000
/** A holder's count goes to the database once it has grown by this share of its limit, so most guests' never does. */
const WORTH_SAVING = 0.02
const ROWS_AT_ONCE = 500

type Scope = keyof Operations['guestMegabytes']

/** Whose allowance a message counts against. */
export type Payer = Record<'guest', string> & Record<'address', string | null>

interface Count {
  saved: number
  unsaved: number
}

const sumOf = (count: Count | undefined): number => (count ? count.saved + count.unsaved : 0)

async function totalIn(db: Queries): Promise<number> {
  const days = await db.selectFrom('guest_usage').select('bytes').where('holder', '=', ALL_GUESTS).execute()
  return days.reduce((sum, { bytes }) => sum + bytes, 0)
}

/**
 * Bytes that guests have stored: each guest's and each address's today, and everyone's on each day whose runs are still
 * kept. It is counted in memory, so that no message waits for it, and `sync` shares it with the site's other servers.
 */
export class GuestUsage {
  readonly limits: Record<Scope, number>
  readonly #db: Database
  readonly #all: Count = { saved: 0, unsaved: 0 }
  readonly #today = new LRUCache<string, Count>({ max: MAX_HOLDERS })
  readonly #toSave = new Map<string, Count>()
  #day = dayOf(Date.now())
  #syncing: Promise<void> | null = null

  constructor(db: Database, { guest, address, total }: Operations['guestMegabytes']) {
    this.#db = db
    this.limits = { guest: guest * 2 ** 20, address: address * 2 ** 20, total: total * 2 ** 20 }
  }

  get total(): number {
    return sumOf(this.#all)
  }

  async load(): Promise<void> {
    const today = this.#db.read.selectFrom('guest_usage').selectAll().where('day', '=', this.#day)
    for (const { holder, bytes } of await today.where('holder', '!=', ALL_GUESTS).execute())
      this.#today.set(holder, { saved: bytes, unsaved: 0 })
    this.#all.saved = await totalIn(this.#db.read)
  }

  /** The first limit of which this share is used up. */
  reached({ guest, address }: Payer, share: number): Scope | null {
    if (this.total >= this.limits.total * share) return 'total'
    if (address && sumOf(this.#today.get(address)) >= this.limits.address * share) return 'address'
    return sumOf(this.#today.get(guest)) >= this.limits.guest * share ? 'guest' : null
  }

  /** Fewer than none gives some back. */
  add({ guest, address }: Payer, bytes: number): void {
    this.#all.unsaved += bytes
    this.#addTo(guest, bytes, this.limits.guest)
    if (address) this.#addTo(address, bytes, this.limits.address)
  }

  #addTo(holder: string, bytes: number, limit: number): void {
    let count = this.#today.get(holder)
    if (!count) {
      count = { saved: 0, unsaved: 0 }
      this.#today.set(holder, count)
    }
    count.unsaved += bytes
    if (count.unsaved >= limit * WORTH_SAVING) this.#toSave.set(holder, count)
  }

  /** What could not be saved stays counted here, and goes with the next. */
  sync(): Promise<void> {
    this.#syncing ??= this.#sync().finally(() => {
      this.#syncing = null
    })
    return this.#syncing
  }

  async #sync(): Promise<void> {
    const day = dayOf(Date.now())
    if (day !== this.#day) {
      this.#day = day
      this.#today.clear()
      this.#toSave.clear()
    }
    const counts = new Map([[ALL_GUESTS, this.#all] as const, ...[...this.#toSave].slice(0, ROWS_AT_ONCE)])
    const rows = [...counts].flatMap(([holder, { unsaved }]) => (unsaved === 0 ? [] : { holder, day, bytes: unsaved }))
    if (rows.length > 0) {
      const sums = await this.#db.write((db) =>
        db
          .insertInto('guest_usage')
          .values(rows)
          .onConflict((conflict) =>
            conflict
              .columns(['holder', 'day'])
              .doUpdateSet((eb) => ({ bytes: eb('guest_usage.bytes', '+', eb.ref('excluded.bytes')) })),
          )
          .returning(['holder', 'bytes'])
          .execute(),
      )
      const sumsOf = new Map(sums.map(({ holder, bytes }) => [holder, bytes]))
      for (const { holder, bytes } of rows) {
        const count = counts.get(holder) as Count
        count.unsaved -= bytes
        count.saved = holder === ALL_GUESTS ? count.saved + bytes : (sumsOf.get(holder) ?? 0)
      }
    }
    for (const holder of counts.keys()) this.#toSave.delete(holder)
    this.#all.saved = await totalIn(this.#db.read)
  }
}
