import type { PartOf } from '@lockstep/step-engine'
import * as F from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { latheSheets, points, steps } from '../../modelling/shapes.ts'
import { carriedGuard } from '../general/carried-guard.ts'
import { isDue } from '../general/zone-rig.ts'
import { type Model, mm } from '../rig.ts'
import { closeUp } from './close-up.ts'
import { CASING, PUMP } from './plan.ts'

/** The cover's section, as radius and distance along the shaft from the seal. */
const OUTSIDE = '24,-95 90,-95 90,-78 78,-74 84,30 104,66 138,70 140,73 140,90'
const INSIDE = '140,90 92,90 68,36 64,-70 24,-70 24,-95'
const JOINT = '-95,24 -95,116,8 20,118 66,140 90,140 90,92 36,68 -70,64 -70,24'
const BORE = F.metal('#4d5256', 0.9, 0.8, 0.5)
const SCALE = F.matt('#d9cfb4', 1)
const RUST = F.matt('#8a4a22', 1)
const WATER = F.enamel('#4f7f95')

/** The cover is split along the shaft, so that its front half comes away. */
export function coverHalf(m: Modeller, half: 'front' | 'back'): void {
  m.group({ turn: [half === 'front' ? 0 : 180, 0, 0] }, () => {
    m.group({ turn: ALONG_X }, () => {
      const sides = m.facets(28)
      for (const [profile, finish] of [
        [OUTSIDE, CASING],
        [INSIDE, BORE],
      ] as const) {
        const halved = latheSheets(points(profile), sides).map((rows) => rows.map((row) => row.slice(0, sides / 2 + 1)))
        m.sheets(halved, finish, { turn: [0, -90, 0] })
      }
      for (const angle of [-1.15, -0.4, 0.4, 1.15])
        m.hex(19, 14, F.STEEL, { at: [122 * Math.sin(angle), 62, 122 * Math.cos(angle)] })
    })
    for (const side of BOTH_SIDES) {
      const joint = points(JOINT).map(([x, y, r]): Vec3 => [x, side * y, r])
      m.plate(joint, 11, CASING, { at: [0, 0, 6.5] })
      m.plate(joint, 1, F.IRON, { at: [0, 0, 0.5] })
      for (const x of [-52, 6]) m.hex(17, 11, F.STEEL, { at: [x, side * 101, 17], turn: ALONG_Z })
    }
  })
}

export const casingCover: Model<PartOf<'guard'>> = (site, part) => {
  const half = site.m.moving({ at: mm(part.at) }, () => coverHalf(site.m, 'front'))
  return carriedGuard(site, part, half, { lift: [0, 120, 160], tilt: -Math.PI / 2 })
}

/** A seat, a carbon face, and a spring behind it that a collar holds on the shaft. All about y. */
function sealShape(m: Modeller, steel: F.Finish, seat: F.Finish, bellows: F.Finish): void {
  m.cylinder(50, 14, seat, { at: [0, -62, 0], sides: 22, bevel: 2 })
  m.cylinder(42, 12, F.RUBBER, { at: [0, -49, 0], sides: 22, bevel: 1 })
  m.cylinder(48, 20, steel, { at: [0, -33, 0], sides: 22, bevel: 2 })
  m.cylinder(29, 62, bellows, { at: [0, 6, 0], sides: 16 })
  const coil = steps(64, (s): Vec3 => [39 * Math.sin(s * 8 * Math.PI), s * 58 - 22, 39 * Math.cos(s * 8 * Math.PI)])
  m.rod(coil, 3.6, steel, 6)
  m.cylinder(46, 14, steel, { at: [0, 43, 0], sides: 22, bevel: 2 })
  m.hex(7, 4, F.BLACK_STEEL, { at: [-16, 43, 43], turn: ALONG_Z })
}

/** What a leak leaves: a streak of scale, and a stained pool on the baseplate. */
function leak(m: Modeller): void {
  m.plate('-70,-40,40 10,-70,50 95,-20,40 80,90,50 10,170,40 -45,150,30 -90,50,40', 1, RUST, {
    at: [-20, PUMP.base + 0.6, 0],
    turn: ALONG_Z,
  })
  m.plate('-50,-20,30 10,-50,40 72,-10,30 56,84,40 4,150,30 -30,130,24 -66,50,30', 2, WATER, {
    at: [-20, PUMP.base + 1.4, 0],
    turn: ALONG_Z,
  })
  m.lathe('0,-26 4,-14 9,0', SCALE, { at: [-30, -116, 0], sides: 8 })
  for (const y of [-156, -182]) m.ball(4, WATER, { at: [-30, y, 0], scale: [1, 1.6, 1], sides: 8 })
}

/** A mechanical seal: crusted and leaking while the job is due, and then new. */
export const pumpSeal: Model<PartOf<'zone'>> = (site, part) => {
  const { m } = site
  const at = mm(part.at)
  m.fixed('machine', { at, turn: ALONG_X }, () => {
    m.cylinder(21, 190, F.CHROME)
    m.lathe('21,62 34,62 38,76 84,82 84,91', F.CAST_BRASS, { sides: 22 })
  })
  const worn = m.moving({ at }, () => {
    m.group({ turn: ALONG_X }, () => sealShape(m, RUST, SCALE, F.RUBBER))
    leak(m)
  })
  const fresh = m.moving({ at, turn: ALONG_X }, () => sealShape(m, F.CHROME, F.WHITE, F.VINYL_BLUE))
  return {
    ...closeUp(site, part, [130, 100, 100], 0.17),
    pose({ view }) {
      worn.visible = isDue(view, part.id)
      fresh.visible = !worn.visible
    },
  }
}
