import { type Layout, ofKind, type Point } from '@lockstep/step-engine'
import { Box3, Vector3 } from 'three'
import type { Vec3 } from '../modelling/piece.ts'
import { ROOM } from './plan.ts'

/** Where the room's own things go, round one scenario. Lengths are in metres, and null is left out. */
export interface Fit {
  /** The far wall, which is behind the trainee. */
  front: number
  lamps: { xs: number[]; y: number; z: number }
  sprinkler: { y: number; z: number } | null
  protectionSign: Vec3 | null
  firstAid: Vec3 | null
  extinguisher: Vec3 | null
  /** The painted line round the machine. */
  bay: { left: number; right: number; front: number }
  /** Whether something of this size could stand on the floor here. */
  hasRoom(at: Vec3, size: Vec3): boolean
}

const LAMP_XS = [-0.62, 0.93, 2.48]
const LAMP_Z = 0.55
const OVERHEAD = [0, 0.3, 0.6, 0.9, 1.2]
/** From the stanchion to the corner, a hand's width at a time. */
const ALONG_WALL = Array.from({ length: 51 }, (_, i) => ROOM.bayEdge + 0.35 + i * 0.1)

export const boxAt = (centre: Vec3, size: Vec3): Box3 =>
  new Box3().setFromCenterAndSize(new Vector3(...centre), new Vector3(...size))
const standing = ([x, , z]: Point, [width, height, depth]: Vec3): Box3 =>
  boxAt([x, height / 2, z], [width, height, depth])

/** `solids` are the shapes of everything that the scenario has put in the room, and `standsAt` is the trainee's z. */
export function fitRoom({ parts }: Pick<Layout, 'parts'>, solids: readonly Box3[], standsAt: number): Fit {
  const taken = [
    ...solids,
    ...parts.flatMap((part) => ('at' in part && part.kind !== 'person' ? [boxAt(part.at, [0.1, 0.1, 0.1])] : [])),
    // An equipment tag needs bare wall behind it, to be read.
    ...parts.flatMap((part) =>
      'plate' in part && part.plate ? [boxAt([part.plate[0], part.plate[1], 0.1], [0.3, 0.1, 0.1])] : [],
    ),
    ...ofKind(parts, 'guard').map(({ parkAt }) => boxAt(parkAt, [0.6, 0.5, 0.3])),
    ...ofKind(parts, 'person').flatMap(({ at, clearAt }) =>
      [at, clearAt].map((spot) => standing(spot, [0.6, 1.85, 0.6])),
    ),
  ]
  const isFree = (box: Box3): boolean => !taken.some((one) => one.intersectsBox(box))

  /** The free place on the wall nearest to its usual one. `clear` is the space that it needs, in front too. */
  const hang = (usual: number, heights: number[], clear: Vec3): Vec3 | null => {
    const xs = [usual, ...ALONG_WALL].sort((a, b) => Math.abs(a - usual) - Math.abs(b - usual))
    for (const y of heights) {
      for (const x of xs) {
        const box = boxAt([x, y, clear[2] / 2], clear)
        if (box.max.x > ROOM.right || !isFree(box)) continue
        taken.push(box)
        return [x, y, 0]
      }
    }
    return null
  }

  const lampsAt = (rise: number): Fit['lamps'] => ({
    xs: LAMP_XS.filter((x) => isFree(boxAt([x, 3.52 + rise, LAMP_Z + 0.3], [1.1, 2, 0.9]))),
    y: 2.62 + rise,
    z: LAMP_Z,
  })
  const onFloor = solids.reduce((all, box) => (box.min.y < 0.1 ? all.union(box) : all), new Box3())
  return {
    front: Math.max(ROOM.front, standsAt + 1.2),
    lamps: OVERHEAD.map(lampsAt).reduce((best, next) => (next.xs.length > best.xs.length ? next : best)),
    sprinkler:
      [0.13, 0.3]
        .flatMap((z) => OVERHEAD.map((rise) => ({ y: 2.58 + rise, z })))
        .find(({ y, z }) => isFree(boxAt([0, y, z], [20, 0.1, 0.06]))) ?? null,
    extinguisher: hang(3.05, [0.52], [0.7, 1.04, 0.9]),
    firstAid: hang(3.15, [1.66, 1.3], [0.46, 0.36, 0.9]),
    protectionSign: hang(0.15, [1.85, 2.25], [0.34, 0.32, 0.5]),
    bay: {
      left: Math.min(-1.2, onFloor.min.x - 0.15),
      right: Math.min(ROOM.right, Math.max(2.1, onFloor.max.x + 0.15)),
      front: Math.max(1.42, onFloor.max.z + 0.3),
    },
    hasRoom: (at, size) => isFree(standing([...at], size)),
  }
}
