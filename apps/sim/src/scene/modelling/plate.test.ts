import { Matrix4, Vector3 } from 'three'
import { expect, test } from 'vitest'
import { Batch } from './batch.ts'
import { STEEL } from './finishes.ts'
import { trianglesOf } from './triangles.ts'

/** In cubic millimetres. It comes out right only for a closed skin that is wound outwards, wherever that stands. */
function volumeOf(from, place) {
  const order = { shape: 'plate', from, finish: STEEL, surface: 'solid', place, within: new Matrix4().elements }
  const batch = new Batch(order)
  batch.add(order, trianglesOf(order, 1))
  const { positions, indices } = batch.pack([])
  const corner = (i) => new Vector3().fromArray(positions, indices[i] * 3).multiplyScalar(1000)
  let volume = 0
  for (let i = 0; i < indices.length; i += 3) volume += corner(i).dot(corner(i + 1).cross(corner(i + 2))) / 6
  return volume
}

const OBLONG = '0,0 40,0 40,20 0,20'
/** The waist, and the two frustums that the bevels leave. */
const BEVELLED = 40 * 20 * 4 + (2 * (40 * 20 + 4 * 39 * 19 + 38 * 18)) / 6

test.each([
  ['an oblong', [OBLONG, 6, {}], 4800],
  ['one drawn clockwise', ['0,20 40,20 40,0 0,0', 6, {}], 4800],
  ['an L', ['0,0 40,0 40,10 10,10 10,20 0,20', 6, {}], 3000],
  ['a bevelled one', [OBLONG, 6, { bevel: 1 }], BEVELLED],
  ['one with two holes', [OBLONG, 6, { holes: '10,10,4 30,10,4', curves: 60 }], 4800 - 2 * 6 * 16 * Math.PI],
  ['one with a rounded corner', ['0,0,6 40,0 40,20 0,20', 6, { curves: 60 }], 4800 - (6 * 36) / 6],
])('a plate is a closed solid of the right size: %s', (_, from, volume) => {
  for (const place of [{}, { at: [90, -70, 50], turn: [20, 30, 40] }, { scale: [-1, 1, 1] }])
    expect(volumeOf(from, place)).toBeCloseTo(volume, 0)
})
