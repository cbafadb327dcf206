import { MathUtils, Matrix3, Matrix4 } from 'three'
import type { Cutting } from '../artwork/atlas.ts'
import type { Order } from './orders.ts'
import type { Surface } from './piece.ts'
import { placed } from './place.ts'
import type { Vertex } from './shapes.ts'
import type { Triangles } from './triangles.ts'

/** The triangles of one piece that share a material, as a graphics card takes them. Lengths are in metres. */
export interface Packed {
  piece: number
  surface: Surface
  positions: Float32Array
  normals: Float32Array
  uvs: Float32Array
  /** Red, green, blue and grain. */
  colours: Uint8Array
  /** Metal, gloss, roughness and glow. */
  finishes: Uint8Array
  indices: Uint32Array
}

const byte = (share: number): number => Math.round(MathUtils.clamp(share, 0, 1) * 255)

/** Grain is laid on as a shape was modelled, so that it moves with the shape. */
function grainPlaces(positions: Float32Array): Float32Array {
  const places = new Float32Array((positions.length / 3) * 2)
  for (let i = 0, out = 0; i < positions.length; i += 3, out += 2) {
    const z = positions[i + 2] ?? 0
    places[out] = ((positions[i] ?? 0) + 0.71 * z) * 6
    places[out + 1] = ((positions[i + 1] ?? 0) - 0.83 * z) * 6
  }
  return places
}

/** One shape, placed. Its lengths are in metres. */
interface Placed extends Pick<Packed, 'positions' | 'normals' | 'indices'> {
  order: Order
  vertices: readonly Vertex[]
}

const at = (values: ArrayLike<number>, index: number): number => values[index] as number

/** In millimetres. This and `wound` run before the first frame, mostly uncompiled, so they make no objects. */
function transformed(vertices: readonly Vertex[], matrix: Matrix4): [Float64Array, Float32Array] {
  const [a, b, c, , d, e, f, , g, h, k, , x0, y0, z0] = matrix.elements
  const [na, nb, nc, nd, ne, nf, ng, nh, nk] = new Matrix3().getNormalMatrix(matrix).elements
  const points = new Float64Array(vertices.length * 3)
  const normals = new Float32Array(vertices.length * 3)
  for (let i = 0; i < points.length; i += 3) {
    const v = vertices[i / 3] as Vertex
    points[i] = a * v[0] + d * v[1] + g * v[2] + x0
    points[i + 1] = b * v[0] + e * v[1] + h * v[2] + y0
    points[i + 2] = c * v[0] + f * v[1] + k * v[2] + z0
    const x = na * v[3] + nd * v[4] + ng * v[5]
    const y = nb * v[3] + ne * v[4] + nh * v[5]
    const z = nc * v[3] + nf * v[4] + nk * v[5]
    const length = Math.sqrt(x * x + y * y + z * z) || 1
    normals[i] = x / length
    normals[i + 1] = y / length
    normals[i + 2] = z / length
  }
  return [points, normals]
}

/** The triangles that have an area, each wound to face along its normals. */
function wound(corners: readonly number[], p: Float64Array, n: Float32Array): Uint32Array {
  const indices = new Uint32Array(corners.length)
  let count = 0
  for (let t = 0; t < corners.length; t += 3) {
    const a = at(corners, t) * 3
    const b = at(corners, t + 1) * 3
    const c = at(corners, t + 2) * 3
    let area = 0
    let outward = 0
    for (let x = 0, y = 1, z = 2; x < 3; x++, y = z, z = x - 1) {
      const face =
        (at(p, b + y) - at(p, a + y)) * (at(p, c + z) - at(p, a + z)) -
        (at(p, b + z) - at(p, a + z)) * (at(p, c + y) - at(p, a + y))
      area += face * face
      outward += face * (at(n, a + x) + at(n, b + x) + at(n, c + x))
    }
    if (!(area >= 1e-8)) continue
    indices[count++] = a / 3
    indices[count++] = (outward > 0 ? b : c) / 3
    indices[count++] = (outward > 0 ? c : b) / 3
  }
  return indices.subarray(0, count)
}

/** Four bytes, over and over. */
function repeat(to: Uint8Array, from: number, until: number, ...bytes: number[]): void {
  new Uint32Array(to.buffer).fill(at(new Uint32Array(Uint8Array.from(bytes).buffer), 0), from, until)
}

/** Gathers the shapes of one piece that share a material. */
export class Batch {
  readonly piece: number
  readonly surface: Surface
  readonly #shapes: Placed[] = []

  constructor({ piece, surface }: Order) {
    this.piece = piece
    this.surface = surface
  }

  /** Gives the bounds of the shape, as it is placed: the least corner, and then the greatest. */
  add(order: Order, { vertices, corners }: Triangles): number[] {
    const [points, normals] = transformed(vertices, placed(new Matrix4().fromArray(order.within), order.place))
    const positions = new Float32Array(points.length)
    const bounds = [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity]
    for (let i = 0; i < points.length; i++) {
      const metres = at(points, i) / 1000
      positions[i] = metres
      if (metres < at(bounds, i % 3)) bounds[i % 3] = metres
      if (metres > at(bounds, 3 + (i % 3))) bounds[3 + (i % 3)] = metres
    }
    this.#shapes.push({ order, vertices, positions, normals, indices: wound(corners, points, normals) })
    return bounds
  }

  /** `cuttings` say where in the atlas each picture has gone. */
  pack(cuttings: readonly Cutting[]): Packed {
    const total = (of: 'vertices' | 'indices'): number => this.#shapes.reduce((sum, one) => sum + one[of].length, 0)
    const count = total('vertices')
    const [positions, normals] = [new Float32Array(count * 3), new Float32Array(count * 3)]
    const [colours, finishes] = [new Uint8Array(count * 4), new Uint8Array(count * 4)]
    const [uvs, indices] = [new Float32Array(count * 2), new Uint32Array(total('indices'))]
    let [first, corner] = [0, 0]
    for (const shape of this.#shapes) {
      const { finish, picture } = shape.order
      const next = first + shape.vertices.length
      const rgb = Number.parseInt(finish.colour.slice(1), 16)
      positions.set(shape.positions, first * 3)
      normals.set(shape.normals, first * 3)
      repeat(colours, first, next, rgb >> 16, (rgb >> 8) & 255, rgb & 255, byte(finish.grain))
      repeat(finishes, first, next, byte(finish.metal), byte(finish.gloss), byte(finish.rough), byte(finish.glow))
      for (let i = 0; i < shape.indices.length; i++) indices[corner++] = first + at(shape.indices, i)
      if (this.surface !== 'solid') {
        const [x, y, width, height] = picture === null ? [0, 0, 1, 1] : (cuttings[picture] ?? [0, 0, 0, 0])
        for (const [i, vertex] of shape.vertices.entries())
          uvs.set([x + (vertex[6] ?? 0) * width, y + (vertex[7] ?? 0) * height], (first + i) * 2)
      }
      first = next
    }
    const places = this.surface === 'solid' ? grainPlaces(positions) : uvs
    return { piece: this.piece, surface: this.surface, positions, normals, uvs: places, colours, finishes, indices }
  }
}
