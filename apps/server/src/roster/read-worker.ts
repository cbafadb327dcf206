import { parentPort, workerData } from 'node:worker_threads'
import { Refusal } from '@lockstep/protocol'
import { readRoster } from './read-roster.ts'

try {
  parentPort?.postMessage({ roster: await readRoster(workerData.bytes, workerData.fixes) })
} catch (error) {
  if (!(error instanceof Refusal)) throw error
  parentPort?.postMessage({ code: error.code, message: error.message })
}
