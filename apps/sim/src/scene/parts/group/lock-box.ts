import { ofKind, type PartOf } from '@lockstep/step-engine'
import words from '../../../../../../assets/messages/en/signs/group.json'
import { BOX_HOLES } from '../../../hands/seats.ts'
import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import { BLACK_PLASTIC, enamel, glowing, plastic, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES } from '../../modelling/modeller.ts'
import { keyShape } from '../device-shapes.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'

const RED = enamel('#c3161c')
const [WIDTH, HEIGHT] = [400, 210]
const WINDOW = { width: 320, height: 92, y: -14 }
/** The row of lock holes stands out below the door, so that padlocks hang clear of the box. */
const RAIL = { y: -126, z: 26 }

/** A wall box, 400 mm by 210, whose `at` is the middle of its door. Its window has a hook for each job lock's key. */
export const lockBox: Model<PartOf<'box'>> = ({ m, layout }, { at }) => {
  const depth = Math.min(160, Math.max(60, mm(at)[2]))
  const hooks = ofKind(layout.parts, 'device')
    .filter(({ use }) => use === 'job')
    .map((_, i, all) => ((i + 0.5) / all.length - 0.5) * (WINDOW.width - 20))
  const keys = m.fixed('fittings', { at: mm(at) }, () => {
    m.box([WIDTH - 8, HEIGHT - 8, depth - 12], RED, { at: [0, 0, -6 - depth / 2], bevel: 5, cut: 60 })
    m.box([WIDTH, HEIGHT, 14], RED, { at: [0, 0, -7], bevel: 4, cut: 40 })
    m.cylinder(5, WIDTH - 60, STEEL, { at: [0, HEIGHT / 2 + 1, -12], turn: ALONG_X, sides: 8 })
    m.print(banner(words.title, 520, 64, INK.white, INK.black), 320, { at: [0, 72, 0.6] })
    m.print(banner(words.rule, 520, 32, '#c3161c'), 320, { at: [0, -84, 0.6] })
    m.box([WIDTH - 8, 5, RAIL.z + 4], RED, { at: [0, -HEIGHT / 2 + 3, RAIL.z / 2], bevel: 1.5 })
    m.plate('-196,26 196,26 196,-9,6 -196,-9,6', 4, RED, {
      at: [0, RAIL.y, RAIL.z],
      holes: BOX_HOLES.map(({ x }) => `${x},2,5.4`).join(' '),
      curves: 5,
    })
    return m.fixed('fittings', { at: [0, WINDOW.y, 0] }, () => {
      m.box([WINDOW.width, WINDOW.height, 2], glowing('#30353a', 0.02), { at: [0, 0, 1], bevel: 0 })
      for (const side of BOTH_SIDES) {
        m.box([WINDOW.width + 16, 8, 14], BLACK_PLASTIC, { at: [0, side * (WINDOW.height / 2 + 4), 7], bevel: 2 })
        m.box([8, WINDOW.height, 14], BLACK_PLASTIC, { at: [side * (WINDOW.width / 2 + 4), 0, 7], bevel: 2 })
      }
      return hooks.map((x) => {
        m.cylinder(2.4, 10, STEEL, { at: [x, 26, 6], turn: ALONG_Z, sides: 8 })
        return m.moving({ at: [x, 2, 7], turn: [0, 0, 180] }, () => {
          keyShape(m)
          m.plate('-3.5,0 3.5,0 3.5,28,2 0,32 -3.5,26 -1.5,22 -3.5,18 -1.5,13 -3.5,9', 2, STEEL)
          m.box([26, 9, 3.4], plastic('#f2b705'), { at: [0, -14, 0], bevel: 1 })
        })
      })
    })
  })
  return {
    bounds: boxAround(near(at, 0, -14), [WIDTH, HEIGHT + 40, 60]),
    seat: near(at, 0, RAIL.y, RAIL.z),
    framing: () => ({ centre: near(at, 0, -66, 20), from: [-0.2, 0.12, 0.95], size: [0.48, 0.4] }),
    pose({ view }) {
      for (const [i, key] of keys.entries()) key.visible = i < (view.group?.keys ?? 0)
    },
  }
}
