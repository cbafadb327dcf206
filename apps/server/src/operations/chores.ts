import { causeOf } from '../content/documents.ts'
import type { Site } from '../serve/site.ts'
import type { Database, Queries } from '../storage/database.ts'
import type { Tables } from '../storage/tables.ts'

type Row = Tables['chores']

export interface Chore {
  name: Row['name']
  /** Begins the sentence that reports a failure. */
  title: string
  work(signal: AbortSignal): Promise<unknown>
}

const LOOK_EVERY_MS = 60_000
/** A server renews its claim while it works, so one that dies holds the others up for this long at most. */
const CLAIM_MS = 5 * 60_000
const RETRY_AFTER_MS = 15 * 60_000

const rowOf = (db: Queries, name: Row['name']): Promise<Row | undefined> =>
  db.selectFrom('chores').selectAll().where('name', '=', name).executeTakeFirst()

export async function noteChore(db: Queries, name: Row['name'], change: Partial<Row>): Promise<void> {
  await db
    .insertInto('chores')
    .values({ name, ...change })
    .onConflict((conflict) => conflict.column('name').doUpdateSet(change))
    .execute()
}

/** It goes by the calendar and not by a time of day, so a laptop that was off at night catches up in the morning. */
function isDue(row: Row | undefined, isFirstLook: boolean): boolean {
  const now = Date.now()
  // A time in the future is from a clock that has since been put back.
  const isRecent = (at: number | null | undefined, ms: number): boolean => Math.abs(now - (at ?? 0)) < ms
  if (new Date(row?.done_at ?? 0).toDateString() === new Date(now).toDateString()) return false
  // Whoever mends the cause and starts the server again expects it to try at once.
  return !isRecent(row?.claimed_at, CLAIM_MS) && (isFirstLook || !isRecent(row?.failed_at, RETRY_AFTER_MS))
}

async function claim(db: Database, name: Row['name'], isFirstLook: boolean): Promise<boolean> {
  if (!isDue(await rowOf(db.read, name), isFirstLook)) return false
  return db.write(async (transaction) => {
    if (!isDue(await rowOf(transaction, name), isFirstLook)) return false
    await noteChore(transaction, name, { claimed_at: Date.now() })
    return true
  })
}

type Needs = Pick<Site, 'db' | 'report' | 'stopping'>

/** Does it if no server of the site has done it today, or is doing it. */
export async function doIfDue({ db, report, stopping }: Needs, chore: Chore, isFirstLook = false): Promise<void> {
  if (stopping.aborted || !(await claim(db, chore.name, isFirstLook))) return
  const note = (change: Partial<Row>): Promise<void> => db.write((rows) => noteChore(rows, chore.name, change))
  const renewal = setInterval(() => note({ claimed_at: Date.now() }).catch(() => {}), LOOK_EVERY_MS).unref()
  let outcome: Partial<Row> = { done_at: Date.now(), failed_at: null, failure: null }
  try {
    await chore.work(stopping)
  } catch (error) {
    outcome = stopping.aborted ? {} : { failed_at: Date.now(), failure: causeOf(error) }
    if (outcome.failure) report(`${chore.title} failed: ${outcome.failure}`)
  }
  clearInterval(renewal)
  await note({ ...outcome, claimed_at: null })
}

/** Does each once a day, in order, until the server stops. Gives a way to wait for the one in hand. */
export function startChores(site: Needs, chores: Chore[]): () => Promise<void> {
  let round: Promise<void> | null = null
  async function goRound(isFirstLook: boolean): Promise<void> {
    for (const chore of chores)
      await doIfDue(site, chore, isFirstLook).catch((error: unknown) =>
        site.report(`${chore.title} is waiting for the database: ${causeOf(error)}`),
      )
    round = null
  }
  function look(isFirstLook = false): void {
    if (chores.length > 0) round ??= goRound(isFirstLook)
  }
  const timer = setInterval(look, LOOK_EVERY_MS).unref()
  look(true)
  return async () => {
    clearInterval(timer)
    await round
  }
}
