import type { Layout, Pipe } from '@lockstep/step-engine'
import { CatmullRomCurve3, Euler, MathUtils, QuadraticBezierCurve3, Quaternion, Vector3 } from 'three'
import { equipmentTag, pipeMarker } from '../artwork/signs.ts'
import { AIR_BLUE, type Finish, GALVANISED, IRON, RUBBER, STEEL, WHITE } from '../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { steps } from '../modelling/shapes.ts'
import { mm, type Site } from './rig.ts'

const DROP_RADIUS = 16.7
const HEADER_RADIUS = 32

/** A short sleeve round a pipe that runs along `direction`. */
function collar(m: Modeller, at: Vector3, direction: Vector3, radius: number, length: number, finish: Finish): void {
  const { x, y, z } = new Euler().setFromQuaternion(
    new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), direction),
    'YXZ',
  )
  const turn: Vec3 = [MathUtils.radToDeg(x), MathUtils.radToDeg(y), MathUtils.radToDeg(z)]
  m.cylinder(radius, length, finish, { at: at.toArray(), turn, sides: 16, bevel: radius * 0.08 })
}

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

function wallClip(m: Modeller, [x, y, z]: Vec3): void {
  m.cylinder(DROP_RADIUS + 4, 20, STEEL, { at: [x, y, z], sides: 16, bevel: 1 })
  m.cylinder(5, z - 20, STEEL, { at: [x, y, z / 2 - 6], turn: ALONG_Z, sides: 8 })
  m.cylinder(20, 6, GALVANISED, { at: [x, y, 3], turn: ALONG_Z, sides: 18, bevel: 2 })
  for (const side of BOTH_SIDES) {
    m.box([18, 19, 7], STEEL, { at: [x + side * 27, y, z], bevel: 1 })
    m.hex(9, 5, STEEL, { at: [x + side * 29, y, z + 5], turn: ALONG_Z })
  }
}

function header(m: Modeller, pipe: Pipe, marking: string): void {
  pipeRun(m, pipe.points.map(mm), HEADER_RADIUS, AIR_BLUE)
  for (const [i, [x, y, z]] of pipe.clips.map(mm).entries()) {
    m.cylinder(37, 25, STEEL, { at: [x, y, z], turn: ALONG_X })
    m.box([35, 35, z + 50], GALVANISED, { at: [x, y - 54, z / 2 + 25], bevel: 2, cut: 200 })
    m.block([50, 160, 8], GALVANISED, [x, y - 80, 4])
    if (i % 2 === 1 && x < 1000)
      m.print(pipeMarker(marking), 480, { at: [x + 600, y, z], turn: [12, 0, 0], wrap: ['x', HEADER_RADIUS + 1] })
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
      const [radius, finish] = other.style === 'header' ? [HEADER_RADIUS, AIR_BLUE] : [DROP_RADIUS, IRON]
      const branch = next.clone().sub(start).normalize()
      collar(m, start, b.clone().sub(a).normalize(), radius * 1.32, radius * 2 + 42, finish)
      collar(m, start.clone().addScaledVector(branch, radius + 8), branch, DROP_RADIUS * 1.36, 34, finish)
    }
  }
}

/** The centre line of a run, in metres. */
export function centreLine({ style, points }: Pipe): Vector3[] {
  const corners = points.map((point) => new Vector3(...point))
  return style === 'hose' ? new CatmullRomCurve3(corners).getPoints(24) : corners
}

function markingOf(layout: Layout, id: string): string {
  return layout.words.parts[id]?.plate ?? layout.words.parts[id]?.name ?? id
}

/** The scenario's pipes and hoses, and the equipment tag of each part that has one. */
export function pipework({ m, layout }: Site): void {
  m.fixed('pipework', {}, () => {
    for (const pipe of layout.pipework) {
      if (pipe.style === 'header') header(m, pipe, markingOf(layout, pipe.carries))
      else if (pipe.style === 'hose') m.hose(pipe.points.map(mm), 9.5, { ...RUBBER, gloss: 0.2 }, 40, 10)
      else {
        pipeRun(m, pipe.points.map(mm), DROP_RADIUS, GALVANISED)
        for (const clip of pipe.clips) wallClip(m, mm(clip))
        tee(m, pipe, layout.pipework)
      }
    }
    for (const part of layout.parts) {
      if (!('plate' in part) || !part.plate) continue
      m.group({ at: mm(part.plate) }, () => {
        m.block([114, 68, 3], WHITE, [0, 0, 1.5])
        m.print(equipmentTag(part.id, markingOf(layout, part.id)), 110, { at: [0, 0, 3.6] })
      })
    }
  })
}
