import type { Pipe } from '@lockstep/step-engine'
import { Line3, Vector3 } from 'three'
import { mm } from '../rig.ts'

export const RADIUS: Record<Pipe['style'], number> = {
  header: 32,
  steel: 16.7,
  hose: 9.5,
  process: 30,
  conduit: 11,
  hydraulic: 10,
}

/** In millimetres, with any point that repeats the last left out. */
export function cornersOf({ points }: Pipe): Vector3[] {
  return points.map((point) => new Vector3(...mm(point))).filter((one, i, all) => !all[i - 1]?.equals(one))
}

export const heading = (from: Vector3, to: Vector3): Vector3 => to.clone().sub(from).normalize()

export interface OnPipe {
  pipe: Pipe
  at: Vector3
  along: Vector3
  distance: number
}

/** The nearest place on the centre line of any of these runs. */
export function nearestOn(pipes: readonly Pipe[], point: Vector3): OnPipe | undefined {
  const places = pipes.flatMap((pipe) =>
    cornersOf(pipe).flatMap((end, i, corners) => {
      const start = corners[i - 1]
      if (!start) return []
      const at = new Line3(start, end).closestPointToPoint(point, true, new Vector3())
      return [{ pipe, at, along: heading(start, end), distance: at.distanceTo(point) }]
    }),
  )
  return places.sort((a, b) => a.distance - b.distance)[0]
}
