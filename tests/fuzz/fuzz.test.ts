import { expect, test } from 'vitest'
import { testDatabase } from '../support/site.ts'
import { fuzz } from './fuzz.ts'

// `npm run fuzz` is the long form.
test.each([
  ['scenario', 24],
  ['run-file', 100],
  ['roster', 120],
  ['sockets', 400],
])(
  'the %s fuzzer meets no crash, hang or internal error in %i cases',
  async (target, count) => {
    const { taken, refused, problems } = await fuzz(target, {
      seed: 1,
      count,
      env: { DATABASE_URL: testDatabase() ?? '' },
    })
    expect(problems).toEqual([])
    expect(taken + refused).toBe(count)
    // Cases that a schema always refused would try nothing behind it.
    expect(Math.min(taken, refused)).toBeGreaterThan(count / 10)
  },
  400_000,
)
