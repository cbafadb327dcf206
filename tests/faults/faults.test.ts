import { describe, test } from 'vitest'
import { NEEDS_POSTGRES } from '../support/postgres.ts'
import { CAN_FILL_DISK } from './database-faults.ts'
import { runFaults } from './fault-run.ts'

const EITHER = ['server killed', 'socket cut', 'acknowledgement dropped', 'database locked', 'tab reloaded']

// `npm run faults` is the long form.
describe.concurrent('a class loses and doubles nothing through a fault of every kind', { tags: ['long'] }, () => {
  test.for([
    ['sqlite', []],
    ['postgres', ['database restarted']],
  ])('on %s', { timeout: 400_000 }, async ([kind, more], { expect, skip }) => {
    if (kind === 'postgres') skip(...NEEDS_POSTGRES)
    const faults = [...EITHER, ...more, ...(CAN_FILL_DISK ? ['disk full'] : [])]
    const { problems, struck, runs, lines } = await runFaults({ kind, seed: 1, count: faults.length, size: 3 })
    expect(problems).toEqual([])
    expect(struck.map(({ fault }) => fault).sort()).toEqual(faults.sort())
    expect(runs).toBeGreaterThanOrEqual(3)
    expect(lines).toBeGreaterThan(0)
  })
})
