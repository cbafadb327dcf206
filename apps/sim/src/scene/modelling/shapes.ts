import { Vector2, Vector3 } from 'three'
import type { Vec3 } from './piece.ts'

/** Position, normal and texture place. */
export type Vertex = readonly [number, number, number, number, number, number, number?, number?]
/** Rows of vertices, each joined to the next. They are wound to face along their normals. */
export type Sheet = Vertex[][]

const TURN = Math.PI * 2

export function steps<T>(count: number, each: (share: number, index: number) => T): T[] {
  const made: T[] = []
  for (let i = 0; i <= count; i++) made.push(each(i / count, i))
  return made
}

/** Reads "x,y x,y …" as in SVG. A third number, where there is one, is a corner's radius or a hole's. */
export function points(list: string): Vec3[] {
  return list
    .trim()
    .split(/\s+/)
    .map((point) => {
      const [x = 0, y = 0, r = 0] = point.split(',').map(Number)
      return [x, y, r]
    })
}

/** A chamfered box. Its faces are cut every `cut` millimetres, so that they can carry baked light. */
export function boxSheets(size: Vec3, bevel: number, cut: number): Sheet[] {
  const b = Math.min(bevel, Math.min(...size) * 0.45)
  const inner = size.map((length) => length / 2 - b)
  const along = (axis: number): number[] => steps(Math.max(1, Math.round((size[axis] ?? 0) / cut)), (s) => s * 2 - 1)
  // `at` runs from -1 to 1 on each axis of the inner box, and the vertex stands off it along `facing`.
  const vertex = (axis: number, at: Vec3, facing: number): Vertex => {
    const of = (i: number): number => at[(i - axis + 3) % 3] ?? 0
    const n = (i: number): number => ((axis + facing) % 3 === i ? of(i) : 0)
    const p = (i: number): number => of(i) * (inner[i] ?? 0) + n(i) * b
    return [p(0), p(1), p(2), n(0), n(1), n(2)]
  }
  const sheets: Sheet[] = []
  for (const axis of [0, 1, 2]) {
    const [us, vs] = [along((axis + 1) % 3), along((axis + 2) % 3)]
    for (const side of [-1, 1]) {
      sheets.push(us.map((u) => vs.map((v) => vertex(axis, [side, u, v], 0))))
      for (const edge of b > 0 ? [-1, 1] : []) {
        sheets.push([0, 1].map((facing) => vs.map((v) => vertex(axis, [side, edge, v], facing))))
        for (const end of axis === 0 ? [-1, 1] : []) {
          const corner = (facing: number): Vertex => vertex(0, [side, edge, end], facing)
          sheets.push([0, 1].map((facing) => [corner(facing), corner(2)]))
        }
      }
    }
  }
  return sheets
}

/** Spins a profile of radius and height about y. Corners of over 40° stay sharp; `flute` ribs the radius. */
export function latheSheets(profile: readonly Vec3[], sides: number, flute = 0): Sheet[] {
  const normals = profile
    .slice(1)
    .map(([r, y], i) => new Vector2(y - (profile[i]?.[1] ?? 0), (profile[i]?.[0] ?? 0) - r).normalize())
  const ring = ([r, y]: Vec3, n: Vector2): Vertex[] =>
    steps(sides, (share, i) => {
      const groove = flute > 0 && i % 2 === 1
      const [a, radius] = [share * TURN, groove ? r * (1 - flute) : r]
      const lean = groove ? a + 0.9 : a
      return [radius * Math.sin(a), y, radius * Math.cos(a), n.x * Math.sin(lean), n.y, n.x * Math.cos(lean)]
    })
  const sheets: Sheet[] = [[]]
  for (const [i, point] of profile.entries()) {
    const [before, after] = [normals[i - 1], normals[i]]
    if (before && after && before.dot(after) > 0.76) sheets.at(-1)?.push(ring(point, before.clone().add(after)))
    else {
      if (before) sheets.at(-1)?.push(ring(point, before))
      if (after) sheets.push([ring(point, after)])
    }
  }
  return sheets
}

/** A nut about y. The flats are crowned, and the corners turned off as on a real one. */
export function hexSheets(flats: number, height: number, cuts: number): Sheet[] {
  const r = flats / 2
  return steps(5, (_, flat) => (flat * TURN) / 6).flatMap((middle) => {
    const row = (y: number, place: 'side' | 'rim' | 'lip' | 'hub'): Vertex[] =>
      steps(cuts, (share) => {
        const off = ((share - 0.5) * TURN) / 6
        const corner = r / Math.cos(off)
        const radius = place === 'hub' ? 0 : place === 'lip' ? r * 0.94 : corner
        const drop = place === 'side' || place === 'rim' ? (corner - r * 0.94) * 0.6 : 0
        const [lean, out] = place === 'side' ? [middle + off * 0.35, 1] : [middle + off, place === 'rim' ? 0.9 : 0.15]
        const a = middle + off
        return [
          radius * Math.sin(a),
          y * (height / 2 - drop),
          radius * Math.cos(a),
          out * Math.sin(lean),
          place === 'side' ? y * 0.22 : y,
          out * Math.cos(lean),
        ]
      })
    const cap = (y: number): Sheet => [row(y, 'rim'), ...(cuts > 1 ? [row(y, 'lip')] : []), row(y, 'hub')]
    return [[row(-1, 'side'), row(1, 'side')], cap(1), cap(-1)]
  })
}

export function tubeSheet(path: readonly Vector3[], radius: (index: number) => number, sides: number): Sheet {
  const across = new Vector3(0.13, 0.07, 1)
  return path.map((point, i) => {
    const back = point.clone().sub(path[i - 1] ?? point)
    const ahead = (path[i + 1] ?? point).clone().sub(point)
    const tangent = back.normalize().add(ahead.normalize()).normalize()
    // Carrying one side vector along the path keeps the tube from twisting.
    across.projectOnPlane(tangent).normalize()
    const up = tangent.cross(across)
    const r = radius(i)
    return steps(sides, (share): Vertex => {
      const n = across
        .clone()
        .multiplyScalar(Math.cos(share * TURN))
        .addScaledVector(up, Math.sin(share * TURN))
      return [point.x + n.x * r, point.y + n.y * r, point.z + n.z * r, n.x, n.y, n.z]
    })
  })
}

/** Height, half width, half depth and forward offset. */
export type Section = readonly [number, number, number, number]

/** The point of a rounded section at an angle from its front. */
export function onSection([y, width, depth, forward]: Section, angle: number, squareness: number): Vector3 {
  const round = (value: number): number => Math.sign(value) * Math.abs(value) ** squareness
  return new Vector3(width * round(Math.sin(angle)), y, forward + depth * round(Math.cos(angle)))
}

/** Skins rounded sections from the bottom up, for bodies, clothes and boots; or only an arc of them. */
export function loftSheet(
  sections: readonly Section[],
  sides: number,
  squareness: number,
  [from, to] = [0, TURN],
): Sheet {
  return sections.map((section, i) =>
    steps(sides, (share): Vertex => {
      const a = from + share * (to - from)
      const at = (s: Section | undefined, angle: number): Vector3 => onSection(s ?? section, angle, squareness)
      const n = at(section, a + 0.2)
        .sub(at(section, a - 0.2))
        .cross(at(sections[i + 1], a).sub(at(sections[i - 1], a)))
      const p = at(section, a)
      return [p.x, p.y, p.z, n.x, n.y, n.z]
    }),
  )
}
