import { ofKind } from '@lockstep/step-engine'
import { HOLES_OF } from '../../../hands/seats.ts'
import { t } from '../../../wording.ts'
import { lockLabel } from '../../artwork/lockout-labels.ts'
import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import { BLACK_PLASTIC, LOCKOUT_RED, plastic, RUBBER } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { breakerLockoutShape, gateValveCoverShape, haspShape } from '../device-shapes.ts'
import { carriedDevice } from '../devices.ts'

const SHADED_RED = plastic('#a50e14')

function holesIn(model: keyof typeof HOLES_OF): string {
  const { padlock, tag } = HOLES_OF[model]
  return [...padlock, ...tag].map(({ x, y }) => `${x},${y + 2},5.2`).join(' ')
}

export const hasp = carriedDevice((m) => haspShape(m, true))
export const breakerLockout = carriedDevice(breakerLockoutShape)

/** Two half shells that close round a handwheel, and turn freely on it. */
function wheelCover(m: Modeller): void {
  m.lathe('24,-24 84,-24 93,-16 94,-1 96,0 94,1 93,16 84,24 34,26 30,30 17,30 17,22', LOCKOUT_RED, {
    turn: ALONG_Z,
    sides: 36,
  })
  for (const side of BOTH_SIDES) m.box([2.5, 52, 3], SHADED_RED, { at: [0, side * 58, 25], bevel: 0.6 })
  m.cylinder(8, 34, SHADED_RED, { at: [0, 97, 0], turn: ALONG_Z, bevel: 2 })
  m.plate('-62,-66 62,-66 58,-116,12 0,-128,30 -58,-116,12', 7, LOCKOUT_RED, {
    holes: holesIn('gate-valve-cover'),
    bevel: 1,
    curves: 6,
  })
  m.print(lockLabel(''), 40, { at: [-55, 0, 26.4] })
}

/** They come in sizes. With no handwheel to fit, the kit has the smallest. */
export const gateValveCover = carriedDevice((m, _, { parts }) =>
  (ofKind(parts, 'isolator').some(({ model }) => model === 'gate-valve') ? wheelCover : gateValveCoverShape)(m),
)

/** A sleeve over the shut lever, with a wedge that bears on the valve if the lever is pulled. */
export const ballValveLockout = carriedDevice((m) => {
  m.box([200, 46, 30], LOCKOUT_RED, { at: [25, 0, 0], bevel: 6, cut: 50 })
  m.plate('-34,-20 106,-20 102,-58,8 -22,-58,8', 7, LOCKOUT_RED, {
    holes: holesIn('ball-valve-lockout'),
    bevel: 1,
    curves: 6,
  })
  m.plate('-23,12,4 23,12,4 62,-50,6 62,-96,6 -62,-96,6 -62,-50,6', 16, SHADED_RED, {
    at: [-52, 0, 0],
    turn: [90, 0, 90],
    bevel: 2,
  })
  m.box([4, 110, 40], RUBBER, { at: [-62, 0, -74], bevel: 1 })
  m.cylinder(12, 12, BLACK_PLASTIC, { at: [-48, 0, 20], turn: ALONG_Z, sides: 16, flute: 0.2 })
  m.print(banner(t('signs.lockedOut'), 220, 48, INK.white, INK.black), 112, { at: [40, 0, 15.4] })
})
