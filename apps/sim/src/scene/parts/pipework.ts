import type { Pipe } from '@lockstep/step-engine'
import { CatmullRomCurve3, QuadraticBezierCurve3, Vector3 } from 'three'
import { pipeMarker } from '../artwork/signs.ts'
import { AIR_BLUE, type Finish, GALVANISED, IRON, RUBBER, STEEL } from '../modelling/finishes.ts'
import { ALONG_X, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { steps } from '../modelling/shapes.ts'
import { equipmentTags, markingOf } from './equipment-tags.ts'
import { clips } from './pipes/clips.ts'
import { collar } from './pipes/fittings.ts'
import { plantPipe } from './pipes/plant-pipes.ts'
import { RADIUS } from './pipes/route.ts'
import { mm, type Site } from './rig.ts'
import { structure } from './structure.ts'

/** Straight lengths with a banded elbow at each corner. */
export function pipeRun(m: Modeller, corners: readonly Vec3[], radius: number, finish: Finish): void {
  const points = corners.map((corner) => new Vector3(...corner))
  let from = points[0]
  for (const [i, corner] of points.entries()) {
    if (i === 0 || !from) continue
    const start = from
    const back = start.clone().sub(corner).normalize()
    const ahead = points[i + 1]?.clone().sub(corner).normalize()
    const end = ahead ? corner.clone().addScaledVector(back, radius * 2) : corner
    m.rod(
      steps(Math.ceil(start.distanceTo(end) / (radius * 6)), (s) => start.clone().lerp(end, s)),
      radius,
      finish,
      16,
    )
    if (!ahead) continue
    from = corner.clone().addScaledVector(ahead, radius * 2)
    m.rod(new QuadraticBezierCurve3(end, corner, from).getPoints(6), radius * 1.24, IRON, 14)
    collar(m, end, back, radius * 1.42, radius * 0.7, IRON)
    collar(m, from, ahead, radius * 1.42, radius * 0.7, IRON)
  }
}

function header(m: Modeller, pipe: Pipe, marking: string): void {
  pipeRun(m, pipe.points.map(mm), RADIUS.header, AIR_BLUE)
  for (const [i, [x, y, z]] of pipe.clips.map(mm).entries()) {
    m.cylinder(37, 25, STEEL, { at: [x, y, z], turn: ALONG_X })
    m.box([35, 35, z + 50], GALVANISED, { at: [x, y - 54, z / 2 + 25], bevel: 2, cut: 200 })
    m.block([50, 160, 8], GALVANISED, [x, y - 80, 4])
    if (i % 2 === 1 && x < 1000)
      m.print(pipeMarker(marking), 480, { at: [x + 600, y, z], turn: [12, 0, 0], wrap: ['x', RADIUS.header + 1] })
    if (i % 3 !== 0) continue
    for (const side of BOTH_SIDES)
      m.cylinder(60, 18, AIR_BLUE, { at: [x + 330 + side * 11, y, z], turn: ALONG_X, sides: 14, bevel: 3 })
    for (const up of BOTH_SIDES)
      for (const out of BOTH_SIDES) m.hex(13, 60, STEEL, { at: [x + 330, y + up * 33, z + out * 33], turn: ALONG_X })
  }
}

/** Where a run starts part-way along another, it gets a tee. */
function tee(m: Modeller, pipe: Pipe, all: Pipe[]): void {
  const [start, next] = pipe.points.map((point) => new Vector3(...mm(point)))
  if (!start || !next) return
  for (const other of all.filter((one) => one !== pipe)) {
    const points = other.points.map((point) => new Vector3(...mm(point)))
    for (const [i, b] of points.entries()) {
      const a = points[i - 1]
      if (!a || a.distanceTo(start) + start.distanceTo(b) - a.distanceTo(b) > 0.01) continue
      const [radius, finish] = [RADIUS[other.style], other.style === 'header' ? AIR_BLUE : IRON]
      const branch = next.clone().sub(start).normalize()
      // A branch from welded pipe has a boss and no tee.
      if (other.style !== 'process')
        collar(m, start, b.clone().sub(a).normalize(), radius * 1.32, radius * 2 + 42, finish)
      collar(m, start.clone().addScaledVector(branch, radius + 8), branch, RADIUS.steel * 1.36, 34, finish)
    }
  }
}

/** The centre line of a run, in metres. */
export function centreLine({ style, points }: Pipe): Vector3[] {
  const corners = points.map((point) => new Vector3(...point))
  return style === 'hose' ? new CatmullRomCurve3(corners).getPoints(24) : corners
}

/** The scenario's pipes and hoses, its plain shapes, and the equipment tag of each part that has one. */
export function pipework(site: Site): void {
  const { m, layout } = site
  m.fixed('pipework', {}, () => {
    for (const pipe of layout.pipework) {
      if (pipe.style === 'header') header(m, pipe, markingOf(layout, pipe.carries))
      else if (pipe.style === 'hose') m.hose(pipe.points.map(mm), RADIUS.hose, { ...RUBBER, gloss: 0.2 }, 40, 10)
      else if (pipe.style === 'steel') {
        pipeRun(m, pipe.points.map(mm), RADIUS.steel, GALVANISED)
        tee(m, pipe, layout.pipework)
      } else plantPipe(site, pipe, pipe.style)
      if (pipe.style !== 'header') clips(m, pipe)
    }
    equipmentTags(site)
  })
  structure(site)
}
