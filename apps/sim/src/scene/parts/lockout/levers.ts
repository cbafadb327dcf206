import { type Part, type PartOf, SHUT } from '@lockstep/step-engine'
import { type Group, MathUtils, type Vector3 } from 'three'
import { gearingOf } from '../../../hands/travel.ts'
import { BRASS, CAST_BRASS, CHROME, type Finish, matt, metal, STEEL, WHITE } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { steps } from '../../modelling/shapes.ts'
import type { Frame, Rig } from '../rig.ts'

export const PRESSED_STEEL = metal('#8b929a', 0.75, 0.5, 0.7)
const LUG = metal('#b9bec3', 0.9, 0.3, 0.35)

export function threadedBody(m: Modeller): void {
  m.lathe('18,-32 21,-26 24.5,-19 26.3,-10 27,0 26.2,8 25.4,12', CAST_BRASS, { sides: 24 })
  m.lathe('24.5,12 24.5,13.5 27,13.5 27.6,14.5 27.6,19 26,21 21,26 19,31', BRASS, { sides: 24 })
  for (const side of BOTH_SIDES) {
    m.hex(41, 20, BRASS, { at: [0, side * 39, 0], turn: [0, 13, 0], fine: true })
    const end = { turn: [0, 0, side < 0 ? 180 : 0], sides: 16 } as const
    m.lathe('17.8,49 17.6,52 16,53.5', WHITE, end)
    m.lathe(
      steps(8, (share, i): Vec3 => [17.3 - (i % 2) * 1.2, 53 + share * 9.5, 0]),
      STEEL,
      end,
    )
  }
  m.cylinder(12.5, 20, CAST_BRASS, { at: [0, 0, 28], turn: ALONG_Z, sides: 16, bevel: 1 })
  m.hex(18, 5, BRASS, { at: [0, 0, 41], turn: ALONG_Z })
}

/** An upturned lug round a lock hole, standing on `from`. The body's and the handle's line up only when it is shut. */
export function lug(m: Modeller, [x, y, z]: Vec3, offset: number, from: number): void {
  m.plate(`${from},-12 ${z + 12},-12,12 ${z + 12},12,12 ${from},12`, 2.6, LUG, {
    at: [x + offset, y, 0],
    turn: [0, -90, 0],
    holes: `${z},0,7`,
    bevel: 0.5,
    curves: 7,
  })
}

export function leverShape(m: Modeller, grip: Finish): void {
  m.plate('-14,-13,12 16,-13,6 24,-10.5 52,-10.5 52,10.5 24,10.5 16,13,6 -14,13,12', 3, PRESSED_STEEL, {
    at: [0, 0, 45.5],
    bevel: 0.5,
  })
  m.box([17.5, 21, 3], PRESSED_STEEL, { at: [58, 0, 50.8], turn: [0, -41, 0], bevel: 0.5 })
  m.box([17, 21, 3], PRESSED_STEEL, { at: [72, 0, 56.3], bevel: 0.5 })
  m.plate('72,-12,2 168,-12.5,12 168,12.5,12 72,12,2', 8, grip, { at: [0, 0, 56.3], bevel: 2.5, curves: 5 })
  m.cylinder(9.5, 1.4, STEEL, { at: [0, 0, 47.7], turn: ALONG_Z, sides: 16 })
  m.hex(13, 6.5, CHROME, { at: [0, 0, 51.5], turn: ALONG_Z, fine: true })
  m.cylinder(4, 5, BRASS, { at: [0, 0, 55], turn: ALONG_Z, bevel: 0.8 })
}

/** Where a handle is seen to be, in the engine's degrees. One that is held fast rattles. */
export function shownAngle(id: string, { view, hand, ease, played }: Frame): number {
  const angle = ease(`${id} lever`, view.angles[id] ?? 0, hand?.gripping === id ? 25 : 70)
  return angle - Math.abs(Math.sin(played(id, 'held-fast', 520) * Math.PI * 3)) * 2.5
}

/** A handle that is modelled shut, and turns about z. */
export function turningRig(part: Part, handle: Group, pivot: Vector3, more?: (frame: Frame) => void): Rig {
  return {
    handle: { object: handle, pivot: () => pivot },
    pose(frame) {
      handle.rotation.z = MathUtils.degToRad((SHUT - shownAngle(part.id, frame)) * gearingOf(part))
      more?.(frame)
    },
  }
}

/** A cloud that blows downwards from the origin. */
export function plumeShape(m: Modeller): void {
  for (const spread of [22, 38, 58])
    m.lathe(`0,-150 ${spread * 0.8},-128 ${spread},-92 ${spread * 0.6},-36 8,0`, matt('#ffffff', 0.05), {
      surface: 'glass',
    })
}

/** Shows a plume for as long as something flows at this part. */
export const blowing =
  (id: string, plume: Group) =>
  ({ view }: Frame): void => {
    const flow = view.dials.flows[id] ?? 0
    plume.visible = flow > 0
    plume.scale.setScalar(Math.sqrt(flow) || 1)
  }

/** The hole that lines up when a small valve is open, so that it can be locked that way. */
export const OPEN_HOLE: Vec3 = [0, -42, 45]

/** A lever with no lug. To be secured open, it has a tail that comes to lie over a plate on the body. */
export function releaseLever(m: Modeller, grip: Finish, { secure }: PartOf<'release'>): Group {
  const tail = { holes: `${OPEN_HOLE[1]},0,7`, bevel: 0.5, curves: 6 }
  const outline = '0,-12 -56,-13,13 -56,13,13 0,12'
  if (secure) m.plate(outline, 3, PRESSED_STEEL, { ...tail, at: [0, 0, 41.5], turn: [0, 0, 90] })
  return m.moving({}, () => {
    leverShape(m, grip)
    if (secure) m.plate(outline, 2.8, LUG, { ...tail, at: [0, 0, 45.5] })
  })
}
