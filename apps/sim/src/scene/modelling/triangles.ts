import { CatmullRomCurve3, Vector3 } from 'three'
import { facetsAt, type Order, type Points, type Round, type Shapes } from './orders.ts'
import type { Vec3 } from './piece.ts'
import { plateOf } from './plate.ts'
import {
  boxSheets,
  hexSheets,
  latheSheets,
  loftSheet,
  points,
  type Sheet,
  steps,
  tubeSheet,
  type Vertex,
} from './shapes.ts'

export interface Triangles {
  vertices: readonly Vertex[]
  /** Three to a triangle, wound either way. */
  corners: readonly number[]
}

function stitched(sheets: readonly Sheet[]): { vertices: Vertex[]; corners: number[] } {
  const vertices: Vertex[] = []
  const corners: number[] = []
  for (const sheet of sheets) {
    for (const [r, row] of sheet.entries()) {
      for (let c = 1; r > 0 && c < row.length; c++) {
        const here = vertices.length + c
        const above = here - row.length
        corners.push(here - 1, here, above, here - 1, above, above - 1)
      }
      vertices.push(...row)
    }
  }
  return { vertices, corners }
}

const listed = (list: Points): readonly Vec3[] => (typeof list === 'string' ? points(list) : list)
const vectors = (list: Points): Vector3[] => listed(list).map((point) => new Vector3(...point))

function lathe(detail: number, profile: Points, { sides = 14, flute }: Round): Triangles {
  return stitched(latheSheets(listed(profile), flute ? sides : facetsAt(detail, sides), flute))
}

function tube(path: Vector3[], radius: number | number[], sides: number): Triangles {
  return stitched([tubeSheet(path, (i) => (typeof radius === 'number' ? radius : (radius[i] ?? 0)), sides)])
}

function print(width: number, height: number, { wrap, round }: Shapes['print'][2]): Sheet {
  const vertex = (s: number, t: number): Vertex => {
    const [x, y] = [(s - 0.5) * width, (0.5 - t) * height]
    if (!wrap) return [x, y, 0, 0, 0, 1, s, t]
    const [axis, r] = wrap
    const [sin, cos] = [Math.sin((axis === 'y' ? x : y) / r), Math.cos((axis === 'y' ? x : y) / r)]
    return axis === 'y' ? [r * sin, y, r * cos, sin, 0, cos, s, t] : [x, r * sin, r * cos, 0, sin, cos, s, t]
  }
  const cuts = wrap ? 8 : width > 200 ? 4 : 1
  return round
    ? steps(1, (r) =>
        steps(36, (a) => vertex(0.5 + (r * Math.cos(a * 2 * Math.PI)) / 2, 0.5 + (r * Math.sin(a * 2 * Math.PI)) / 2)),
      )
    : steps(cuts, (t) => steps(cuts, (s) => vertex(s, t)))
}

const MAKERS: { [Shape in keyof Shapes]: (detail: number, ...from: Shapes[Shape]) => Triangles } = {
  sheets: (_, sheets) => stitched(sheets),
  box: (detail, size, { bevel = 3, cut = 110 }) => stitched(boxSheets(size, bevel, cut / detail)),
  lathe,
  cylinder(detail, radius, height, { bevel = 0, ...round }) {
    const side = steps(
      Math.max(1, Math.round(height / 140)),
      (s): Vec3 => [radius, (height - 2 * bevel) * (s - 0.5), 0],
    )
    const end = (y: number): Vec3[] => (bevel > 0 ? [[radius - bevel, y, 0]] : [])
    const [foot, top] = [-height / 2, height / 2]
    return lathe(detail, [[0, foot, 0], ...end(foot), ...side, ...end(top), [0, top, 0]], {
      ...round,
      sides: round.sides ?? 12,
    })
  },
  ball(detail, radius, { sides = 12 }) {
    const profile = steps(
      Math.max(6, facetsAt(detail, sides / 2 + 1)),
      (s): Vec3 => [radius * Math.sin(s * Math.PI), -radius * Math.cos(s * Math.PI), 0],
    )
    return lathe(detail, profile, { sides })
  },
  hex: (_, flats, height, { fine }) => stitched(hexSheets(flats, height, fine ? 4 : 1)),
  rod: (_, path, radius, sides) => tube(vectors(path), radius, sides),
  hose: (_, path, radius, sides, lengths) =>
    tube(new CatmullRomCurve3(vectors(path)).getSpacedPoints(lengths), radius, sides),
  loft: (_, ...from) => stitched([loftSheet(...from)]),
  plate(detail, outline, depth, { holes, bevel = 0, curves = 4 }) {
    const plate = plateOf(listed(outline), holes ? points(holes) : [], depth, bevel, Math.ceil(curves * detail))
    const { vertices, corners } = stitched(plate.edges)
    for (const face of plate.faces) {
      corners.push(...plate.corners.map((corner) => vertices.length + corner))
      vertices.push(...face)
    }
    return { vertices, corners }
  },
  print: (_, ...from) => stitched([print(...from)]),
  card: (_, width, height, across, up) =>
    stitched([
      steps(1, (t) => steps(1, (s): Vertex => [(s - 0.5) * width, (t - 0.5) * height, 0, 0, 0, 1, s * across, t * up])),
    ]),
}

/** About the shape's own origin, in millimetres. */
export function trianglesOf<Shape extends keyof Shapes>({ shape, from }: Order<Shape>, detail: number): Triangles {
  return MAKERS[shape](detail, ...from)
}
