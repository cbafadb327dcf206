import { ofKind, type PartOf } from '@lockstep/step-engine'
import * as F from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller, type Place } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { plugLabel } from './labels.ts'
import { GRIP, headroomAt, PRESS, pressAround } from './plan.ts'

const PAD = 150
const SOCKET_DOWN = 230

/** Blue on grey, because red on yellow would be taken for an emergency stop. */
function plug(m: Modeller, place: Place): void {
  m.group(place, () => m.lathe('0,0 22,0 22,34 16,44 16,62 8,72 0,72', F.VINYL_BLUE, { sides: 16 }))
}

function socket(m: Modeller, at: Vec3): void {
  m.group({ at }, () => {
    m.box([96, 110, 54], F.LIGHT_GREY, { at: [0, 0, -27], bevel: 7, cut: 50 })
    m.print(plugLabel(), 84, { at: [0, 38, 0.6] })
    m.cylinder(27, 8, F.BLACK_PLASTIC, { at: [0, -12, 3], turn: ALONG_Z, sides: 16, bevel: 2 })
    for (const side of BOTH_SIDES) m.cylinder(4.5, 2, F.BRASS, { at: [side * 10, -12, 7], turn: ALONG_Z, sides: 8 })
    m.hose('0,-55,-27 0,-90,-30 0,-104,-60', 6, F.RUBBER, 6, 6)
  })
}

/** The plug hangs from the block by a lanyard too short to reach the socket. */
function pulledPlug(m: Modeller, [, , front]: Vec3): void {
  const end: Vec3 = [62, -35, front + 30]
  m.hose([[58, 150, 20], [72, 60, 60], [66, 14, front - 50], [62, -4, front + 18], end], 2.5, F.STEEL, 14, 5)
  m.group({ at: [end[0], end[1] - 70, end[2]] }, () => {
    plug(m, {})
    for (const side of BOTH_SIDES) m.cylinder(3.5, 22, F.BRASS, { at: [side * 10, -11, 0], sides: 6 })
  })
}

/** `at` is the middle of the painted square that a block stands on. */
export const blockSeat: Model<PartOf<'support'>> = ({ m, layout }, part) => {
  const { id, at, interlocks } = part
  const press = pressAround(layout, at)
  const front = press ? (PRESS.size[2] * press.stretch[2]) / 2 - (at[2] - press.at[2]) * 1000 + 4 : PAD
  const socketAt: Vec3 = [0, -SOCKET_DOWN, front]
  const place = { at: mm(at) }
  m.fixed('machine', place, () => {
    for (const side of BOTH_SIDES) {
      m.block([PAD + 30, 1.5, 14], F.SAFETY_YELLOW, [0, 0.5, side * (PAD / 2 + 8)])
      m.block([14, 1.5, PAD + 2], F.SAFETY_YELLOW, [side * (PAD / 2 + 8), 0.5, 0])
    }
    if (interlocks) socket(m, socketAt)
  })
  const plugs = interlocks && {
    home: m.moving(place, () => plug(m, { at: [0, -SOCKET_DOWN - 12, front + 6], turn: ALONG_Z })),
    pulled: m.moving(place, () => pulledPlug(m, socketAt)),
  }
  const blocks = ofKind(layout.parts, 'device').filter(({ model }) => model === 'safety-block')
  const headroom = headroomAt(layout, part)
  return {
    bounds: boxAround(near(at, 0, headroom / 2), [PAD + 30, headroom, PAD]),
    framing: () => ({
      centre: near(at, 0, (headroom - SOCKET_DOWN) / 2, GRIP.out),
      // From outside the middle of the press, so that a guard over the die hides nothing.
      from: [Math.sign(at[0] - (press?.at[0] ?? at[0])) * 0.06, 0.22, 1.4],
      size: [0.6, (headroom + SOCKET_DOWN + 170) / 1000],
    }),
    seat: near(at, 0, GRIP.up, GRIP.out),
    pose({ view }) {
      if (!plugs) return
      plugs.pulled.visible = blocks.some((block) => view.devices[block.id]?.on === id)
      plugs.home.visible = !plugs.pulled.visible
    },
  }
}
