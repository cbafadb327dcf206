import { Worker } from 'node:worker_threads'
import type { QueryResult } from 'kysely'
import { DatabaseDown } from './group-commits.ts'

export interface ThreadOptions {
  file: string
  readOnly: boolean
}

export type Statement = [sql: string, ...values: unknown[]]
export type Batch = Statement[]
/** Its rows, or how many it changed. */
export type Outcome = object[] | number | { failed: string }

/** A connection in a worker of its own. Waking that costs more than most statements, so they go in batches. */
export class SqliteThread {
  readonly #worker: Worker
  readonly #exited: Promise<unknown>
  readonly #awaited: PromiseWithResolvers<Outcome[]>[] = []
  #gone: Error | undefined

  constructor(options: ThreadOptions) {
    this.#worker = new Worker(new URL('./sqlite-worker.ts', import.meta.url), {
      workerData: options,
      // It keeps nothing between batches.
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    })
    this.#worker.on('message', (outcomes: Outcome[]) => this.#awaited.shift()?.resolve(outcomes))
    this.#worker.on('error', (error: Error) => {
      this.#gone = new DatabaseDown(error.message, { cause: error })
    })
    this.#exited = new Promise((exited) => this.#worker.on('exit', exited)).then(() => {
      this.#gone ??= new DatabaseDown('the database is closed')
      for (const { reject } of this.#awaited.splice(0)) reject(this.#gone)
    })
  }

  async run(batch: Batch): Promise<Outcome[]> {
    if (this.#gone) throw this.#gone
    this.#worker.postMessage(batch)
    const answer = Promise.withResolvers<Outcome[]>()
    this.#awaited.push(answer)
    return answer.promise
  }

  async close(): Promise<void> {
    this.#worker.postMessage(null)
    await this.#exited
  }
}

export function resultOf(outcome: Outcome | undefined): QueryResult<never> {
  if (typeof outcome === 'number') return { rows: [], numAffectedRows: BigInt(outcome) }
  if (Array.isArray(outcome)) return { rows: outcome as never[] }
  throw outcome?.failed === 'database is locked' ? new DatabaseDown(outcome.failed) : new Error(outcome?.failed)
}

/** Gathers the statements that are sent before the code now running has to wait, and runs them as one batch. */
export class Pipeline {
  readonly #run: (batch: Batch) => Promise<Outcome[]>
  #batch: Batch = []
  #next: Promise<Outcome[]> | null = null

  constructor(run: (batch: Batch) => Promise<Outcome[]>) {
    this.#run = run
  }

  /** It goes with the next statement that is sent. */
  add(statement: Statement): number {
    return this.#batch.push(statement) - 1
  }

  async send(statement: Statement): Promise<QueryResult<never>> {
    const place = this.add(statement)
    // A tick comes after every promise that is ready.
    this.#next ??= new Promise<void>((ready) => process.nextTick(ready)).then(() => {
      const batch = this.#batch
      this.#batch = []
      this.#next = null
      return this.#run(batch)
    })
    return resultOf((await this.#next)[place])
  }
}
