import { energyOf, type PartOf } from '@lockstep/step-engine'
import type { Group } from 'three'
import words from '../../../../../../assets/messages/en/signs/valves.json'
import { INK } from '../../artwork/pen.ts'
import { artwork, banner } from '../../artwork/signs.ts'
import {
  BLACK_STEEL,
  BRASS,
  GALVANISED,
  glowing,
  IRON,
  LOCKOUT_RED,
  matt,
  metal,
  plastic,
  RUBBER,
  SAFETY_YELLOW,
  STEEL,
} from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { sharedFraming } from '../framing.ts'
import { blowing, OPEN_HOLE, plumeShape, releaseLever, threadedBody, turningRig } from '../lockout/levers.ts'
import { boxAround, type Frame, type Model, mm, near, type Rig, type Site } from '../rig.ts'

type Release = PartOf<'release'>

/** The small valves are the lockable ball valve, at this size. */
const SCALE = 0.7
const YELLOW_GRIP = plastic('#f4bb0c')
/** A drain that is higher than this, in millimetres, runs into a tundish so that it splashes nobody. */
const SPLASH_HEIGHT = 420

function releaseRig({ layout }: Site, part: Release, lever: Group, flow: (frame: Frame) => void): Rig {
  return {
    ...turningRig(part, lever, near(part.at, 0, 0, 56 * SCALE), flow),
    bounds: boxAround(near(part.at, 20, 10, 10), [170, 190, 70]),
    seat: near(part.at, ...OPEN_HOLE.map((length) => length * SCALE)),
    framing: () => sharedFraming(layout, part),
  }
}

function smallValve({ m }: Site, part: Release): Group {
  return m.fixed('fittings', { at: mm(part.at), scale: SCALE }, () => {
    threadedBody(m)
    return releaseLever(m, YELLOW_GRIP, part)
  })
}

/** What comes out of a spout at the modeller's origin: a stream that falls so far, or else a cloud. */
function outflow({ m, layout }: Site, part: Release, fall: number): (frame: Frame) => void {
  const energy = energyOf(layout.parts, part)
  if (energy !== 'water' && energy !== 'hydraulic')
    return blowing(
      part.id,
      m.moving({}, () => plumeShape(m)),
    )
  const liquid = { ...glowing(energy === 'water' ? '#5fb4e6' : '#d8920f', 0.03), grain: 0.72 }
  const stream = m.moving({}, () => {
    const profile = `0,${-fall} 17,${-fall} 7,${8 - fall} 6,${-fall * 0.7} 7.2,${-fall * 0.45} 6.6,${-fall * 0.25} 8.5,0`
    m.lathe(profile, liquid, { surface: 'glass' })
  })
  return ({ view }) => {
    const flow = view.dials.flows[part.id] ?? 0
    const width = 0.25 + 0.75 * Math.sqrt(flow)
    stream.visible = flow > 0
    stream.scale.set(width, 1, width)
  }
}

/** Catches what falls from the origin, and gives how far down it does so. */
function catchBelow(m: Modeller, height: number): number {
  if (height < SPLASH_HEIGHT) {
    m.cylinder(62, 6, IRON, { at: [0, 3 - height, 0], sides: 20, bevel: 2 })
    for (const x of [-36, -18, 0, 18, 36]) m.block([8, 1, 96 - Math.abs(x)], RUBBER, [x, 6.2 - height, 0])
    return height - 7
  }
  m.lathe('11,-150 13,-140 36,-96 38,-95 34,-96 0,-140', STEEL, { sides: 18 })
  m.cylinder(11, height - 148, GALVANISED, { at: [0, -(height + 148) / 2, 0] })
  m.cylinder(30, 8, IRON, { at: [0, 4 - height, 0], sides: 16, bevel: 2 })
  return 125
}

/** Its inlet is 44 mm above its centre. Its spout turns to the left, where no tag can hide what comes out. */
export const drainValve: Model<Release> = (site, part) => {
  const { m } = site
  const [x, y, z] = mm(part.at)
  const flow = m.fixed('fittings', { at: [x - 62, y - 84, z] }, () => {
    m.hose('62,42,0 60,28,0 44,23,0 16,21,0 2,14,0 0,0,0', 10.5, GALVANISED, 14, 10)
    return outflow(site, part, catchBelow(m, y - 84))
  })
  return releaseRig(site, part, smallValve(site, part), flow)
}

