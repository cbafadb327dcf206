import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Database, Queries } from './database.ts'

/** Runs `work` in one transaction. `runs` are all that it touches, or null if it may touch anything. */
export type Transact = (work: (transaction: Queries) => Promise<void>, runs: string[] | null) => Promise<void>

/** The fault lies with the database and not with any one write, so trying them one by one would only take longer. */
export class DatabaseDown extends Error {}

interface Write {
  work: (transaction: Queries) => Promise<unknown>
  run: string | undefined
  resolve: (result: never) => void
  reject: (error: unknown) => void
}

/** Each waits only for the writes before it that it may depend on, so that their statements can travel together. */
async function sideBySideIn(transaction: Queries, batch: Write[], results: unknown[]): Promise<void> {
  const running = new Map<string, Promise<unknown>>()
  for (const [i, { work, run }] of batch.entries()) {
    const start = async (): Promise<void> => {
      results[i] = await work(transaction)
    }
    if (run === undefined) await Promise.all(running.values()).then(start)
    else running.set(run, running.get(run)?.then(start) ?? start())
  }
  await Promise.all(running.values())
}

/** `sideBySide` is for a connection that takes a statement before it has answered the last. */
export function groupCommits(transact: Transact, { sideBySide = false } = {}): Database['write'] {
  let waiting: Write[] = []
  let last = Promise.resolve()

  async function commit(batch: Write[]): Promise<void> {
    const runs = batch.flatMap(({ run }) => run ?? [])
    try {
      const results: unknown[] = []
      const all = async (transaction: Queries): Promise<void> => {
        if (sideBySide) return sideBySideIn(transaction, batch, results)
        for (const [i, { work }] of batch.entries()) results[i] = await work(transaction)
      }
      await transact(all, runs.length === batch.length ? runs : null)
      for (const [i, { resolve }] of batch.entries()) resolve(results[i] as never)
    } catch (error) {
      if (batch.length === 1 || error instanceof DatabaseDown) for (const { reject } of batch) reject(error)
      else {
        // One bad write must not fail those that happened to share its commit. Halving finds it in a few more.
        await commit(batch.slice(0, batch.length >> 1))
        await commit(batch.slice(batch.length >> 1))
      }
    }
  }

  return (work, { run } = {}) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, run, resolve, reject }) > 1) return
      last = last.then(async () => {
        // The rest of what has reached the sockets is read first.
        await nextTurn()
        const batch = waiting
        waiting = []
        return commit(batch)
      })
    })
}
