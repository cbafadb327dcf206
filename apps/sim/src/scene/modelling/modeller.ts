import { Box3, CatmullRomCurve3, Euler, type Group, MathUtils, Matrix4, Quaternion, Vector3 } from 'three'
import type { Artwork, Atlas } from '../artwork/atlas.ts'
import { type Finish, matt, PAPER } from './finishes.ts'
import { Piece, type PieceOptions, type Surface, type Vec3 } from './piece.ts'
import {
  boxSheets,
  hexSheets,
  latheSheets,
  plateTriangles,
  points,
  type Sheet,
  steps,
  tubeSheet,
  type Vertex,
} from './shapes.ts'

export interface Place {
  at?: Vec3
  /** Degrees about x, y and z. */
  turn?: Vec3
  scale?: number | Vec3
}

/** Turns that lay a shape, modelled about y, along another axis. */
export const ALONG_X: Vec3 = [0, 0, -90]
export const ALONG_Z: Vec3 = [90, 0, 0]
export const FACING_UP: Vec3 = [-90, 0, 0]
export const BOTH_SIDES = [-1, 1] as const

const CORNERS = {
  machine: { casts: true, shading: 'room' },
  pipework: { casts: true, shading: 'room' },
  fittings: { casts: true, shading: 'own' },
  wall: { casts: true, shading: 'room' },
  bay: { casts: true, shading: 'room' },
  rear: { casts: true, shading: 'room' },
  building: { casts: false, shading: 'room' },
} as const satisfies Record<string, PieceOptions>

const byte = (share: number): number => Math.round(MathUtils.clamp(share, 0, 1) * 255)

function matrixOf({ at = [0, 0, 0], turn = [0, 0, 0], scale = 1 }: Place): Matrix4 {
  const [x, y, z] = turn.map(MathUtils.degToRad)
  const size = typeof scale === 'number' ? new Vector3().setScalar(scale) : new Vector3(...scale)
  return new Matrix4().compose(new Vector3(...at), new Quaternion().setFromEuler(new Euler(x, y, z, 'YXZ')), size)
}

/** Builds the scene in millimetres, merging whatever never moves into a few meshes by corner of the room. */
export class Modeller {
  readonly pieces: Piece[] = []
  /** The bounds of each fixed shape so far, in metres, so that the room and the camera can fit round them. */
  readonly solids: Box3[] = []
  readonly atlas: Atlas
  readonly #detail: number
  readonly #corners = new Map<string, Piece>()
  #piece = this.#corner('machine')
  #matrix = new Matrix4()

  /** `detail` multiplies the number of facets on everything round. */
  constructor(atlas: Atlas, detail: number) {
    this.atlas = atlas
    this.#detail = detail
  }

  #within<T>(piece: Piece, matrix: Matrix4, build: () => T): T {
    const [outerPiece, outerMatrix] = [this.#piece, this.#matrix]
    this.#piece = piece
    this.#matrix = matrix
    const built = build()
    this.#piece = outerPiece
    this.#matrix = outerMatrix
    return built
  }

  #corner(name: keyof typeof CORNERS): Piece {
    const piece = this.#corners.get(name) ?? new Piece(CORNERS[name])
    if (!this.#corners.has(name)) this.pieces.push(piece)
    this.#corners.set(name, piece)
    return piece
  }

  fixed<T>(corner: keyof typeof CORNERS, place: Place, build: () => T): T {
    return this.#within(this.#corner(corner), this.#matrix.clone().multiply(matrixOf(place)), build)
  }

  /** Models something that moves, about its own origin, and returns the group that moves it. */
  moving(place: Place, build: () => void): Group {
    const piece = new Piece(
      { casts: false, shading: 'own', moves: true },
      this.#matrix.clone().multiply(matrixOf(place)),
    )
    this.pieces.push(piece)
    this.#within(piece, new Matrix4(), build)
    return piece.body
  }

  group(place: Place, build: () => void): void {
    this.#within(this.#piece, this.#matrix.clone().multiply(matrixOf(place)), build)
  }

