import { randomInt } from 'node:crypto'
import { readOptions } from '../support/options.ts'
import { HAS_POSTGRES } from '../support/postgres.ts'
import { CAN_FILL_DISK } from './database-faults.ts'
import { runFaults } from './fault-run.ts'

const { seed, faults, bots, database, json } = readOptions('faults', {
  seed: randomInt(1_000_000),
  faults: 200,
  bots: 8,
  database: ['sqlite', 'postgres'],
  json: false,
})

if (database.includes('postgres') && !HAS_POSTGRES) {
  console.error('PostgreSQL is not installed. Install it, or give --database sqlite')
  process.exit(1)
}
if (!CAN_FILL_DISK) console.error('There is no prlimit here, so the disk is never full.')

const counted = (counts) =>
  Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ')

for (const kind of database) {
  console.error(`${kind}, seed ${seed}`)
  const onFault = ({ fault, seen }, number) => console.error(`${number}. ${fault}: ${seen}`)
  const result = await runFaults({ kind, seed, count: faults, size: bots, onFault })
  const { struck, runs, actions, lines, linesOnDevice, verdicts, problems } = result
  const kinds = Object.entries(Object.groupBy(struck, ({ fault }) => fault)).map(([name, all]) => [name, all.length])
  const report = [
    `${kind}, seed ${seed}: ${struck.length} faults (${counted(Object.fromEntries(kinds))})`,
    `${runs} runs (${counted(verdicts)}), ${actions} actions, ${lines} lines with Tau (${linesOnDevice} on a device)`,
    problems.join('\n') || 'Nothing was lost or doubled, and every verdict is that of an undisturbed run.',
  ]
  console.log(json ? JSON.stringify(result) : report.join('\n'))
  if (problems.length > 0) process.exitCode = 1
}
process.exit()
