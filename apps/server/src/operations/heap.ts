import { setFlagsFromString } from 'node:v8'
import type { Site } from '../serve/site.ts'

/** About where one core stops having time to spare for collecting garbage often. */
const CROWD = 3000
/** How much the heap may grow between full collections, in percent. The launcher starts Node with the first. */
const [THRIFTY, ROOMY] = [50, 300]

/** Under a crowd, memory is spent to keep answers quick. */
export function addHeapSizing({ sockets: { io } }: Site): void {
  let growth = THRIFTY
  io.engine.on('connection', () => {
    const wanted = io.engine.clientsCount > CROWD ? ROOMY : THRIFTY
    if (wanted !== growth) setFlagsFromString(`--heap-growing-percent=${wanted}`)
    growth = wanted
  })
}
