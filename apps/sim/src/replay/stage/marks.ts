import { MathUtils, Vector3 } from 'three'
import type { Spot } from '../../hands/seats.ts'
import { letGoPoint } from '../../scene/parts/hanging.ts'
import type { CameraRig } from '../../scene/view/camera-rig.ts'
import type { Ghost } from '../../scene/view/ghost.ts'
import { extentOf } from '../../scene/view/outlines.ts'
import type { Workshop } from '../../scene/workshop.ts'
import type { Aim } from '../aim.ts'
import { partOf } from '../laid-over.ts'
import type { Try } from '../story.ts'
import { spread } from './spread.ts'

/** What is drawn over the picture, in its pixels. It costs the scene no redrawing. */
export interface Marks {
  pointer: (Spot & { pressed: boolean }) | null
  /** Each attempt's line runs from what it swung about, if anything, through where it got to, to its number. */
  tries: { number: number; hit: boolean; from: Spot; at: Spot; label: Spot }[]
  /** The points of a line that marks a threshold. */
  limits: string[]
}

export const NO_MARKS: Marks = { pointer: null, tries: [], limits: [] }

/** How far along a padlock its line goes, in metres. */
const SWING = 0.12
const RING_POINTS = 32

export function spotOf(rig: CameraRig, point: Vector3): Spot | null {
  const at = rig.toScreen(point)
  return at && { x: Math.round(at.x), y: Math.round(at.y) }
}

const swung = (pivot: Vector3, degrees: number, length: number): Vector3 =>
  new Vector3(0, -length, 0).applyAxisAngle(new Vector3(0, 0, -1), MathUtils.degToRad(degrees)).add(pivot)

function reachOf(workshop: Workshop, made: Try, ghost: Ghost | undefined): [Vector3, Vector3] {
  const placing = made.aim?.ghost.placing
  if (placing) {
    const point = letGoPoint(workshop, placing)
    return [point, made.aim?.of === 'tilt' ? swung(point, placing.tilt, SWING) : point]
  }
  const part = partOf(made) ?? ''
  const middle = (ghost?.bounds ?? extentOf(workshop, part)).getCenter(new Vector3())
  const pivot = (ghost?.bounds && workshop.rigs.get(part)?.handle?.pivot?.()) || middle
  return [pivot, pivot.clone().lerp(middle, 2)]
}

function limitOf(workshop: Workshop, { of, ghost: { placing }, measure: { threshold } }: Aim): Vector3[] {
  if (!placing) return []
  if (of === 'tilt') {
    const pivot = letGoPoint(workshop, placing)
    return [swung(pivot, -threshold, SWING), pivot, swung(pivot, threshold, SWING)]
  }
  const hole = letGoPoint(workshop, { ...placing, x: 0, y: 0 })
  return Array.from({ length: RING_POINTS + 1 }, (_, i) => swung(hole, (360 * i) / RING_POINTS, threshold / 1000))
}

interface Laid {
  tries: readonly Try[]
  /** One for each try. */
  ghosts: readonly Ghost[]
  withLimits: boolean
  /** Pixels between numbers. */
  gap: number
}

export function marksOfTries(
  workshop: Workshop,
  rig: CameraRig,
  { tries, ghosts, withLimits, gap }: Laid,
): Omit<Marks, 'pointer'> {
  const placed = tries.flatMap((made, i) => {
    const [from, at] = reachOf(workshop, made, ghosts[i]).map((point) => spotOf(rig, point))
    return from && at ? { number: made.number, hit: !made.failure, from, at } : []
  })
  // The spots themselves are taken first, so that no number hides one.
  const spots = placed.map(({ at }) => at)
  const labels = spread(spots, gap, spots)
  const aims = new Map(tries.flatMap(({ aim }) => (aim && withLimits ? [[aim.of, aim] as const] : [])))
  const lineOf = (aim: Aim): string =>
    limitOf(workshop, aim)
      .flatMap(
        (point) =>
          rig
            .toScreen(point)
            ?.toArray()
            .map((px) => px.toFixed(1)) ?? [],
      )
      .join(' ')
  return {
    tries: placed.map((mark, i) => ({ ...mark, label: labels[i] ?? mark.at })),
    limits: [...aims.values()].map(lineOf).filter(Boolean),
  }
}
