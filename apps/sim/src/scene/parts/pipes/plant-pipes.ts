import type { Layout, Pipe } from '@lockstep/step-engine'
import { MathUtils, Vector3 } from 'three'
import { INK } from '../../artwork/pen.ts'
import { pipeMarker } from '../../artwork/signs.ts'
import { type Finish, GALVANISED, metal, paint, STEEL } from '../../modelling/finishes.ts'
import type { Modeller } from '../../modelling/modeller.ts'
import { mm, type Site } from '../rig.ts'
import { aimed, bentRun, collar, flange } from './fittings.ts'
import { cornersOf, heading, nearestOn, RADIUS } from './route.ts'

export const PROCESS_PIPE = metal('#b4bac0', 0.62, 0.35, 0.85)
export const CONDUIT = paint('#7d858b', 0.2)
const BRIGHT_TUBE = metal('#cfd4d8', 0.2, 0.15)
const WELD = metal('#8f8a80', 0.9, 0.9, 0.8)

const MARKER_LENGTH = 380
/** A straight longer than this has a flanged joint in it. */
const SPOOL_LENGTH = 1700

interface Style {
  finish: Finish
  bend: number
  /** What a free end is fitted with. It is modelled about y, with the pipe below the origin. */
  end(m: Modeller): void
  /** Where it branches from another run, at the origin. The branch lies below. */
  branch(m: Modeller, mainRadius: number): void
}

const tubeNut = (m: Modeller, y: number): void => m.hex(28, 20, STEEL, { at: [0, y, 0], fine: true })

const STYLES = {
  process: {
    finish: PROCESS_PIPE,
    bend: 80,
    end: (m) => flange(m, RADIUS.process, PROCESS_PIPE, {}),
    branch: (m, main) => m.cylinder(32, 7, WELD, { at: [0, -main - 16, 0], sides: 16, bevel: 2 }),
  },
  conduit: {
    finish: CONDUIT,
    bend: 70,
    end(m) {
      m.hex(30, 8, GALVANISED, { at: [0, -4, 0] })
      m.cylinder(13.5, 26, GALVANISED, { at: [0, -20, 0], bevel: 2 })
    },
    branch: (m) => m.box([62, 62, 34], CONDUIT, { bevel: 9 }),
  },
  hydraulic: {
    finish: BRIGHT_TUBE,
    bend: 45,
    end: (m) => tubeNut(m, -10),
    branch(m, main) {
      m.box([30, 30, 30], STEEL)
      tubeNut(m, -main - 16)
    },
  },
} satisfies Partial<Record<Pipe['style'], Style>>

/** Whether a run that ends here goes into something that hides its end: the wall, the floor or a part. */
function isBuried({ parts }: Layout, end: Vector3): boolean {
  return (
    end.y < 5 || end.z < 5 || parts.some((part) => 'at' in part && end.distanceTo(new Vector3(...mm(part.at))) < 10)
  )
}

/** On the longest straight, where there is room. The arrow points the way that the run is listed. */
function marker(m: Modeller, straights: [Vector3, Vector3][], words: string): void {
  const seen = straights.filter(([a, b]) => Math.abs(heading(a, b).z) < 0.1 && a.distanceTo(b) > MARKER_LENGTH + 160)
  const [start, end] = seen.sort(([a, b], [c, d]) => c.distanceTo(d) - a.distanceTo(b))[0] ?? []
  if (!start || !end) return
  const along = heading(start, end)
  const backwards = along.x < -0.1
  const art = pipeMarker(words)
  const turned: typeof art = {
    ...art,
    key: `${art.key} backwards`,
    draw(pen) {
      pen.text(words, 315, 31, 42, { colour: INK.blue, within: 460 })
      pen.line('M70 32H18m20-19L18 32l20 19', INK.blue, 9)
    },
  }
  const slope = MathUtils.radToDeg(Math.atan2(along.y, along.x)) + (backwards ? 180 : 0)
  const at = start.clone().lerp(end, start.distanceTo(end) > SPOOL_LENGTH ? 0.3 : 0.5)
  m.print(backwards ? turned : art, MARKER_LENGTH, {
    at: at.toArray(),
    turn: [0, 0, slope],
    wrap: ['x', RADIUS.process + 1],
  })
}

function welds(m: Modeller, straights: [Vector3, Vector3][]): void {
  for (const [i, [start, end]] of straights.entries()) {
    const along = heading(start, end)
    if (i > 0) collar(m, start, along, RADIUS.process + 1.5, 6, WELD)
    if (i < straights.length - 1) collar(m, end, along, RADIUS.process + 1.5, 6, WELD)
    if (start.distanceTo(end) < SPOOL_LENGTH) continue
    const joint = start.clone().lerp(end, 0.62)
    for (const facing of [along, along.clone().negate()]) flange(m, RADIUS.process, PROCESS_PIPE, aimed(joint, facing))
  }
}

/** Welded pipe, conduit or hydraulic tube, with the right fitting at each end. */
export function plantPipe({ m, layout }: Site, pipe: Pipe, style: keyof typeof STYLES): void {
  const { finish, bend, end, branch } = STYLES[style]
  const corners = cornersOf(pipe)
  const straights = bentRun(m, corners, RADIUS[style], bend, finish)
  const others = layout.pipework.filter((one) => one !== pipe && one.style !== 'hose')
  for (const [tip, inner] of [corners, corners.toReversed()]) {
    if (!tip || !inner || isBuried(layout, tip)) continue
    const place = aimed(tip, heading(inner, tip))
    const main = nearestOn(others, tip)
    const tees = main && main.distance < 2 && Math.abs(main.along.dot(heading(inner, tip))) < 0.9
    m.group(place, () => (tees ? branch(m, RADIUS[main.pipe.style]) : end(m)))
  }
  if (style !== 'process') return
  welds(m, straights)
  const words = layout.words.parts[pipe.carries]?.plate
  if (words) marker(m, straights, words)
}
