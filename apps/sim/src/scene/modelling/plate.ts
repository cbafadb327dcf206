import { Box2, Path, Shape, ShapeUtils, Vector2 } from 'three'
import type { Vec3 } from './piece.ts'
import type { Sheet, Vertex } from './shapes.ts'

/** A plate's edges, and its two faces, which share one list of triangles. */
interface Plate {
  edges: Sheet[]
  faces: Vertex[][]
  corners: number[]
}

/** The cosine of the sharpest corner that is shaded as a curve. */
const SMOOTH = Math.cos(0.7)

function roundedOutline(corners: readonly Vec3[]): Shape {
  const shape = new Shape()
  for (const [i, [x, y, radius]] of corners.entries()) {
    const corner = new Vector2(x, y)
    const towards = (offset: number): Vector2 => {
      const other = new Vector2().fromArray(corners.at((i + offset) % corners.length) ?? [])
      return corner.clone().lerp(other, Math.min(0.49, radius / other.distanceTo(corner)))
    }
    const [from, to] = [towards(-1), towards(1)]
    if (i === 0) shape.moveTo(from.x, from.y)
    else shape.lineTo(from.x, from.y)
    if (radius > 0) shape.quadraticCurveTo(x, y, to.x, to.y)
  }
  return shape
}

/** Each point once, with the metal on the left. */
function loopOf(path: Path, curves: number, isHole: boolean): Vector2[] {
  const loop = path.getPoints(curves).filter((point, i, all) => point.distanceTo(all.at(i - 1) ?? point) > 1e-6)
  return ShapeUtils.isClockWise(loop) === isHole ? loop : loop.reverse()
}

/** For each point of a loop: where its bevel ends, and which ways its edge faces there. A sharp corner has two. */
function rimOf(loop: readonly Vector2[], bevel: number): { point: Vector2; inner: Vector2; facings: Vector2[] }[] {
  const outwards = (from: Vector2, to: Vector2): Vector2 => new Vector2(to.y - from.y, from.x - to.x).normalize()
  return loop.map((point, i) => {
    const before = outwards(loop.at(i - 1) ?? point, point)
    const after = outwards(point, loop[(i + 1) % loop.length] ?? point)
    const between = before.clone().add(after).normalize()
    const mitre = Math.min(Math.SQRT2, 1 / between.dot(after))
    const inner = point.clone().addScaledVector(between, -bevel * mitre)
    return { point, inner, facings: before.dot(after) > SMOOTH ? [between] : [before, after] }
  })
}

/**
 * A flat outline with holes, given thickness along z. Its faces are crowned, so that flat metal catches the light.
 * three's own extrusion shares no vertices, so it has three times as many to make, bake and draw.
 */
export function plateOf(
  outline: readonly Vec3[],
  holes: readonly Vec3[],
  depth: number,
  bevel: number,
  curves: number,
): Plate {
  const outer = loopOf(roundedOutline(outline), curves, false)
  const inside = holes.map(([x, y, r]) => loopOf(new Path().absarc(x, y, r, 0, 2 * Math.PI, true), curves, true))
  const rims = [outer, ...inside].map((loop) => rimOf(loop, bevel))
  const bounds = new Box2().setFromPoints(outer)
  const [centre, size] = [bounds.getCenter(new Vector2()), bounds.getSize(new Vector2())]
  function vertex({ x, y }: Vector2, z: number, nx: number, ny: number, nz: number): Vertex {
    return [x, y, z, nx + ((x - centre.x) / size.x) * 0.45, ny + ((y - centre.y) / size.y) * 0.4 + 0.06, nz]
  }

  const [face, shoulder] = [depth / 2, depth / 2 - bevel]
  const edges = rims.flatMap((rim) => {
    function ring(on: 'point' | 'inner', z: number, tilt: number): Vertex[] {
      const out = Math.sqrt(1 - tilt * tilt)
      const row = rim.flatMap((one) => one.facings.map(({ x, y }) => vertex(one[on], z, x * out, y * out, tilt)))
      return [...row, ...row.slice(0, 1)]
    }
    const bevels = (bevel > 0 ? [-1, 1] : []).map((side) => [
      ring('point', side * shoulder, side * Math.SQRT1_2),
      ring('inner', side * face, side * Math.SQRT1_2),
    ])
    return [[ring('point', -shoulder, 0), ring('point', shoulder, 0)], ...bevels]
  })
  const [flat = [], ...gaps] = rims.map((rim) => rim.map(({ inner }) => inner))
  const corners = ShapeUtils.triangulateShape(flat, gaps).flat()
  const faces = [-1, 1].map((side) => [flat, ...gaps].flat().map((point) => vertex(point, side * face, 0, 0, side)))
  return { edges, faces, corners }
}
