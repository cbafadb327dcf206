/** Light that never changes, worked out on the CPU with one small depth map for each direction. */

type Vec = readonly [number, number, number]

export interface Caster {
  positions: Float32Array
  indices: Uint32Array
}

export interface Receiver {
  positions: Float32Array
  normals: Float32Array
}

export interface BakeJob {
  casters: Caster[]
  receivers: Receiver[]
  /** The side of one depth sample, in metres. */
  texel: number
  /** How many directions stand for the key light. Three times as many stand for the rest of the room. */
  samples: number
}

const unit = ([x, y, z]: Vec): Vec => {
  const length = Math.hypot(x, y, z)
  return [x / length, y / length, z / length]
}
const cross = (a: Vec, b: Vec): Vec => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
const at = (values: Float32Array | Uint32Array, index: number): number => values[index] as number

export const KEY_LIGHT = unit([-0.42, 0.68, 0.66])
const KEY_SPREAD = 0.11
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

function keyDirections(count: number): Vec[] {
  const side = unit(cross(KEY_LIGHT, [0, 1, 0]))
  const up = cross(KEY_LIGHT, side)
  return Array.from({ length: count }, (_, i) => {
    const radius = KEY_SPREAD * Math.sqrt((i + 0.5) / count)
    const [a, b] = [radius * Math.cos(i * GOLDEN_ANGLE), radius * Math.sin(i * GOLDEN_ANGLE)]
    const along = (k: 0 | 1 | 2): number => KEY_LIGHT[k] + a * side[k] + b * up[k]
    return unit([along(0), along(1), along(2)])
  })
}

/** An even spiral from overhead to well below the level, where the floor throws light back. */
function ambientDirections(count: number): Vec[] {
  return Array.from({ length: count }, (_, i) => {
    const y = 1 - (1.65 * (i + 0.5)) / count
    const radius = Math.sqrt(1 - y * y)
    return [radius * Math.sin(i * GOLDEN_ANGLE), y, radius * Math.cos(i * GOLDEN_ANGLE)]
  })
}

let depthBuffer = new Float32Array(0)

/** The casters as seen from one direction. Across and up are in texels, and so is nearness to the light. */
class DepthMap {
  readonly #axes: [Vec, Vec, Vec]
  readonly #texel: number
  #left = Infinity
  #bottom = Infinity
  #width = 0
  #height = 0

  constructor(casters: Caster[], direction: Vec, texel: number) {
    const across = unit(cross([0.11, 1, 0.05], direction))
    this.#axes = [across, cross(direction, across), direction]
    this.#texel = texel
    const seen = casters.map(({ positions }) => this.#project(positions))
    let [right, top] = [-Infinity, -Infinity]
    for (const points of seen) {
      for (let i = 0; i < points.length; i += 3) {
        this.#left = Math.min(this.#left, at(points, i) - 2)
        this.#bottom = Math.min(this.#bottom, at(points, i + 1) - 2)
        right = Math.max(right, at(points, i))
        top = Math.max(top, at(points, i + 1))
      }
    }
    this.#width = Math.max(0, Math.ceil(right - this.#left) + 3)
    this.#height = Math.max(0, Math.ceil(top - this.#bottom) + 3)
    const area = this.#width * this.#height
    if (depthBuffer.length < area) depthBuffer = new Float32Array(area)
    depthBuffer.fill(-Infinity, 0, area)
    for (const [i, points] of seen.entries()) this.#draw(points, casters[i]?.indices ?? new Uint32Array())
  }

  #project(positions: Float32Array): Float32Array {
    const out = new Float32Array(positions.length)
    for (const [k, [x, y, z]] of this.#axes.entries()) {
      for (let i = 0; i < out.length; i += 3) {
        out[i + k] = (at(positions, i) * x + at(positions, i + 1) * y + at(positions, i + 2) * z) / this.#texel
      }
    }
    return out
  }

