import { type Layout, type PartOf, SHUT, upstream } from '@lockstep/step-engine'
import { MathUtils, Vector3 } from 'three'
import words from '../../../../../../assets/messages/en/signs/switchgear.json'
import type { Artwork } from '../../artwork/atlas.ts'
import { dangerHeader } from '../../artwork/lockout-labels.ts'
import { INK } from '../../artwork/pen.ts'
import { artwork, banner, equipmentTag } from '../../artwork/signs.ts'
import { BLACK_PLASTIC, BLACK_STEEL, COPPER, glowing, LOCKOUT_RED, matt, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { PRESSED_STEEL, shownAngle } from '../lockout/levers.ts'
import { boxAround, type Model, mm, near } from '../rig.ts'
import { depthAt, enclosure } from './enclosure.ts'

const [WIDTH, HEIGHT] = [280, 420]
/** The handle swings on the right-hand side, this many degrees above and below level. */
const THROW = 46
const PIVOT: Vec3 = [WIDTH / 2 + 12, 0, -56]
const ARM = 126
const HOLE: Vec3 = [
  PIVOT[0] - 3,
  -ARM * Math.sin(MathUtils.degToRad(THROW)),
  PIVOT[2] + ARM * Math.cos(MathUtils.degToRad(THROW)),
]
/** Lays an outline in the plane of the handle's swing, with its x towards the trainee. */
const SIDE_ON: Vec3 = [0, -90, 0]

function voltageWarning({ parts }: Layout, part: PartOf<'isolator'>): Artwork {
  const source = upstream(parts, part).find((one) => one.kind === 'source')
  const volts = source ? words.volts.replace('{{volts}}', `${source.level}`) : ''
  return artwork(`voltage ${volts}`, 260, 190, INK.white, (pen) => {
    dangerHeader(pen, 6, 6, 248, 68)
    pen.text(volts, 130, 100, 42, { within: 240 })
    pen.paragraph(words.lockOut, 12, 140, 18, 244, { weight: 600 })
  })
}

/** The fixed plate beside the handle. Its one hole meets the handle's only at OFF. */
function lockPlate(m: Modeller): void {
  const [, y, z] = HOLE
  m.plate(
    `-84,34,12 -10,100,8 4,100,6 4,${y + 34} ${z + 13},${y + 13},10 ${z + 13},${y - 13},12 -10,${y - 13},8 -84,-34,12`,
    3,
    PRESSED_STEEL,
    {
      at: [PIVOT[0] - 6, 0, 0],
      turn: SIDE_ON,
      holes: `${z},${y},7`,
      bevel: 0.5,
      curves: 6,
    },
  )
  m.box([12, 70, 50], BLACK_STEEL, { at: [WIDTH / 2 - 1, 0, PIVOT[2]], bevel: 2 })
}

/** A safety switch, 280 mm by 420. The top third of its door is left clear for a window. */
export const disconnect: Model<PartOf<'isolator'>> = ({ m, layout }, part) => {
  const { id, at } = part
  const handle = m.fixed('fittings', { at: mm(at) }, () => {
    enclosure(m, WIDTH, HEIGHT, depthAt(at))
    lockPlate(m)
    m.print(equipmentTag(id, layout.words.parts[id]?.plate ?? ''), 150, { at: [-28, -4, 0.6] })
    m.print(voltageWarning(layout, part), 150, { at: [-28, -122, 0.6] })
    m.print(banner(words.on, 90, 56, INK.red), 50, { at: [106, 62, 0.6] })
    m.print(banner(words.off, 90, 56, INK.black), 50, { at: [106, -52, 0.6] })
    m.cylinder(8, 5, STEEL, { at: [116, -182, 2], turn: ALONG_Z, bevel: 1.5 })
    return m.moving({ at: PIVOT }, () => {
      m.plate(`-20,-20,20 30,-16 ${ARM + 13},-12,12 ${ARM + 13},12,12 30,16 -20,20,20`, 5, BLACK_STEEL, {
        turn: SIDE_ON,
        holes: `${ARM},0,7`,
        bevel: 0.8,
        curves: 6,
      })
      m.hex(20, 10, STEEL, { at: [6, 0, 0], turn: ALONG_X, fine: true })
      m.lathe('0,2 11,2 12,14 16,24 17,60 13,68 0,70', LOCKOUT_RED, { at: [0, 0, ARM - 36], turn: ALONG_X, sides: 16 })
    })
  })
  return {
    handle: { object: handle, stroke: new Vector3(0, (2 * HOLE[1]) / 1000, 0) },
    bounds: boxAround(near(at, 30, 0, -20), [WIDTH + 70, HEIGHT, 60]),
    pin: () => near(at, 106, -140),
    seat: near(at, ...HOLE),
    framing: ({ devices }) => {
      // Once the handle is held off, the view drops to what hangs below it.
      const secured = Object.values(devices).some(({ on, seated }) => on === id && seated)
      return { centre: near(at, 80, secured ? -150 : -40, 10), from: [0.22, 0.1, 1], size: [0.46, 0.56] }
    },
    flow: BOTH_SIDES.map((end) => near(at, 0, (end * HEIGHT) / -2, -40)),
    pose(frame) {
      handle.rotation.x = MathUtils.degToRad(THROW * ((2 * shownAngle(id, frame)) / SHUT - 1))
    },
  }
}

const POLES = [-28, 0, 28]

/** A sight window on a disconnect's door, 116 mm by 88. A blade that is out has fallen clear of the jaw above it. */
export const bladeWindow: Model<PartOf<'instrument'>> = ({ m }, { id, at }) => {
  const blades = m.fixed('fittings', { at: mm(at) }, () => {
    m.box([104, 72, 2], glowing('#2b2f33', 0.02), { at: [0, 0, 1], bevel: 0 })
    for (const side of BOTH_SIDES) {
      m.box([116, 10, 14], BLACK_PLASTIC, { at: [0, side * 39, 7], bevel: 2 })
      m.box([10, 72, 14], BLACK_PLASTIC, { at: [side * 53, 0, 7], bevel: 2 })
      m.block([2, 66, 6], matt('#8c3b2c'), [side * 14, 0, 5])
    }
    for (const x of POLES) {
      m.box([20, 8, 7], STEEL, { at: [x, 30, 5], bevel: 1 })
      for (const side of BOTH_SIDES) m.box([4, 16, 8], STEEL, { at: [x + side * 6, 19, 6], bevel: 1 })
      m.box([18, 10, 8], STEEL, { at: [x, -29, 6], bevel: 1 })
    }
    m.print(banner(words.blades, 200, 26, INK.black), 64, { at: [0, -39, 14.4] })
    const copper = { ...COPPER, metal: 0.4, glow: 0.04 }
    return POLES.map((x) =>
      m.moving({ at: [x, -28, 7] }, () => m.box([8, 52, 7], copper, { at: [0, 26, 0], bevel: 1 })),
    )
  })
  return {
    bounds: boxAround(near(at), [116, 88, 28]),
    framing: () => ({ centre: near(at, 0, 0, 10), from: [0.03, 0.02, 0.5], size: [0.22, 0.17] }),
    pose({ view, ease }) {
      for (const [i, blade] of blades.entries())
        blade.scale.y = ease(`${id} blade ${i}`, i < (view.dials.readings[id] ?? 0) ? 100 : 34, 30) / 100
    },
  }
}