/** Its inlet is 44 mm below its centre. A swan neck turns what comes out down, and away from the hand. */
export const ventValve: Model<Release> = (site, part) => {
  const { m } = site
  const [x, y, z] = mm(part.at)
  const flow = m.fixed('fittings', { at: [x - 76, y + 40, z] }, () => {
    m.hose('76,2,0 75,30,0 60,52,0 38,58,0 16,52,0 1,30,0 0,0,0', 9, GALVANISED, 18, 10)
    m.lathe('9,-130 11,-122 28,-88 30,-87 26,-88 0,-122', STEEL, { sides: 18 })
    // The tundish drains back through a tube that is clipped to the vent's own pipe.
    m.hose('0,-126,0 4,-146,-4 30,-160,-16 54,-176,-22 58,-230,-22', 7, GALVANISED, 12)
    return outflow(site, part, 108)
  })
  return releaseRig(site, part, smallValve(site, part), flow)
}

/** A valve in a steel block, with a sight glass in its line to tank. Its ports are 42 mm above and below its centre. */
export const oilBleed: Model<Release> = (site, part) => {
  const { m } = site
  const oil = m.fixed('fittings', { at: mm(part.at) }, () => {
    m.box([116, 70, 46], metal('#6b7178', 0.6, 0.45, 0.7), { at: [-30, 0, 0], bevel: 2.5, cut: 30 })
    for (const side of BOTH_SIDES) m.hex(26, 14, STEEL, { at: [0, side * 41, -6], fine: true })
    m.cylinder(11, 6, STEEL, { at: [0, 0, 25], turn: ALONG_Z, sides: 14 })
    m.group({ at: [-56, 7, 23] }, () => {
      m.lathe('23,0 23,6 21,8 17,8 16,1', BRASS, { turn: ALONG_Z, sides: 22 })
      m.lathe('16.5,1 0,1', glowing('#e9e6da', 0.05), { turn: ALONG_Z, sides: 18 })
      m.lathe('17,7 10,8.4 0,9', matt('#dfe9ee', 0), { turn: ALONG_Z, sides: 18, surface: 'glass' })
    })
    m.print(banner(words.toTank, 130, 30, INK.black), 50, { at: [-56, -25, 23.4] })
    return m.moving({ at: [-56, 7, 25] }, () =>
      m.cylinder(16, 2, glowing('#e08a00', 0.06), { turn: ALONG_Z, sides: 18 }),
    )
  })
  const lever = m.fixed('fittings', { at: mm(part.at), scale: SCALE }, () => releaseLever(m, YELLOW_GRIP, part))
  return {
    ...releaseRig(site, part, lever, ({ view }) => {
      const flow = view.dials.flows[part.id] ?? 0
      oil.visible = flow > 0
      oil.scale.x = 0.15 + 0.85 * Math.sqrt(flow)
    }),
    bounds: boxAround(near(part.at, 10, 20, 10), [200, 170, 70]),
  }
}

/** The charging valve on top of an accumulator, under its cap. Its foot is 44 mm below its centre. */
export const gasValve: Model<Release> = (site, part) => {
  const { m, layout } = site
  const gas = layout.words.parts[part.id]?.plate ?? ''
  const label = artwork(`gas ${part.id}`, 200, 150, INK.white, (pen) => {
    pen.rect(0, 0, 200, 44, '#f07f13')
    pen.text(words.warning, 100, 22, 36, { within: 184 })
    pen.text(gas, 100, 68, 34, { within: 184 })
    pen.paragraph(words.gas, 8, 98, 17, 188, { weight: 600 })
  })
  const [lever, plume] = m.fixed('fittings', { at: mm(part.at) }, () => {
    m.hex(34, 12, STEEL, { at: [0, -38, 0], fine: true })
    m.box([32, 60, 40], BRASS, { at: [0, -4, 0], bevel: 3 })
    m.cylinder(15, 30, SAFETY_YELLOW, { at: [0, 42, 0], sides: 20, flute: 0.1, bevel: 3 })
    m.hose('-14,46,0 -26,34,4 -24,10,6 -16,2,4', 1.2, STEEL, 10, 5)
    m.box([112, 74, 2], BLACK_STEEL, { at: [-70, 0, 0], bevel: 0.6 })
    m.print(label, 90, { at: [-78, 0, 1.5] })
    return [
      m.fixed('fittings', { scale: 0.45 }, () => releaseLever(m, LOCKOUT_RED, part)),
      m.moving({ at: [0, 56, 0], turn: [0, 0, 180] }, () => plumeShape(m)),
    ] as const
  })
  return {
    ...releaseRig(site, part, lever, blowing(part.id, plume)),
    bounds: boxAround(near(part.at, -25), [200, 130, 60]),
  }
}