  #draw(points: Float32Array, indices: Uint32Array): void {
    const depths = depthBuffer
    for (let t = 0; t < indices.length; t += 3) {
      const a = at(indices, t) * 3
      const b = at(indices, t + 1) * 3
      const c = at(indices, t + 2) * 3
      const bx = at(points, b) - at(points, a)
      const by = at(points, b + 1) - at(points, a + 1)
      const cx = at(points, c) - at(points, a)
      const cy = at(points, c + 1) - at(points, a + 1)
      const area = bx * cy - by * cx
      if (area < 1e-6) continue
      const ax = at(points, a) - this.#left
      const ay = at(points, a + 1) - this.#bottom
      const az = at(points, a + 2)
      const lastX = ax + Math.max(0, bx, cx)
      const lastY = ay + Math.max(0, by, cy)
      for (let y = Math.ceil(ay + Math.min(0, by, cy)); y <= lastY; y++) {
        for (let x = Math.ceil(ax + Math.min(0, bx, cx)); x <= lastX; x++) {
          const towardsB = ((x - ax) * cy - (y - ay) * cx) / area
          const towardsC = ((y - ay) * bx - (x - ax) * by) / area
          if (towardsB < 0 || towardsC < 0 || towardsB + towardsC > 1) continue
          const near = az + towardsB * (at(points, b + 2) - az) + towardsC * (at(points, c + 2) - az)
          if (near > at(depths, y * this.#width + x)) depths[y * this.#width + x] = near
        }
      }
    }
  }

  /** Adds to each point's pair of sums: the light that reaches it, and the light that would with nothing in the way. */
  gather({ positions, normals }: Receiver, sums: Float32Array): void {
    const [[ux, uy, uz], [vx, vy, vz], [dx, dy, dz]] = this.#axes
    const [depths, width, scale] = [depthBuffer, this.#width, 1 / this.#texel]
    for (let i = 0, out = 0; i < positions.length; i += 3, out += 2) {
      const facing = at(normals, i) * dx + at(normals, i + 1) * dy + at(normals, i + 2) * dz
      if (facing <= 0) continue
      // Standing a little off the surface keeps it from shading itself.
      const px = at(positions, i) * scale + at(normals, i) * 1.2
      const py = at(positions, i + 1) * scale + at(normals, i + 1) * 1.2
      const pz = at(positions, i + 2) * scale + at(normals, i + 2) * 1.2
      const x = px * ux + py * uy + pz * uz - this.#left
      const y = px * vx + py * vy + pz * vz - this.#bottom
      let open = 1
      if (x >= 0 && y >= 0 && x < width - 1 && y < this.#height - 1) {
        const near = px * dx + py * dy + pz * dz + 0.8
        const cell = Math.floor(y) * width + Math.floor(x)
        const sx = x - Math.floor(x)
        const sy = y - Math.floor(y)
        const low = (near > at(depths, cell) ? 1 - sx : 0) + (near > at(depths, cell + 1) ? sx : 0)
        const high = (near > at(depths, cell + width) ? 1 - sx : 0) + (near > at(depths, cell + width + 1) ? sx : 0)
        open = low + (high - low) * sy
      }
      sums[out] = at(sums, out) + open * facing
      sums[out + 1] = at(sums, out + 1) + facing
    }
  }
}

/** For every point of every receiver, two shares from 0 to 1: of the key light, and of the room's. */
export function bake({ casters, receivers, texel, samples }: BakeJob): Float32Array[] {
  const shades = receivers.map(({ positions }) => new Float32Array((positions.length / 3) * 2))
  const passes: [Vec[], number][] = [
    [keyDirections(samples), texel],
    [ambientDirections(samples * 3), texel * 1.6],
  ]
  for (const [channel, [directions, size]] of passes.entries()) {
    const sums = shades.map(({ length }) => new Float32Array(length))
    for (const direction of directions) {
      const map = new DepthMap(casters, direction, size)
      for (const [i, receiver] of receivers.entries()) map.gather(receiver, sums[i] as Float32Array)
    }
    for (const [i, shade] of shades.entries()) {
      const sum = sums[i] as Float32Array
      // A face turned away from the light counts as open, for a lever may yet be turned towards it.
      for (let k = 0; k < shade.length; k += 2)
        shade[k + channel] = at(sum, k + 1) > 0 ? at(sum, k) / at(sum, k + 1) : 1
    }
  }
  return shades
}
