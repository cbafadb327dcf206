import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { keepTime } from '../apps/sim/src/run/keep-time.ts'
import { createRunStore, playCarefully } from '../packages/step-engine/src/index.ts'
import { SHIPPED } from './support/fitter.ts'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

test('a hot casing cools with few ticks, and none while the run is paused', async () => {
  const scenario = SHIPPED['pump-skid']
  const { start, deeds } = playCarefully(scenario, 'replace-seal', [])
  const cooling = deeds.findIndex(({ purpose }) => purpose === 'letCool')
  const actions = deeds.slice(0, cooling).flatMap((deed) => deed.actions)
  const run = createRunStore({ scenario, header: start.header, actions, now: Date.now })
  const tick = vi.spyOn(run, 'tick')
  keepTime(run, () => {})
  // The last of the water is still running out.
  await vi.advanceTimersByTimeAsync(20_000)
  tick.mockClear()
  const before = run.getState().dials.readings['TI-101']

  await vi.advanceTimersByTimeAsync(20_000)
  expect(run.getState().dials.readings['TI-101']).toBeLessThan(before)
  expect(tick).toHaveBeenCalledTimes(20)
  run.dispatch({ type: 'pause' })
  expect(vi.getTimerCount()).toBe(0)
})

test('a pump that runs down is watched to rest', async () => {
  const scenario = SHIPPED['pump-skid']
  const { header } = playCarefully(scenario, 'replace-seal', []).start
  const run = createRunStore({ scenario, header, now: Date.now })
  const speeds = []
  keepTime(run, () => speeds.push(run.getState().dials.speeds['P-101']))

  run.dispatch({ type: 'set', part: 'SELECTOR', position: 'off' })
  await vi.advanceTimersByTimeAsync(30_000)
  expect(speeds).toEqual([0])
})
