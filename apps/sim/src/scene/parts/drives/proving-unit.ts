import type { PartOf } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/drives.json'
import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import { BLACK_PLASTIC, BRASS, GALVANISED, LOCKOUT_RED, plastic } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES } from '../../modelling/modeller.ts'
import { isOnWall, post, standOff } from '../mounting.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'

/** Where its two sockets are, in millimetres from `at`. */
export const SOCKET = { x: 26, y: -22 } as const

/** A known source of volts, in a holster. It has no lamp, so only the meter says whether the meter works. */
export const provingUnit: Model<PartOf<'fixture'>> = ({ m }, { at }) => {
  const [x, y, z] = mm(at)
  const depth = Math.max(24, Math.min(60, z))
  m.fixed('fittings', { at: [x, y, z] }, () => {
    m.box([120, 160, depth - 6], plastic('#1f6fb8'), { at: [0, 0, 1 - depth / 2], bevel: 9 })
    m.box([102, 136, 4], plastic(INK.black), { at: [0, 2, -2], bevel: 1.5 })
    m.print(banner(words.provingUnit, 220, 48, INK.yellow, INK.black), 98, { at: [0, 55, 0.6] })
    m.print(banner(words.provingOutput, 220, 36, INK.black), 98, { at: [0, 28, 0.6] })
    m.box([132, 26, depth + 4], GALVANISED, { at: [0, -74, 2 - depth / 2] })
    m.box([132, 190, 4], GALVANISED, { at: [0, 8, 2 - depth], bevel: 1 })
    for (const side of BOTH_SIDES) {
      const socket = { at: [side * SOCKET.x, SOCKET.y, 0], turn: ALONG_Z } as const
      m.lathe('14,0 14,4 12,6 7,6 6,1', side < 0 ? LOCKOUT_RED : { ...BLACK_PLASTIC, colour: '#50565c' }, socket)
      m.cylinder(6, 3, BRASS, socket)
    }
  })
  m.fixed('wall', {}, () => (isOnWall(at) ? standOff(m, at, 100, 160, depth) : post(m, x, y + 80, z - depth)))
  return {
    bounds: boxAround(near(at), [132, 180, 30]),
    framing: () => ({ centre: near(at, 80, -25, 60), from: [0, 0.1, 0.8], size: [0.52, 0.42] }),
  }
}
