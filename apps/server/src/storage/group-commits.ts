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

export function groupCommits(transact: Transact): Database['write'] {
  let waiting: Write[] = []
  let last = Promise.resolve()

  async function commit(batch: Write[]): Promise<void> {
    const runs = batch.flatMap(({ run }) => run ?? [])
    try {
      const results: unknown[] = []
      const all = async (transaction: Queries): Promise<void> => {
        for (const [i, { work }] of batch.entries()) results[i] = await work(transaction)
      }
      await transact(all, runs.length === batch.length ? runs : null)
      for (const [i, { resolve }] of batch.entries()) resolve(results[i] as never)
    } catch (error) {
      if (batch.length === 1 || error instanceof DatabaseDown) for (const { reject } of batch) reject(error)
      // One bad write must not fail those that happened to share its commit.
      else for (const write of batch) await commit([write])
    }
  }

  return (work, { run } = {}) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ work, run, resolve, reject }) > 1) return
      last = last.then(() => {
        const batch = waiting
        waiting = []
        return commit(batch)
      })
    })
}
