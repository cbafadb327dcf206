import { feedersOf, type Layout, ofKind, type Part, type PlacedPart } from '@lockstep/step-engine'
import { Box3, Vector3 } from 'three'
import { viewKeyOf } from '../../run/views.ts'
import { type Framing, near } from './rig.ts'

/** How far a station's box reaches past its outermost controls, in millimetres. The title takes the top. */
export const BORDER = { side: 100, top: 111, bottom: 56 } as const
/** The widest and tallest view, in metres, in which a station is still large enough to work. */
const WORKABLE = { width: 1.7, height: 1.1, depth: 0.9 } as const

function goesInStation(part: Part): part is PlacedPart {
  if (part.kind === 'control') return part.model !== 'photo-eye' && part.model !== 'override'
  return 'model' in part && (part.model === 'raise-key' || part.model === 'lamp')
}

/** Boxes of their own would touch. */
function areNeighbours({ at: a }: PlacedPart, { at: b }: PlacedPart): boolean {
  return Math.abs(a[0] - b[0]) < 0.21 && Math.abs(a[1] - b[1]) < 0.21 && Math.abs(a[2] - b[2]) < 0.06
}

/** Everything that shares a box with this part, from the top down. */
export function stationOf({ parts }: Pick<Layout, 'parts'>, part: PlacedPart): PlacedPart[] {
  if (!goesInStation(part)) return [part]
  const mounted = parts.filter(goesInStation)
  const members = new Set([part])
  for (const member of members) for (const other of mounted) if (areNeighbours(member, other)) members.add(other)
  return [...members].sort(({ at: a }, { at: b }) => b[1] - a[1] || a[0] - b[0])
}

export function extentOf(members: readonly PlacedPart[]): Box3 {
  const { side, top, bottom } = BORDER
  return new Box3().setFromPoints(members.flatMap(({ at }) => [near(at, -side, -bottom), near(at, side, top)]))
}

/** Whether something higher in the same column already has a post, which this can share. */
export function sharesPost({ parts }: Pick<Layout, 'parts'>, { at: [x, y, z] }: PlacedPart): boolean {
  const posted = [
    ...parts.filter(goesInStation),
    ...ofKind(parts, 'control').filter(({ model }) => model === 'override'),
  ]
  return posted.some(({ at }) => at[1] > y && Math.abs(at[0] - x) < 0.04 && Math.abs(at[2] - z) < 0.02)
}

/** Where to watch for what a control moves. */
function placesMoved(parts: readonly Part[], part: PlacedPart): Vector3[] {
  const moved: Part[] =
    part.kind === 'control'
      ? ofKind(parts, 'zone').filter((zone) => zone.model !== 'terminals' && feedersOf(zone).includes(part.commands))
      : parts.filter(({ id }) => part.kind === 'lift' && id === part.lifts)
  return moved.flatMap((one) => ('at' in one ? near(one.at) : []))
}

/** The controls, together with what they move if that is near enough, so that a try-start can be watched. */
export function stationFraming(layout: Pick<Layout, 'parts'>, part: PlacedPart): Framing {
  const together = layout.parts.filter((one): one is PlacedPart => 'at' in one && viewKeyOf(one) === viewKeyOf(part))
  const worked = together.filter((one) => one === part || (one.kind !== 'actuator' && one.kind !== 'load'))
  const controls = new Box3().setFromPoints(worked.flatMap((one) => stationOf(layout, one)).map(({ at }) => near(at)))
  const views = worked
    .flatMap((one) => placesMoved(layout.parts, one))
    .map((place) => controls.clone().expandByPoint(place))
  const sizeOf = (box: Box3): Vector3 => box.getSize(new Vector3()).add(new Vector3(0.36, 0.36, 0))
  const watched = views.find((box) => {
    const { x, y, z } = sizeOf(box)
    return x <= WORKABLE.width && y <= WORKABLE.height && z <= WORKABLE.depth
  })
  const { x, y, z } = sizeOf(watched ?? controls)
  const centre = (watched ?? controls).getCenter(new Vector3())
  if (watched) {
    const away = Math.max(1.35, z / 2 + x)
    // Whatever stands in front of the centre looks larger, and so needs more room.
    const room = away / (away - z / 2)
    return { centre, from: [0.3, 0.22, away], size: [x * room, Math.max(y * room, 0.56)] }
  }
  const back = z / 2 + 0.45 + Math.max(x, y) * 0.6
  return {
    centre: centre.setY(centre.y + 0.025),
    from: [0.1, Math.max(0.04, (1.55 - centre.y) * 0.4), back],
    size: [x, y],
  }
}
