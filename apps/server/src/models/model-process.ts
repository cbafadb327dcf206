import { fork } from 'node:child_process'

const NO_RUNTIME = 'ONNX Runtime, which runs it, is not installed. To fetch it: lockstep models install'

export interface ModelProcess<Question, Answer> {
  pid: number | undefined
  /** Once the process has ended, for whatever reason, this rejects. */
  ask(question: Question): Promise<Answer>
  close(): Promise<void>
}

/**
 * A model has a process of its own, so that it holds up nobody's actions. A thread would not do: the runtime aborts
 * the whole process if its thread is stopped in the middle of a job. The script calls `answerWith`.
 */
export function forkModel<Question, Answer>(name: string, script: URL, args: string[]): ModelProcess<Question, Answer> {
  const worker = fork(script, args, {
    // The runtime would otherwise report its use to its makers.
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  })
  let cause = ''
  worker.stderr?.on('data', (text) => {
    if (String(text).includes("Cannot find package 'onnxruntime-node'")) cause = NO_RUNTIME
    cause ||= /^\w*Error\b.*/m.exec(String(text))?.[0] ?? ''
  })
  const ended = new Promise((resolve) => worker.once('close', resolve))
  const waiting = new Map<number, PromiseWithResolvers<Answer>>()
  let lastId = 0
  let failure: unknown = null
  const fail = (error: unknown): void => {
    failure ??= error
    for (const { reject } of waiting.values()) reject(failure)
    waiting.clear()
  }
  worker
    .on('message', ({ id, answer }: { id: number; answer: Answer }) => {
      waiting.get(id)?.resolve(answer)
      waiting.delete(id)
    })
    .on('error', fail)
    .on('close', () => fail(new Error(`The ${name} has stopped. ${cause}`.trim())))

  return {
    pid: worker.pid,
    ask(question) {
      if (failure) return Promise.reject(failure)
      const answer = Promise.withResolvers<Answer>()
      waiting.set(++lastId, answer)
      worker.send({ id: lastId, question })
      return answer.promise
    },
    async close() {
      worker.kill('SIGKILL')
      await ended
    },
  }
}

/** The other end, in the model's own process. A job that throws ends the process. */
export function answerWith<Question, Answer>(work: (question: Question) => Promise<Answer>): void {
  process.on('message', async ({ id, question }: { id: number; question: Question }) => {
    process.send?.({ id, answer: await work(question) })
  })
}
