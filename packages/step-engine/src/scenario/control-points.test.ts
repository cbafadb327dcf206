import { expect, test } from 'vitest'
import { SHIPPED } from '../../../../tests/support/fitter.ts'
import { controlPoints, energyPaths, layoutOf } from '../index.ts'

const pointsOf = (id, job) =>
  controlPoints(layoutOf(SHIPPED[id], job)).map(({ part, energy, secured }) => `${part.id} ${energy} ${secured}`)

test('a procedure lists its points in the order of its steps, and leaves the twin out', () => {
  expect(pointsOf('pump-skid')).toEqual([
    'DS-101 electrical lock',
    'V-102 water lock',
    'V-101 water lock',
    'V-103 water tag',
    'V-104 water tag',
    'V-105 water null',
  ])
})

test.each(['night-shift', 'join-crew'])('on %s, the points are those that the day shift locked out', (job) => {
  expect(pointsOf('hydraulic-press', job)).toEqual(pointsOf('hydraulic-press', 'day-shift'))
  expect(pointsOf('hydraulic-press', job)).toContain('HV-302 hydraulic lock')
})

test('each source has a path of its own to the job', () => {
  const paths = energyPaths(layoutOf(SHIPPED['pump-skid'])).map((path) => path.map(({ id }) => id).join(' '))
  expect(paths).toHaveLength(3)
  expect(paths).toContain('MAINS DS-101 P-101 CASING SEAL')
})
