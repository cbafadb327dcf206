import fc from 'fast-check'
import { expect, test } from 'vitest'
import { packedTrailSchema, packTrail, sampleTrail, unpackTrail } from './trail.ts'

const metres = fc.double({ min: -9, max: 9, noNaN: true })
const triple = fc.tuple(metres, metres, metres)
const part = fc.constantFrom(null, 'V-1', 'HASP', 'LOCK')
const whole = fc.integer({ min: -2000, max: 2000 })
const point = fc.record({
  hand: fc.record({
    ...{ chosen: part, held: part, workPlane: part, liningUp: part, gripping: part },
    pose: fc.record({ x: whole, y: whole, tilt: whole, pried: whole }),
  }),
  pointer: fc.option(triple),
  pressed: fc.boolean(),
  camera: fc.record({
    ...{ centre: triple, from: triple, level: fc.boolean() },
    ...{ size: fc.tuple(metres, metres), look: fc.tuple(metres, metres) },
  }),
})
const furthest = (a, b) => Math.max(0, ...a.map((value, i) => Math.abs(value - b[i]) - 1e-9))

test('a packed trail gives back the hand exactly, the pointer to 2 mm and the camera to half of one', () => {
  fc.assert(
    fc.property(fc.array(point, { maxLength: 30 }), (noted) => {
      const points = noted.map((one, i) => ({ ...one, atMs: i * i * 97 + i }))
      const back = unpackTrail(packedTrailSchema.parse(JSON.parse(JSON.stringify(packTrail(points)))))
      const exact = ({ atMs, hand, pressed, pointer, camera }) => [atMs, hand, pressed, !pointer, camera.level]
      const frame = ({ camera }) => [...camera.centre, ...camera.from, ...camera.size]
      expect(back.map(exact)).toEqual(points.map(exact))
      for (const [i, one] of points.entries()) {
        expect(furthest(one.pointer ?? [], back[i].pointer)).toBeLessThanOrEqual(0.002)
        expect(furthest(frame(one), frame(back[i]))).toBeLessThanOrEqual(0.0005)
        expect(furthest(one.camera.look, back[i].camera.look)).toBeLessThanOrEqual(0.0025)
      }
    }),
    { seed: 147 },
  )
})

test('a hand glides while it moves, stays put while it rests, and jumps when it takes up something else', () => {
  const [any] = fc.sample(point, { seed: 147, numRuns: 1 })
  const at = (atMs, x, held = 'HASP') => ({ ...any, atMs, hand: { ...any.hand, held, pose: { ...any.hand.pose, x } } })
  const points = [at(1000, 0), at(1100, 10), at(9000, 40), at(9100, 500, 'LOCK')]
  const places = [999, 1000, 1050, 5000, 8925, 9099, 9100, 60_000].map((ms) => sampleTrail(points, ms)?.hand.pose.x)
  expect(places).toEqual([undefined, 0, 5, 10, 25, 40, 500, 500])
})
