import { isChoosable, type Layout, ofKind } from '@lockstep/step-engine'
import { Box2, Box3, MathUtils, Vector2, Vector3 } from 'three'
import type { Framing } from '../parts/rig.ts'
import { ROOM } from '../room/plan.ts'

const EYE_HEIGHT = 1.62
const UP = new Vector3(0, 1, 0)
/** How far from the wall the trainee may stand. The room is made deep enough to suit. */
const STANDING = { nearest: 4.4, furthest: 8.5 }
/** Across and down, as slopes: the most that is taken in to each side of straight ahead without stepping back. */
const EASY_VIEW = { across: 0.56, down: 0.46 }
const PERSON = { halfWidth: 0.28, waist: 0.95, height: 1.85 }
/** Metres left round a part, or round the machine, at the edge of the picture. */
const SPARE = 0.14
/** The kit lies across the foot of the picture, so this much is left below every part. */
const ABOVE_KIT = 0.45
/** And this much above, for the notices. */
const BELOW_NOTICES = 0.45

interface Sights {
  parts: Vector3[]
  /** Every spot where somebody may stand. */
  people: Vector3[]
}

/** Where points fall on the upright plane through a framing's centre, in metres from it. */
function seenFrom({ centre, from }: Framing, points: readonly Vector3[]): Box2 {
  const eye = centre.clone().add(new Vector3(...from))
  const reach = Math.hypot(from[0], from[2])
  const ahead = new Vector3(-from[0], 0, -from[2]).normalize()
  const right = ahead.clone().cross(UP)
  return new Box2().setFromPoints(
    points.map((point) => {
      const off = point.clone().sub(eye)
      const scale = reach / Math.max(1, off.dot(ahead))
      return new Vector2(off.dot(right) * scale, off.y * scale + from[1])
    }),
  )
}

/** How many times a part is behind somebody, from here. */
function hiddenFrom(eye: Vector3, { parts, people }: Sights): number {
  const hides = (person: Vector3, part: Vector3): boolean => {
    const share = (eye.z - person.z) / (eye.z - part.z)
    const passes = eye.clone().lerp(part, share)
    return share > 0 && share < 1 && Math.abs(passes.x - person.x) < PERSON.halfWidth && passes.y < PERSON.height
  }
  return parts.filter((part) => people.some((person) => hides(person, part))).length
}

/** Stands back, a step to one side if people are in the way, and takes all of these points in. */
function standBack(points: readonly Vector3[], sights: Sights): Framing {
  const middle = new Box3().setFromPoints([...points]).getCenter(new Vector3())
  const needed = ({ x, y, z }: Vector3): number =>
    z + Math.max(Math.abs(x - middle.x) / EASY_VIEW.across, Math.abs(y - EYE_HEIGHT) / EASY_VIEW.down)
  const z = Math.min(
    STANDING.furthest,
    points.reduce((most, point) => Math.max(most, needed(point)), STANDING.nearest),
  )
  const [eye = middle] = [0.4, 0, 0.8, -0.4, 1.2, -0.8]
    .map((aside) => new Vector3(MathUtils.clamp(middle.x + aside, ROOM.left + 1, ROOM.right - 1), EYE_HEIGHT, z))
    .sort((a, b) => hiddenFrom(a, sights) - hiddenFrom(b, sights))
  // Faces midway between the bearings of the two ends.
  const bearings = new Box2().setFromPoints(
    points.map((point) => new Vector2(Math.atan2(point.x - eye.x, Math.max(1, z - point.z)))),
  )
  const centre = new Vector3(eye.x + Math.tan(bearings.getCenter(new Vector2()).x) * (z - 1), EYE_HEIGHT, 1)
  const framing = (): Framing => ({ centre, from: eye.clone().sub(centre).toArray(), size: [1, 1], level: true })
  centre.y += seenFrom(framing(), points).getCenter(new Vector2()).y
  const { min, max } = seenFrom(framing(), points).expandByScalar(SPARE)
  return { ...framing(), size: [2 * Math.max(-min.x, max.x), 2 * Math.max(-min.y, max.y)] }
}

/** From where someone would stand to see every part at once. `solids` are the shapes of the machine's body. */
export function overviewOf({ parts }: Pick<Layout, 'parts'>, solids: readonly Box3[]): Framing {
  const sights: Sights = {
    parts: parts.flatMap((part) =>
      'at' in part && part.kind !== 'person' && isChoosable(part) ? [new Vector3(...part.at)] : [],
    ),
    people: ofKind(parts, 'person').flatMap(({ at, clearAt }) => [new Vector3(...at), new Vector3(...clearAt)]),
  }
  const body = solids.flatMap(({ min, max }) => [min.clone().setZ(max.z), max])
  const heads = sights.people.flatMap((spot) =>
    [PERSON.waist, PERSON.height].flatMap((y) =>
      [-1, 1].map((side) => new Vector3(spot.x + side * PERSON.halfWidth * 0.6, y, spot.z)),
    ),
  )
  const shifted = (up: number): Vector3[] => sights.parts.map((part) => part.clone().setY(part.y + up))
  const parted = [...sights.parts, ...shifted(-ABOVE_KIT)]

  // A machine at bench height is seen from close by, and its feet may go out of the picture.
  const span = new Box3().setFromPoints([...sights.parts, ...sights.people])
  const centre = span.getCenter(new Vector3()).setY(1.38).setZ(0.45)
  const size = new Vector2(span.max.x - span.min.x + 0.6, 2.3)
  const close: Framing = { centre, from: [0.55, EYE_HEIGHT - centre.y, 3.95], size: [size.x, size.y], level: true }
  const seen = seenFrom(close, [...parted, ...heads, ...body.filter(({ y }) => y > PERSON.waist)])
  const fits = new Box2().setFromCenterAndSize(new Vector2(), size).containsBox(seen)
  if (fits && hiddenFrom(centre.clone().add(new Vector3(...close.from)), sights) === 0) return close
  return standBack([...parted, ...shifted(BELOW_NOTICES), ...heads, ...body], sights)
}
