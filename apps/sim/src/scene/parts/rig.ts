import type { Cue, Layout, Part, PartModel, Point, TraineeView } from '@lockstep/step-engine'
import { Box3, type Object3D, Vector3 } from 'three'
import type { HandState } from '../../hands/hands.ts'
import type { Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'

/** What one picture is posed from. */
export interface Frame {
  view: TraineeView
  hand: HandState | null
  eye: Vector3
  /** Eases a named value towards its target, and keeps frames coming until it is there. */
  ease(name: string, target: number, lagMs: number): number
  /** Moves a named value towards its target at a steady rate, and keeps frames coming until it is there. */
  pace(name: string, target: number, perSecond: number): number
  /** How far something has gone that runs on at this rate, such as a shaft. It does not stop the picture settling. */
  travelled(name: string, perSecond: number): number
  /** How far, from 0 to 1, a cue's animation has played; 0 when it is not playing. */
  played(part: string, cue: Cue['cue'], durationMs: number): number
}

/** How the camera frames something: it stands at `from`, relative to the centre, and fits `size` into the stage. */
export interface Framing {
  centre: Vector3
  from: Vec3
  size: readonly [number, number]
  /** Keeps the camera level and shifts its lens instead, so that uprights stay upright. */
  level?: boolean
}

/** A part in the scene. Lengths here are in metres. */
export interface Rig {
  /** Where a pointer can choose it. A part with none is only scenery, and an empty box is out of sight. */
  bounds?: () => Box3
  /** Where its marker goes, if not in the middle of its bounds. */
  pin?: () => Vector3
  framing?: (view: TraineeView) => Framing
  /** What a hand takes hold of, and either the point that it turns about or, for a switch, the way from on to off. */
  handle?: { object: Object3D; pivot?: () => Vector3; stroke?: Vector3 }
  /** The origin of its work plane, which faces +z: a lock hole, where a prop stands, or where a tool goes. */
  seat?: Vector3
  /** Where a padlock's key is. */
  key?: () => Box3
  /** The way that energy takes through it. */
  flow?: Vector3[]
  pose?(frame: Frame): void
}

export interface Site {
  m: Modeller
  layout: Layout
  /** Every part's rig. It is whole only once modelling is over, so it is for posing and framing. */
  rigs: ReadonlyMap<string, Rig>
}

export type Model<P extends Part> = (site: Site, part: P) => Rig

type PartWith<M, P = Part> = P extends { model: infer Own } ? (M extends Own ? P : never) : never
/** One family of the kit. */
export type Models = { [M in PartModel]?: Model<PartWith<M>> }

export const mm = ([x, y, z]: Point): Vec3 => [x * 1000, y * 1000, z * 1000]

/** A point so many millimetres from a place in the scenario. */
export function near(at: Point, x = 0, y = 0, z = 0): Vector3 {
  return new Vector3(x, y, z).divideScalar(1000).add(new Vector3(...at))
}

export function boxAround(centre: Vector3, [width, height, depth]: Vec3): () => Box3 {
  return () => new Box3().setFromCenterAndSize(centre, new Vector3(width, height, depth).divideScalar(1000))
}

/** The bounds of what is solid in an object as it now stands, leaving out its patch of shade. */
export function boundsOf(object: Object3D): Box3 {
  object.updateWorldMatrix(true, true)
  return object.children.reduce((box, child) => (child.name === 'solid' ? box.expandByObject(child) : box), new Box3())
}

/** Up to 1 and back to 0 as an animation plays. */
export const swell = (played: number): number => Math.sin(played * Math.PI)
