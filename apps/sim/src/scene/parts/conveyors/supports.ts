import type { PartOf } from '@lockstep/step-engine'
import { GALVANISED, matt, SAFETY_YELLOW, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES } from '../../modelling/modeller.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { STRINGER_DROP } from './frame.ts'
import { beltWidthNear, stringerOf } from './plan.ts'
import { clampLabel, pinLabel } from './signs.ts'

type Support = PartOf<'support'>

/** From a pin hole's mouth to the lock hole in the lug below it, which is its seat. */
export const LOCK_HOLE = { y: -62, z: 34 } as const

/** Its place is the hole's mouth, on the face of the tower. */
export const pinHole: Model<Support> = ({ m }, { at }) => {
  m.fixed('machine', { at: mm(at) }, () => {
    m.box([130, 104, 8], SAFETY_YELLOW, { at: [0, -12, 4], bevel: 2, cut: 40 })
    m.lathe('32,0 32,14 29,17 20,17 18,14 18,9', STEEL, { turn: ALONG_Z, sides: 20 })
    m.cylinder(18, 1, matt('#0b0c0d'), { at: [0, 0, 9], turn: ALONG_Z, sides: 16 })
    for (const side of BOTH_SIDES) m.hex(14, 8, STEEL, { at: [side * 48, 22, 11], turn: ALONG_Z })
    m.plate('-24,22 14,22 14,-14,10 -24,-14', 5, GALVANISED, {
      at: [-4, LOCK_HOLE.y, LOCK_HOLE.z - 2],
      turn: [0, -90, 0],
      holes: '2,0,7',
    })
    m.print(pinLabel(), 40, { at: [-40, -46, 8.6] })
  })
  return {
    bounds: boxAround(near(at, 0, -15, 20), [140, 120, 50]),
    framing: () => ({ centre: near(at, 0, -45, 40), from: [-0.34, 0.24, 0.95], size: [0.62, 0.52] }),
    seat: near(at, 0, LOCK_HOLE.y, LOCK_HOLE.z),
  }
}

/** Its place is the middle of the belt's face. A socket on each stringer takes the clamp, and so ties the belt to the frame. */
export const clampSeat: Model<Support> = ({ m, layout }, { at }) => {
  const width = beltWidthNear(layout, at)
  const edge = stringerOf({ width })
  m.fixed('machine', { at: mm(at) }, () => {
    for (const side of BOTH_SIDES) {
      const z = side * (edge + 14)
      m.box([130, 8, 48], SAFETY_YELLOW, { at: [0, -54, z], bevel: 2 })
      for (const end of BOTH_SIDES) {
        m.box([12, 70, 48], SAFETY_YELLOW, { at: [end * 34, -18, z], bevel: 2 })
        m.hex(13, 8, STEEL, { at: [end * 53, -46, z] })
      }
    }
    m.print(clampLabel(), 170, { at: [0, -STRINGER_DROP + 10, edge + 7] })
  })
  return {
    bounds: boxAround(near(at, 0, -40, edge), [180, 190, 90]),
    framing: () => ({ centre: near(at, 0, 0, width / 4), from: [0.1, 0.62, 1.15], size: [0.8, 0.62] }),
    seat: near(at, 0, 0, edge + 14),
  }
}
