import { coach } from './coach.ts'
import { drag } from './drag.ts'
import { frame } from './frame.ts'
import { load } from './load.ts'
import { replay } from './replay.ts'
import { SERVER_PARTS, server } from './server.ts'
import { soak } from './soak.ts'
import { voice } from './voice.ts'
import { vr } from './vr.ts'

const BENCHMARKS = { frame, drag, load, coach, server, replay, soak, vr, voice, ...SERVER_PARTS }
/** `drag` and `vr` are parts of `frame`, and `server` has parts too. */
const ALL = Object.keys(BENCHMARKS).filter((name) => !['drag', 'vr'].includes(name) && !(name in SERVER_PARTS))
const args = process.argv.slice(2)
const names = args.filter((arg) => arg !== '--json')
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name))
if (unknown) {
  console.error(
    `There is no benchmark ${unknown}. Use: npm run bench -- [${Object.keys(BENCHMARKS).join('|')}] [--json]`,
  )
  process.exit(2)
}

const rows = []
for (const name of names.length > 0 ? names : ALL) {
  console.error(`Measuring ${name}…`)
  rows.push(...(await BENCHMARKS[name]()))
}
if (args.includes('--json')) console.log(JSON.stringify(rows, null, 2))
else console.table(rows)
