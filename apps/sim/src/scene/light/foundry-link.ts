import workerUrl from './bake-worker.ts?worker&url'
import type { Foundry } from './foundry.ts'

export type Request<Task extends keyof Foundry = keyof Foundry> = [Task, ...Parameters<Foundry[Task]>]

/** Puts the worker's script in the browser's cache. If that fails, the worker asks again. */
export function fetchFoundry(): void {
  fetch(workerUrl)
    .then((response) => response.blob())
    .catch(() => {})
}

/** A foundry in a worker of its own, so that the page stays lively, and all that it compiles and holds goes with it. */
export class FoundryLink {
  readonly #worker = new Worker(workerUrl, { type: 'module' })
  /** It answers in the order that it is asked. */
  readonly #waiting: ((answer: never) => void)[] = []
  readonly #open = new AbortController()
  readonly #failed: Promise<never>

  constructor(wanted: AbortSignal) {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.(data as never)
    this.#failed = new Promise((_, reject) => {
      this.#worker.onerror = ({ message }) => reject(new Error(message))
      wanted.addEventListener('abort', () => reject(wanted.reason), this.#open)
    })
    this.#failed.catch(() => this.close())
  }

  ask<Task extends keyof Foundry>(...request: Request<Task>): Promise<ReturnType<Foundry[Task]>> {
    this.#worker.postMessage(request)
    return Promise.race([
      this.#failed,
      new Promise<ReturnType<Foundry[Task]>>((resolve) => this.#waiting.push(resolve)),
    ])
  }

  close(): void {
    this.#open.abort()
    this.#worker.terminate()
    this.#worker.onmessage = this.#worker.onerror = null
  }
}
