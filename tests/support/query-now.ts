import { MessageChannel, receiveMessageOnPort, Worker, workerData } from 'node:worker_threads'

let line = null

/** Rows from PostgreSQL with no `await`, as SQLite gives them, so that one test serves both. A thread does the asking. */
export function queryNow(url, sql, values = []) {
  if (!line) {
    const { port1, port2 } = new MessageChannel()
    const answered = new Int32Array(new SharedArrayBuffer(4))
    const options = { workerData: { asker: port2, answered }, transferList: [port2], execArgv: [] }
    new Worker(new URL(import.meta.url), options).unref()
    line = { port: port1, answered }
  }
  Atomics.store(line.answered, 0, 0)
  line.port.postMessage({ url, sql, values })
  if (Atomics.wait(line.answered, 0, 0, 60_000) === 'timed-out') {
    line = null
    throw new Error(`PostgreSQL did not answer: ${sql}`)
  }
  const { rows, error } = receiveMessageOnPort(line.port).message
  if (error) throw new Error(error)
  return rows
}

if (workerData?.asker) {
  const { asker, answered } = workerData
  const { default: pg } = await import('pg')
  const { toPostgres, TYPES } = await import('../../apps/server/src/storage/postgres/values.ts')
  const clients = new Map()

  async function ask({ url, sql, values }, again = true) {
    const isOld = clients.has(url)
    if (!isOld) {
      const client = new pg.Client({ connectionString: url, types: TYPES })
      await client.on('error', () => clients.delete(url)).connect()
      clients.set(url, client)
    }
    try {
      return [await clients.get(url).query(sql, values.map(toPostgres))].flat().at(-1).rows
    } catch (error) {
      if (error.severity === 'ERROR' || !isOld || !again) throw error
      // The connection dates from before a restart.
      clients.delete(url)
      return ask({ url, sql, values }, false)
    }
  }

  asker.on('message', async (question) => {
    asker.postMessage(
      await ask(question).then(
        (rows) => ({ rows }),
        (error) => ({ error: error.message || String(error) }),
      ),
    )
    Atomics.store(answered, 0, 1)
    Atomics.notify(answered, 0)
  })
}
