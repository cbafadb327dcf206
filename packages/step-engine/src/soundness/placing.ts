import { isChoosable } from '../scenario/models.ts'
import type { PlacedPart, Point } from '../scenario/parts.ts'
import type { Problem } from '../scenario/problems.ts'
import { ROOM } from '../scenario/room.ts'
import type { Scenario, Shape } from '../scenario/schema.ts'

/** As high as a standing hand goes, and as high as a dial can be read. */
const ARM_METRES = 2.3
const SIGHT_METRES = 3
/** The overview is seen from further out than this. */
const FRONT_METRES = 3.5
/** Any closer, and a finger cannot tell two parts apart. */
const APART_METRES = 0.03
/** A part may be let this far into whatever it is mounted on. */
const SUNK_METRES = 0.05

const HANDLED: readonly PlacedPart['kind'][] = [
  'isolator',
  'release',
  'control',
  'support',
  'lift',
  'test-point',
  'box',
]

function outOfRoom([x, y, z]: Point, highest: number): string | undefined {
  if (x < ROOM.left || x > ROOM.right) return `is outside the room; keep x between ${ROOM.left} and ${ROOM.right}`
  if (z < 0) return 'is behind the wall; make z 0 or more'
  if (z > FRONT_METRES) return `is behind the trainee; make z ${FRONT_METRES} or less`
  if (y < 0) return 'is under the floor; make y 0 or more'
  return y > highest ? `is too high to reach; make y ${highest} or less` : undefined
}

/** Whether a solid shape stands between a point and someone who faces it. */
function hides({ shape, at, size }: Shape, [x, y, z]: Point): boolean {
  if (shape === 'frame' || shape === 'shaft') return false
  const [across, up] = [((x - at[0]) * 2) / size[0], ((y - at[1]) * 2) / size[1]]
  if (Math.abs(across) >= 1 || Math.abs(up) >= 1) return false
  const bulge = shape === 'box' || shape === 'cabinet' ? 1 : Math.sqrt(1 - across * across)
  return z + SUNK_METRES < at[2] + (size[2] / 2) * bulge
}

const shareAJob = (a: PlacedPart, b: PlacedPart): boolean =>
  !('jobs' in a && a.jobs && 'jobs' in b && b.jobs) || a.jobs.some((job) => b.jobs?.includes(job))

/** People take turns at the work, so it is where they wait that has to be their own. */
const spotOf = (part: PlacedPart): Point => ('clearAt' in part ? part.clearAt : part.at)

function clashes(a: PlacedPart, b: PlacedPart): boolean {
  // A guard is on top of its zone until it comes off, and a drive has its door.
  const layered = [a, b].some(({ kind }) => kind === 'guard') && a.kind !== b.kind
  const [here, there] = [spotOf(a), spotOf(b)]
  return !layered && shareAJob(a, b) && here.every((metres, i) => Math.abs(metres - (there[i] ?? 0)) < APART_METRES)
}

/** Every part that a trainee may need has to be in the room, within reach, in sight and on a spot of its own. */
export function* placingProblems({ parts, structure = [] }: Scenario): Generator<Problem> {
  const placed: PlacedPart[] = []
  for (const [i, part] of parts.entries()) {
    if (!('at' in part) || !isChoosable(part)) continue
    const highest = HANDLED.includes(part.kind) ? ARM_METRES : SIGHT_METRES
    const cover = part.kind === 'person' ? -1 : structure.findIndex((shape) => hides(shape, part.at))
    const twin = placed.find((other) => clashes(part, other))
    const trouble =
      outOfRoom(part.at, highest) ??
      (cover >= 0 ? `is hidden by structure[${cover}]; bring it to the front, or move that shape` : undefined) ??
      (twin && `is on the same spot as ${twin.id}; move one of them`)
    if (trouble) yield { path: ['parts', i, 'at'], message: `${part.id} ${trouble}` }
    const [field, other] =
      'clearAt' in part ? ['clearAt', part.clearAt] : 'parkAt' in part ? ['parkAt', part.parkAt] : []
    const astray = other && outOfRoom(other, highest)
    if (astray && field) yield { path: ['parts', i, field], message: `${part.id} ${astray}` }
    placed.push(part)
  }
}
