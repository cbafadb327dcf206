import type { Pipe } from '@lockstep/step-engine'
import { Vector3 } from 'three'
import { GALVANISED, plastic, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { ROOM } from '../../room/plan.ts'
import { mm } from '../rig.ts'
import { collar } from './fittings.ts'
import { nearestOn, RADIUS } from './route.ts'

/** A clip further from the wall than this stands on the floor. */
const WALL_REACH = 450
const CLAMP_BLOCK = plastic('#1d6b45')

/** Ears either side of the pipe, on a stud from the wall. Close in, they are a saddle screwed straight to it. */
function toWall(m: Modeller, { x, y, z }: Vector3, radius: number, upright: boolean): void {
  const saddle = z < radius + 12
  m.group({ at: [x, y, 0], turn: [0, 0, upright ? 0 : 90] }, () => {
    const ears = saddle ? 4 : z
    for (const side of BOTH_SIDES) {
      m.box([18, 19, 7], STEEL, { at: [side * (radius + 10.3), 0, ears], bevel: 1 })
      m.hex(9, 5, STEEL, { at: [side * (radius + 12.3), 0, ears + 5], turn: ALONG_Z })
    }
    if (saddle) return
    m.cylinder(Math.max(5, radius / 4), z - radius, STEEL, { at: [0, 0, (z - radius) / 2], turn: ALONG_Z, sides: 8 })
    m.cylinder(Math.max(20, radius * 1.1), 6, GALVANISED, { at: [0, 0, 3], turn: ALONG_Z, sides: 18, bevel: 2 })
  })
}

/** A post under a level pipe, or behind an upright one with an arm out to it. */
function toFloor(m: Modeller, { x, y, z }: Vector3, radius: number, upright: boolean): void {
  const post = radius > 20 ? 44 : 28
  const [back, top] = upright ? [radius + 70, y + post] : [0, Math.max(8, y - radius)]
  m.group({ at: [x, 0, z - back] }, () => {
    m.box([post, top, post], GALVANISED, { at: [0, top / 2, 0], cut: 200 })
    m.box([post + 80, 8, post + 80], GALVANISED, { at: [0, 4, 0], bevel: 2 })
    for (const across of BOTH_SIDES)
      for (const out of BOTH_SIDES) m.hex(14, 9, STEEL, { at: [across * (post / 2 + 24), 12, out * (post / 2 + 24)] })
    if (upright) m.block([post * 0.6, 20, 70], GALVANISED, [0, y, 35])
    else m.box([post + 24, 7, post + 24], GALVANISED, { at: [0, top - 3, 0], bevel: 1 })
  })
}

export function clips(m: Modeller, pipe: Pipe): void {
  const radius = RADIUS[pipe.style]
  for (const clip of pipe.clips) {
    const on = nearestOn([pipe], new Vector3(...mm(clip)))
    if (!on) continue
    const { at, along } = on
    if (pipe.style === 'hydraulic') m.box([34, 34, 34], CLAMP_BLOCK, { at: at.toArray() })
    else collar(m, at, along, radius + (radius > 12 ? 4 : 2), 20, STEEL)
    const byWall = at.z < WALL_REACH && at.x > ROOM.bayEdge * 1000 && Math.abs(along.z) < 0.7
    const support = byWall ? toWall : toFloor
    support(m, at, radius, Math.abs(along.y) > 0.7)
  }
}
