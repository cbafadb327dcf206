import type { PartOf, Point } from '@lockstep/step-engine'
import { MathUtils } from 'three'
import { BRASS, CHROME, COPPER, matt, metal, paint, RUBBER, SLATE, STEEL } from '../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { steps } from '../modelling/shapes.ts'
import { boxAround, type Framing, type Model, mm, near, swell } from './rig.ts'

export function jawsFraming(at: Point): Framing {
  return { centre: near(at, 0, 90, 150), from: [0.16, 0.26, 1.5], size: [1.04, 0.74] }
}

function serratedJaw(m: Modeller, y: number, facing: number): void {
  const teeth = steps(16, (share, i): Vec3 => [112 - share * 224, facing * (i % 2 ? 50 : 62), 0])
  m.plate(
    [[-120, 0, 0], [120, 0, 0], [120, facing * 50, 0], ...teeth, [-120, facing * 50, 0]],
    130,
    metal('#aab1b7', 0.8, 0.45, 0.55),
    { at: [0, y, 0] },
  )
  for (const x of [-75, 75]) m.cylinder(9, 3, RUBBER, { at: [x, y + facing * 24, 65], turn: ALONG_Z, sides: 10 })
}

/** The jaws' open gap in metres, which a full stroke closes. */
const STROKE = 0.112

export const jaws: Model<PartOf<'zone'>> = ({ m }, { id, at }) => {
  m.fixed('machine', { at: mm(at) }, () => {
    m.box([300, 70, 180], SLATE, { at: [0, -155, -10], bevel: 4, cut: 50 })
    serratedJaw(m, -120, 1)
  })
  const ram = m.moving({ at: mm(at) }, () => {
    m.cylinder(19, 360, CHROME, { at: [0, 360, -20], sides: 16 })
    m.hex(52, 26, STEEL, { at: [0, 185, -20], fine: true })
    m.box([440, 50, 120], paint('#dd571b'), { at: [0, 145, -20], bevel: 5, cut: 60 })
    for (const side of BOTH_SIDES) m.cylinder(24, 80, BRASS, { at: [side * 185, 150, -20], bevel: 3 })
    serratedJaw(m, 120, -1)
  })
  const blank = m.moving({ at: mm(at) }, () => {
    const lying = { turn: [0, 0, 90], sides: 16 } as const
    m.lathe('20,-170 26,-170 26,-120 21,-95 27,-60 26,60 22,95 26,120 26,170 20,170', COPPER, lying)
    m.lathe('20,170 20,-170', matt('#3a2113'), lying)
  })
  return {
    bounds: boxAround(near(at), [360, 220, 140]),
    framing: () => jawsFraming(at),
    handle: { object: blank },
    pose({ view, hand, ease, played }) {
      const free = view.positions[id] === 'free'
      const slam = played(id, 'slam', 1500)
      const shut = slam > 0 ? Math.min(1, slam * 22) : MathUtils.smoothstep(swell(played(id, 'cycled', 1500)), 0, 0.7)
      ram.position.y = -shut * STROKE - swell(played(id, 'thump', 260)) * 0.008

      const out = slam > 0 ? shut : ease(`${id} blank`, free ? 100 : 0, 130) / 100
      const strain = free ? 0 : (hand?.pose.pried ?? 0) * 0.004
      blank.position.set(out * 0.03, -(out ** 2) * 0.163, 0.038 + out * 0.13)
      blank.rotation.set(0, -0.2 * (1 - out), (0.36 - strain) * (1 - out))
      // The scrap goes in the bin before the guard goes back.
      blank.visible = !free || Object.values(view.positions).includes('removed')
    },
  }
}
