import type { PartOf, Position } from '@lockstep/step-engine'
import { MathUtils, Vector3 } from 'three'
import { type Framing, swell } from '../rig.ts'

/** Where the trainee mostly is, and so where anyone with nothing to do looks. */
const TRAINEE = new Vector3(0.7, 0, 4.4)
/** No further than this is a step back, and not a walk. */
const STEP = 0.9
const SHOULDERS = 0.3

/** The turn about y that faces from one place to another. */
export const bearing = (from: Vector3, to: Vector3): number => Math.atan2(to.x - from.x, to.z - from.z)

/** The shorter turn from one bearing to another. */
export const turnBetween = (from: number, to: number): number =>
  MathUtils.euclideanModulo(to - from + Math.PI, 2 * Math.PI) - Math.PI

/** The way between somebody's place of work and where they stand clear. Along it, 0 is at work and 1 is clear. */
export class Route {
  readonly atWork: Vector3
  readonly clear: Vector3
  readonly length: number
  readonly isWalk: boolean

  constructor({ at, clearAt }: PartOf<'person'>) {
    this.atWork = new Vector3(...at)
    this.clear = new Vector3(...clearAt)
    this.length = this.atWork.distanceTo(this.clear)
    this.isWalk = this.length > STEP
  }

  static shareOf(position: Position | undefined): number {
    return position === 'in-zone' ? 0 : position === 'approaching' ? 0.55 : 1
  }

  /** A walk swings out from the wall, round whatever stands along it. */
  pointAt(share: number): Vector3 {
    const point = this.atWork.clone().lerp(this.clear, share)
    return point.setZ(point.z + (this.isWalk ? swell(share) * Math.min(0.5, this.length * 0.14) : 0))
  }

  get idleBearing(): number {
    return bearing(this.clear, TRAINEE)
  }

  /** One view takes in both ends of a step. After a walk, the camera follows. */
  framing(position: Position | undefined): Framing {
    const centre = this.pointAt(this.isWalk ? Route.shareOf(position) : 0.3).setY(1.32)
    return { centre, from: [MathUtils.clamp(TRAINEE.x - centre.x, -0.9, 0.9), 0.26, 2.3], size: [1.45, 1.2] }
  }
}

/** The step to one side, in metres, that takes somebody out of a close view. It is no step if they are not in it. */
export function stepAside(spot: Vector3, { centre, from, size }: Framing): Vector3 {
  const back = new Vector3(from[0], 0, from[2])
  const reach = back.length()
  back.normalize()
  const off = spot.clone().sub(centre).setY(0)
  const depth = off.dot(back)
  const across = new Vector3(back.z, 0, -back.x)
  const aside = off.dot(across)
  const needed = SHOULDERS + Math.min(0.55, size[0] * 0.42) * Math.max(0, 1 - depth / reach)
  const inTheWay = depth > 0.1 && depth < reach + SHOULDERS && Math.abs(aside) < needed
  return across.multiplyScalar(inTheWay ? (aside < 0 ? -needed : needed) - aside : 0)
}