  facets(count: number): number {
    return 2 * Math.ceil((count * this.#detail) / 2)
  }

  #add(
    vertices: readonly Vertex[],
    triangles: readonly number[],
    finish: Finish,
    place: Place,
    surface: Surface,
  ): void {
    // Signs have so few triangles that one draw call for all of them beats culling them by corner.
    const sign = surface === 'print' && this.#piece.options.shading === 'room'
    const batch = (sign ? this.#corner('building') : this.#piece).batch(surface)
    const matrix = this.#matrix.clone().multiply(matrixOf(place))
    const forNormals = matrix.clone().setPosition(0, 0, 0).invert().transpose()
    const rgb = Number.parseInt(finish.colour.slice(1), 16)
    const first = batch.positions.length / 3
    const bounds = new Box3()
    const placed = vertices.map(([x, y, z, nx, ny, nz, u = 0, v = 0]) => {
      const p = new Vector3(x, y, z).applyMatrix4(matrix)
      const n = new Vector3(nx, ny, nz).transformDirection(forNormals)
      batch.positions.push(p.x / 1000, p.y / 1000, p.z / 1000)
      bounds.expandByPoint(p)
      batch.normals.push(n.x, n.y, n.z)
      batch.uvs.push(u, v)
      batch.colours.push(rgb >> 16, (rgb >> 8) & 255, rgb & 255, byte(finish.grain))
      batch.finishes.push(byte(finish.metal), byte(finish.gloss), byte(finish.rough), byte(finish.glow))
      return { p, n }
    })
    if (this.#piece.options.casts)
      this.solids.push(bounds.set(bounds.min.divideScalar(1000), bounds.max.divideScalar(1000)))
    const [face, edge] = [new Vector3(), new Vector3()]
    for (let t = 0; t < triangles.length; t += 3) {
      const [i, j, k] = [triangles[t] ?? 0, triangles[t + 1] ?? 0, triangles[t + 2] ?? 0]
      const [a, b, c] = [placed[i], placed[j], placed[k]]
      if (!a || !b || !c) continue
      face.subVectors(b.p, a.p).cross(edge.subVectors(c.p, a.p))
      if (face.lengthSq() < 1e-8) continue
      const outward = face.dot(a.n) + face.dot(b.n) + face.dot(c.n) > 0
      batch.indices.push(first + i, first + (outward ? j : k), first + (outward ? k : j))
    }
  }

  sheets(sheets: readonly Sheet[], finish: Finish, place: Place = {}, surface: Surface = 'solid'): void {
    const vertices: Vertex[] = []
    const triangles: number[] = []
    for (const sheet of sheets) {
      for (const [r, row] of sheet.entries()) {
        for (let c = 1; r > 0 && c < row.length; c++) {
          const here = vertices.length + c
          const above = here - row.length
          triangles.push(here - 1, here, above, here - 1, above, above - 1)
        }
        vertices.push(...row)
      }
    }
    this.#add(vertices, triangles, finish, place, surface)
  }

  box(
    size: Vec3,
    finish: Finish,
    { bevel = 3, cut = 110, ...place }: Place & { bevel?: number; cut?: number } = {},
  ): void {
    this.sheets(boxSheets(size, bevel, cut / this.#detail), finish, place)
  }

  /** A box with no bevel and few cuts, for what is small or far away. */
  block(size: Vec3, finish: Finish, at: Vec3, cut = 400): void {
    this.box(size, finish, { at, bevel: 0, cut })
  }

  lathe(
    profile: string | readonly Vec3[],
    finish: Finish,
    options: Place & { sides?: number; flute?: number; surface?: Surface } = {},
  ): void {
    const { sides = 14, flute, surface, ...place } = options
    const spun = latheSheets(
      typeof profile === 'string' ? points(profile) : profile,
      flute ? sides : this.facets(sides),
      flute,
    )
    this.sheets(spun, finish, place, surface)
  }

  cylinder(
    radius: number,
    height: number,
    finish: Finish,
    options: Place & { sides?: number; flute?: number; bevel?: number } = {},
  ): void {
    const { bevel = 0, sides = 12, ...rest } = options
    const side = steps(
      Math.max(1, Math.round(height / 140)),
      (s): Vec3 => [radius, (height - 2 * bevel) * (s - 0.5), 0],
    )
    const end = (y: number): Vec3[] => (bevel > 0 ? [[radius - bevel, y, 0]] : [])
    const [foot, top] = [-height / 2, height / 2]
    this.lathe([[0, foot, 0], ...end(foot), ...side, ...end(top), [0, top, 0]], finish, { sides, ...rest })
  }

  ball(radius: number, finish: Finish, options: Place & { sides?: number } = {}): void {
    const rings = this.facets((options.sides ?? 12) / 2 + 1)
    const profile = steps(
      Math.max(6, rings),
      (s): Vec3 => [radius * Math.sin(s * Math.PI), -radius * Math.cos(s * Math.PI), 0],
    )
    this.lathe(profile, finish, { sides: 12, ...options })
  }

  hex(
    flats: number,
    height: number,
    finish: Finish,
    { fine = false, ...place }: Place & { fine?: boolean } = {},
  ): void {
    this.sheets(hexSheets(flats, height, fine ? 4 : 1), finish, place)
  }

  /** A round bar through these points, straight between them. */
  rod(
    path: readonly (Vec3 | Vector3)[],
    radius: number | ((share: number) => number),
    finish: Finish,
    sides = 8,
  ): void {
    const through = path.map((point) => (point instanceof Vector3 ? point : new Vector3(...point)))
    this.sheets([tubeSheet(through, typeof radius === 'number' ? () => radius : radius, this.facets(sides))], finish)
  }

  /** A smooth curve through "x,y,z x,y,z …". */
  hose(
    path: string | readonly Vec3[],
    radius: Parameters<Modeller['rod']>[1],
    finish: Finish,
    lengths = 20,
    sides = 8,
  ): void {
    const curve = new CatmullRomCurve3(
      (typeof path === 'string' ? points(path) : path).map((point) => new Vector3(...point)),
    )
    this.rod(curve.getSpacedPoints(this.facets(lengths)), radius, finish, sides)
  }

  plate(
    outline: string | readonly Vec3[],
    depth: number,
    finish: Finish,
    options: Place & { holes?: string; bevel?: number; curves?: number } = {},
  ): void {
    const { holes, bevel = 0, curves = 4, ...place } = options
    const corners = typeof outline === 'string' ? points(outline) : outline
    const vertices = plateTriangles(corners, holes ? points(holes) : [], depth, bevel, Math.ceil(curves * this.#detail))
    this.#add(vertices, [...vertices.keys()], finish, place, 'solid')
  }

  /** Artwork on a card that faces +z. `wrap` bends it round an upright or a level cylinder of that radius. */
  print(
    art: Artwork,
    width: number,
    options: Place & { wrap?: ['x' | 'y', number]; round?: boolean; finish?: Finish } = {},
  ): void {
    const { wrap, round, finish = PAPER, ...place } = options
    const height = (width * art.height) / art.width
    const uvOf = this.atlas.place(art)
    const vertex = (s: number, t: number): Vertex => {
      const [x, y] = [(s - 0.5) * width, (0.5 - t) * height]
      if (!wrap) return [x, y, 0, 0, 0, 1, ...uvOf(s, t)]
      const [axis, r] = wrap
      const [sin, cos] = [Math.sin((axis === 'y' ? x : y) / r), Math.cos((axis === 'y' ? x : y) / r)]
      return axis === 'y'
        ? [r * sin, y, r * cos, sin, 0, cos, ...uvOf(s, t)]
        : [x, r * sin, r * cos, 0, sin, cos, ...uvOf(s, t)]
    }
    const cuts = wrap ? 8 : width > 200 ? 4 : 1
    const sheet = round
      ? steps(1, (r) =>
          steps(36, (a) =>
            vertex(0.5 + (r * Math.cos(a * 2 * Math.PI)) / 2, 0.5 + (r * Math.sin(a * 2 * Math.PI)) / 2),
          ),
        )
      : steps(cuts, (t) => steps(cuts, (s) => vertex(s, t)))
    this.sheets([sheet], finish, place, 'print')
  }

  #card(
    width: number,
    height: number,
    [across, up]: [number, number],
    finish: Finish,
    place: Place,
    surface: Surface,
  ): void {
    const sheet = steps(1, (t) =>
      steps(1, (s): Vertex => [(s - 0.5) * width, (t - 0.5) * height, 0, 0, 0, 1, s * across, t * up]),
    )
    this.sheets([sheet], finish, place, surface)
  }

  wireMesh(width: number, height: number, finish: Finish, place: Place = {}): void {
    this.#card(width, height, [Math.round(width / 30), Math.round(height / 30)], finish, place, 'wire')
  }

  /** A soft patch of shade, for things that move and so cast none in the bake. */
  shadow(width: number, height: number, depth: number, place: Place): void {
    this.#card(width, height, [1, 1], matt('#000000', depth), place, 'shadow')
  }
}
