import { randomInt } from 'node:crypto'
import { readOptions } from '../support/options.ts'
import { HAS_POSTGRES, Postgres } from '../support/postgres.ts'
import { fuzz } from './fuzz.ts'

/** Each takes about a minute. */
const CASES = { scenario: 300, 'run-file': 2000, roster: 4000, sockets: 8000, 'sockets-postgres': 8000 }

const { seed, cases, target } = readOptions('fuzz', { seed: randomInt(10_000), cases: 0, target: Object.keys(CASES) })

for (const name of target) {
  const isOnPostgres = name.endsWith('-postgres')
  if (isOnPostgres && !HAS_POSTGRES) {
    console.error(`PostgreSQL is not installed, so ${name} is left out.`)
    continue
  }
  const postgres = isOnPostgres ? await new Postgres().start() : null
  const options = { seed, count: cases || CASES[name], env: { DATABASE_URL: postgres?.database() ?? '' } }
  const { taken, refused, problems } = await fuzz(name.replace('-postgres', ''), options)
  await postgres?.remove()
  console.log(`${name}, seed ${seed}: ${taken} taken, ${refused} refused, ${problems.length} failed`)
  for (const [{ problem, file }, ...alike] of Map.groupBy(problems, (one) => one.problem.split('\n').at(-1)).values())
    console.log(`\n${problem}\n${file ?? ''}${alike.length > 0 ? `, and ${alike.length} like it` : ''}`)
  if (problems.length > 0) process.exitCode = 1
}
