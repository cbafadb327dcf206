import { parentPort, workerData } from 'node:worker_threads'
import { checkScenario } from './check.ts'

parentPort?.postMessage(checkScenario(workerData))
