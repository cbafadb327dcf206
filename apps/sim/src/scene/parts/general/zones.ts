import type { PartOf } from '@lockstep/step-engine'
import { INK } from '../../artwork/pen.ts'
import { artwork } from '../../artwork/signs.ts'
import { BLACK_STEEL, enamel, type Finish, matt, SLATE, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, FACING_UP, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { seededRandom } from '../../modelling/random.ts'
import { type Model, mm } from '../rig.ts'
import { isDue, zoneRig } from './zone-rig.ts'

const RUST = matt('#7a4a2b', 1)
const SCRAPS = ['#bb8f5b', '#a67c4c', '#c79f6e', '#8f6b43']

/** Broken pieces, lying at all angles within `size`. */
function scraps(m: Modeller, [width, height, depth]: Vec3, count: number, piece: number, tumble: number): void {
  const random = seededRandom(count)
  const within = (span: number): number => (random() - 0.5) * span
  for (let i = 0; i < count; i++) {
    m.box([piece * (0.7 + random()), piece * 0.35, piece * 0.8], matt(SCRAPS[i % SCRAPS.length] ?? '', 0.7), {
      at: [within(width), within(height), within(depth)],
      turn: [within(tumble), within(180), within(tumble)],
      bevel: piece / 12,
    })
  }
}

/** A wad of product, wedged tight. It drops out when it is levered free. */
export const jam: Model<PartOf<'zone'>> = (site, part) => {
  const { id, at, size = [0.3, 0.2, 0.2] } = part
  const [width, height, depth] = mm(size)
  const wad = site.m.moving({ at: mm(at) }, () =>
    scraps(site.m, [width * 0.6, height * 0.5, depth * 0.5], 16, Math.min(width, height, depth) * 0.55, 110),
  )
  return {
    ...zoneRig(site, part, size),
    handle: { object: wad },
    pose({ view, hand, ease }) {
      const out = ease(`${id} wad`, isDue(view, id) ? 0 : 100, 160) / 100
      wad.position.set(0, -(out ** 2) * 0.25, out * 0.25)
      wad.rotation.z = out - (hand?.chosen === id ? hand.pose.pried * 0.004 : 0)
      wad.visible = out < 1
    },
  }
}

/** A flanged bearing, 200 across, that faces +z. */
function bearingUnit(m: Modeller, housing: Finish, bright: Finish): void {
  m.plate('-90,-90,30 90,-90,30 90,90,30 -90,90,30', 18, housing, { at: [0, 0, 9], bevel: 3 })
  m.lathe('72,18 66,46 52,50 50,42', housing, { turn: ALONG_Z, sides: 22 })
  m.lathe('50,42 38,42 38,62 26,62 26,76 0,76', bright, { turn: ALONG_Z, sides: 18 })
  for (const x of BOTH_SIDES)
    for (const y of BOTH_SIDES) m.hex(22, 14, bright, { at: [x * 66, y * 66, 24], turn: ALONG_Z })
}

/** A part to be changed, on its mounting plate: rusty while the job is due, and then new. */
export const workArea: Model<PartOf<'zone'>> = (site, part) => {
  const { m } = site
  const { id, at, size = [0.3, 0.3, 0.1] } = part
  const place = { at: mm(at), scale: Math.min(size[0], size[1], 0.4) / 0.26 }
  m.fixed('machine', place, () => m.box([240, 240, 14], SLATE, { at: [0, 0, -7], bevel: 4 }))
  const worn = m.moving(place, () => bearingUnit(m, RUST, { ...BLACK_STEEL, grain: 1 }))
  const fresh = m.moving(place, () => bearingUnit(m, enamel('#1f6fb5'), STEEL))
  return {
    ...zoneRig(site, part, size),
    pose({ view }) {
      worn.visible = isDue(view, id)
      fresh.visible = !worn.visible
    },
  }
}

const hatching = (width: number, depth: number) =>
  artwork(`hatching ${width} ${depth}`, 256, Math.round((256 * depth) / width), '#2b2c2d', (pen) => {
    const [down, stripe] = [Math.round((256 * depth) / width), (256 * 70) / width]
    for (let x = -down; x < 256 + stripe; x += stripe * 2.8)
      pen.line(`M${x - 20} ${down + 20}l${down + 40} ${-down - 40}`, INK.yellow, stripe)
    pen.line(`M0 0H256V${down}H0z`, INK.yellow, stripe * 1.6)
  })

/** Hatched floor below `at`, with a spill to clear while the job is due. */
export const floorArea: Model<PartOf<'zone'>> = (site, part) => {
  const { m } = site
  const { id, at, size = [0.9, 0.3, 0.8] } = part
  const [[x, , z], [width, , depth]] = [mm(at), mm(size)]
  m.fixed('machine', { at: [x, 3, z], turn: FACING_UP }, () =>
    m.print(hatching(width, Math.min(depth, width * 4)), width, {
      scale: [1, Math.max(1, depth / (width * 4)), 1],
      finish: matt('#d9d7d0', 0.8),
    }),
  )
  const spill = m.moving({ at: [x, 16, z] }, () => scraps(m, [width * 0.65, 8, depth * 0.65], 14, 70, 20))
  return {
    ...zoneRig(site, part, size),
    pose({ view }) {
      spill.visible = isDue(view, id)
    },
  }
}
