import { describe, expect, test } from 'vitest'
import { clamp, Trainee } from '../../../../tests/support/trainee.ts'
import { drawFaults } from '../index.ts'

const withFault = (...faults) => new Trainee('exam', { faults })

test('learn has no fault, practice up to one and an exam up to two; about a quarter of runs have none', () => {
  const counts = (kind) => Array.from({ length: 2000 }, (_, seed) => drawFaults(clamp, kind, seed).length)
  expect(['learn', 'practice', 'exam'].map((kind) => Math.max(...counts(kind)))).toEqual([0, 1, 2])
  expect(counts('exam').filter((count) => count === 0).length / 2000).toBeCloseTo(0.25, 1)
})

describe('V-1 passes', () => {
  test('the bleed never stops, and reporting that ends the run with a pass', () => {
    const t = withFault('valve-passes').startsStep(5).turns('BV-1', 0).waits(60).confirms()
    expect(t.view.dials.flows['BV-1']).toBeGreaterThan(0.1)
    expect(t.lastError).toBe('CONFIRMED_EARLY')
    expect(t.reports('BV-1', 'keeps-flowing').verdict).toBe('passed')
  })

  test('the needle climbs once the bleed is shut', () => {
    const t = withFault('valve-passes')
      .startsStep(5)
      .turns('BV-1', 0)
      .waits(20)
      .turns('BV-1', 90)
      .waits(10)
      .reads('PG-1')
    expect(t.view.dials.readings['PG-1']).toBeGreaterThan(1.5)
    expect(t.reports('V-1', 'pressure-returns').verdict).toBe('passed')
  })

  test('a hiss that is still dying away is no clue yet', () => {
    const t = withFault('valve-passes')
      .startsStep(5)
      .turns('BV-1', 0)
      .waits(2)
      .reads('BV-1')
      .reports('V-1', 'keeps-flowing')
    expect([t.verdict, t.truth.reports[0].fault]).toEqual([null, null])
  })
})

test('BV-1 blocked: no hiss, the needle stays up, and the report ends the run', () => {
  const t = withFault('bleed-blocked').startsStep(6)
  expect(t.view.dials).toMatchObject({ readings: { 'PG-1': 6 }, flows: { 'BV-1': 0 } })
  expect(t.reports('BV-1', 'no-flow').verdict).toBe('passed')
})

test('PG-1 stuck: the run goes on with a test gauge', () => {
  const t = withFault('gauge-stuck').reads('PG-1')
  expect(t.view.dials.readings['PG-1']).toBe(0)
  expect(t.reports('PG-1', 'reads-zero').view.dials.readings['PG-1']).toBe(6)
  expect(t.doesSteps(1, 7).verdict).toBe('passed')
})

test.each([
  ['valve-passes'],
  ['bleed-blocked'],
  ['gauge-stuck'],
  ['gauge-stuck', 'bleed-blocked'],
  ['gauge-stuck', 'valve-passes'],
])('going by rote past %s fails', (...faults) => {
  expect(withFault(...faults).doesSteps(1, 7).verdict).toBe('failed')
})

test.each([[['valve-passes']], [[]]])(
  'a regulator turned down would mask a passing valve, so it earns no try-start: %j',
  (faults) => {
    const t = withFault(...faults)
      .sets('REG-1', 'down')
      .doesSteps(1, 7)
    expect(t.findings).toEqual(['critical REACHED_IN_UNVERIFIED'])
  },
)

test('a stuck gauge ticks every step, because ticks judge what was shown', () => {
  const ticks = (faults) => new Trainee('practice', { faults }).startsStep(7).view.progress
  expect(ticks(['gauge-stuck'])).toEqual(ticks([]))
})

test('a guess, or a false report, costs nothing and changes nothing', () => {
  expect(withFault('valve-passes').reports('V-1', 'keeps-flowing').verdict).toBeNull()
  expect(withFault('gauge-stuck').reports('PG-1', 'reads-zero').view.dials.readings['PG-1']).toBe(0)
  expect(withFault().reports('V-1', 'damaged').doesSteps(1, 7).verdict).toBe('passed')
})
