import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { peakBytes } from '../support/peak-memory.ts'
import { MOST_CPU_SECONDS, MOST_MEGABYTES } from './caps.ts'

const BATCH = 20
const [target, folder, seed, count] = process.argv.slice(2)
const file = join(folder, 'input')
/** It has left this process by the time that it resolves, so it is told even if the next case never ends. */
const tell = (news) => new Promise((sent) => process.send(news, sent))

function causeOf({ cause, message, stack }) {
  return cause ? `${message}: ${causeOf(cause)}` : stack.split('\n').slice(0, 3).join('\n')
}

const { cases, tries, close } = await (await import(`./${target}.ts`)).start(file)
let mostMegabytes = MOST_MEGABYTES

async function attempt(input, number) {
  const before = process.cpuUsage()
  try {
    const outcome = await tries(input)
    const seconds = process.cpuUsage(before).user / 1e6
    const megabytes = Math.round(peakBytes() / 2 ** 20)
    if (seconds > MOST_CPU_SECONDS) throw new Error(`It took ${seconds.toFixed(1)} s of processor time`)
    if (megabytes <= mostMegabytes) return { outcome }
    mostMegabytes = megabytes
    throw new Error(`It took ${megabytes} MB`)
  } catch (error) {
    copyFileSync(file, `${file}-${number}`)
    return { problem: causeOf(error), file: `${file}-${number}` }
  }
}

// In batches, since the cases would fill the memory if all were made at once.
for (let done = 0; done < count; done += BATCH) {
  const batch = fc.sample(fc.noBias(cases), { seed: seed * 100_003 + done, numRuns: Math.min(BATCH, count - done) })
  for (const [i, input] of batch.entries()) await tell(await attempt(input, done + i))
}
await close?.().catch((error) => tell({ problem: causeOf(error) }))
process.exit()
