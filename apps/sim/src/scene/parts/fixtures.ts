import type { PartOf } from '@lockstep/step-engine'
import { t } from '../../wording.ts'
import { dangerTag, lockLabel } from '../artwork/lockout-labels.ts'
import { INK } from '../artwork/pen.ts'
import { placard as placardArt } from '../artwork/placard.ts'
import { banner } from '../artwork/signs.ts'
import {
  ALUMINIUM,
  BLACK_PLASTIC,
  glowing,
  LOCKOUT_RED,
  plastic,
  SAFETY_YELLOW,
  STEEL,
  VINYL_BLUE,
  WHITE,
} from '../modelling/finishes.ts'
import { ALONG_Z } from '../modelling/modeller.ts'
import { breakerLockoutShape, gateValveCoverShape, haspShape, padlockShape, tagShape } from './device-shapes.ts'
import { boxAround, type Model, mm, near } from './rig.ts'

export const placard: Model<PartOf<'fixture'>> = ({ m, layout }, { at }) => {
  m.fixed('wall', { at: mm(at) }, () => {
    m.box([424, 565, 10], ALUMINIUM, { at: [0, 0, 5] })
    m.print(placardArt(layout), 400, { at: [0, 0, 11], finish: glowing('#ffffff', 0.02) })
  })
  return {
    bounds: boxAround(near(at), [424, 565, 10]),
    framing: () => ({ centre: near(at), from: [0, -0.05, 1.1], size: [0.5, 0.62] }),
  }
}

const SPARE_LOCKS = [LOCKOUT_RED, LOCKOUT_RED, null, LOCKOUT_RED, null, VINYL_BLUE, plastic('#169447')]

export const lockoutStation: Model<PartOf<'fixture'>> = ({ m }, { at }) => {
  m.fixed('wall', { at: mm(at) }, () => {
    m.box([560, 680, 24], SAFETY_YELLOW, { at: [0, 0, 12], bevel: 8, cut: 34 })
    m.print(banner(t('signs.station'), 500, 96, INK.red), 510, { at: [0, 268, 25] })
    for (const y of [182, 42]) m.box([500, 12, 20], SAFETY_YELLOW, { at: [0, y, 34], bevel: 2 })
    m.box([500, 45, 44], SAFETY_YELLOW, { at: [0, -305, 44], bevel: 5 })
    for (const [i, colour] of SPARE_LOCKS.entries()) {
      const x = i * 70 - 210
      m.cylinder(3, 36, STEEL, { at: [x, 162, 40], turn: ALONG_Z, sides: 5 })
      if (colour)
        m.group({ at: [x, 168, 48], turn: [0, ((i * 7) % 5) * 6 - 14, 0] }, () =>
          padlockShape(m, colour, lockLabel(''), false),
        )
    }
    for (const x of [-205, -125]) m.group({ at: [x, 26, 45] }, () => haspShape(m, false))
    m.group({ at: [40, 22, 48] }, () => gateValveCoverShape(m))
    m.group({ at: [180, 14, 42] }, () => breakerLockoutShape(m))
    for (const [i, x] of [-185, -85, 15].entries()) {
      m.group({ at: [x, -135, 36], turn: [0, 0, i * 2 - 2] }, () => tagShape(m, dangerTag('spare', null), false))
    }
    for (let i = 0; i < 6; i++)
      m.cylinder(2, 150, i % 2 ? BLACK_PLASTIC : WHITE, {
        at: [130 + i * 14, -220, 42],
        turn: [0, 0, 7 - i * 3],
        sides: 4,
      })
  })
  return {
    bounds: boxAround(near(at, 0, 0, 30), [560, 680, 50]),
    framing: () => ({ centre: near(at), from: [-0.25, 0, 1.4], size: [0.7, 0.78] }),
  }
}
