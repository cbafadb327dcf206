import { Euler, MathUtils, QuadraticBezierCurve3, Quaternion, Vector3 } from 'three'
import { type Finish, RUBBER, STEEL } from '../../modelling/finishes.ts'
import type { Modeller, Place } from '../../modelling/modeller.ts'
import { steps } from '../../modelling/shapes.ts'

/** The place that lays a shape, modelled about y, along `direction`. */
export function aimed(at: Vector3, direction: Vector3): Place {
  const { x, y, z } = new Euler().setFromQuaternion(
    new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), direction),
    'YXZ',
  )
  return { at: at.toArray(), turn: [MathUtils.radToDeg(x), MathUtils.radToDeg(y), MathUtils.radToDeg(z)] }
}

/** A short sleeve round a pipe that runs along `direction`. */
export function collar(
  m: Modeller,
  at: Vector3,
  direction: Vector3,
  radius: number,
  length: number,
  finish: Finish,
): void {
  m.cylinder(radius, length, finish, { ...aimed(at, direction), sides: 16, bevel: radius * 0.08 })
}

/** Nuts spaced round a circle about y, with none at the very front. */
export function boltCircle(m: Modeller, count: number, radius: number, flats: number, height: number, y = 0): void {
  for (let i = 0; i < count; i++) {
    const angle = ((i + 0.5) / count) * 2 * Math.PI
    m.hex(flats, height, STEEL, { at: [radius * Math.sin(angle), y, radius * Math.cos(angle)] })
  }
}

/** A weld-neck flange on a pipe of this radius. Its face is at the origin, and looks along y. */
export function flange(m: Modeller, radius: number, finish: Finish, place: Place): void {
  m.group({ ...place, scale: radius / 30 }, () => {
    m.lathe('30,-40 33,-34 39,-17 66,-17 68,-15 68,-3 66,-1 0,-1', finish, { sides: 20 })
    m.cylinder(52, 3, RUBBER)
    boltCircle(m, 4, 53, 17, 11, -22)
  })
}

/** One length with a swept bend at each corner. Gives the two ends of each straight. */
export function bentRun(
  m: Modeller,
  corners: readonly Vector3[],
  radius: number,
  bend: number,
  finish: Finish,
): [Vector3, Vector3][] {
  const straights = corners.slice(1).map((end, i): [Vector3, Vector3] => {
    const start = corners[i] ?? end
    const share = Math.min(0.49, bend / start.distanceTo(end))
    return [start.clone().lerp(end, i > 0 ? share : 0), end.clone().lerp(start, i < corners.length - 2 ? share : 0)]
  })
  const path = straights.flatMap(([start, end], i) => {
    const [corner, next] = [corners[i + 1], straights[i + 1]?.[0]]
    return [
      ...steps(Math.max(1, Math.ceil(start.distanceTo(end) / 160)), (s) => start.clone().lerp(end, s)),
      ...(corner && next ? new QuadraticBezierCurve3(end, corner, next).getPoints(6).slice(1, -1) : []),
    ]
  })
  m.rod(path, radius, finish, radius > 20 ? 16 : 8)
  return straights
}
