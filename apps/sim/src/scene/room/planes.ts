import {
  BufferGeometry,
  CanvasTexture,
  Color,
  Float32BufferAttribute,
  LinearMipmapNearestFilter,
  Mesh,
  type Texture,
  Vector3,
} from 'three'
import type { Patterns } from '../light/foundry.ts'
import { planeMaterial } from '../light/materials.ts'
import { plainGrey, repaint } from '../light/textures.ts'
import type { Vec3 } from '../modelling/piece.ts'
import type { Fit } from './fit.ts'
import { ROOM } from './plan.ts'
import { BLOCK_TILE, concreteFloor, plainFloor } from './surfaces.ts'

/** A rectangle that faces along `across × up`, with a light sample every `texel` metres. */
export interface Plane {
  kind: 'wall' | 'floor' | 'ceiling'
  corner: Vec3
  across: Vec3
  up: Vec3
  texel: number
}

function plane(kind: Plane['kind'], corner: Vec3, across: Vec3, up: Vec3, texel: number): Plane {
  return { kind, corner, across, up, texel }
}

export function roomPlanes({ front }: Fit): Plane[] {
  const { left, right, back, bayEdge, height } = ROOM
  const up: Vec3 = [0, height, 0]
  return [
    plane('wall', [bayEdge, 0, 0], [right - bayEdge, 0, 0], up, 0.014),
    plane('floor', [left, 0, front], [right - left, 0, 0], [0, 0, back - front], 0.028),
    plane('wall', [left, 0, back], [bayEdge - left, 0, 0], up, 0.04),
    plane('wall', [bayEdge, 0, back], [0, 0, -back], up, 0.08),
    plane('wall', [left, 0, front], [0, 0, back - front], up, 0.06),
    plane('wall', [right, 0, 0], [0, 0, front], up, 0.05),
    plane('wall', [right, 0, front], [left - right, 0, 0], up, 0.06),
    plane('ceiling', [left, height, back], [right - left, 0, 0], [0, 0, front - back], 0.2),
  ]
}

/** From and to in metres, and the paint: skirting, dado, its cap line, and the wall above. */
const BANDS: [number, number, string][] = [
  [0, 0.1, '#4a5054'],
  [0.1, 0.9, '#adbcc2'],
  [0.9, 0.945, '#4d6776'],
  [0.945, ROOM.height, '#eae8e0'],
]

function geometryOf({ kind, ...of }: Plane): BufferGeometry {
  const [corner, across, up] = [new Vector3(...of.corner), new Vector3(...of.across), new Vector3(...of.up)]
  const [width, height] = [across.length(), up.length()]
  const tile = { wall: BLOCK_TILE, floor: [width, height], ceiling: [0.3, 0.3] }[kind]
  const bands = kind === 'wall' ? BANDS : [[0, height, '#ffffff'] as const]
  const corners = bands.flatMap(([from, to, paint]) =>
    [0, 1, 2, 0, 2, 3].map((i) => ({ s: i === 1 || i === 2 ? 1 : 0, t: (i < 2 ? from : to) / height, paint })),
  )
  const attribute = (size: number, of: (vertex: (typeof corners)[number]) => number[]) =>
    new Float32BufferAttribute(corners.flatMap(of), size)
  return new BufferGeometry()
    .setAttribute(
      'position',
      attribute(3, ({ s, t }) => corner.clone().addScaledVector(across, s).addScaledVector(up, t).toArray()),
    )
    .setAttribute(
      'uv',
      attribute(2, ({ s, t }) => [(s * width) / (tile[0] ?? 1), (t * height) / (tile[1] ?? 1)]),
    )
    .setAttribute(
      'lightPlace',
      attribute(2, ({ s, t }) => [s, t]),
    )
    .setAttribute(
      'colour',
      attribute(3, ({ paint }) => new Color(paint).convertLinearToSRGB().toArray()),
    )
}

type Surfaces = Record<Plane['kind'], Texture>

export function plainSurfaces(fit: Fit): Surfaces {
  const floor = Object.assign(new CanvasTexture(plainFloor(fit)), { minFilter: LinearMipmapNearestFilter })
  return { wall: plainGrey(237), floor, ceiling: plainGrey(207) }
}

export function patternSurfaces({ wall, floor, ceiling }: Surfaces, fit: Fit, patterns: Patterns): void {
  repaint(wall, patterns.blockwork)
  repaint(floor, concreteFloor(fit, patterns.concrete))
  repaint(ceiling, patterns.roofSheet)
}

export function planeMesh(of: Plane, light: Texture, surface: Texture, index: number): Mesh {
  const mesh = new Mesh(geometryOf(of), planeMaterial(surface, light))
  // After the parts and nearest first, so that hidden pixels are never shaded.
  mesh.renderOrder = 1 + index / 100
  mesh.matrixAutoUpdate = false
  return mesh
}
