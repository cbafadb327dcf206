import { HAS_POSTGRES, ON_POSTGRES, Postgres } from './postgres.ts'

/** Vitest's global set-up: one PostgreSQL for a whole run with `LOCKSTEP_TEST_DATABASE=postgres`. */
export default async function setUp() {
  if (!ON_POSTGRES) return
  if (!HAS_POSTGRES) throw new Error('LOCKSTEP_TEST_DATABASE is postgres, but PostgreSQL is not installed')
  const postgres = await new Postgres().start()
  process.env.LOCKSTEP_TEST_POSTGRES = postgres.url
  return () => postgres.remove()
}
