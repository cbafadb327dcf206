import type { PartOf } from '@lockstep/step-engine'
import { MathUtils } from 'three'
import { BLACK_STEEL, BRASS, CHROME, metal, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { type Model, mm, near, swell } from '../rig.ts'
import { cuedAt } from './cued.ts'

const END_CAP = metal('#60676e', 0.8, 0.4, 0.6)

function barrel(m: Modeller, bore: number, length: number): void {
  const cap = Math.min(bore * 0.36, length / 4)
  m.cylinder(bore * 0.42, length - cap, metal('#bcc2c8', 0.3, 0.1), { sides: 20 })
  for (const end of BOTH_SIDES) {
    const y = (end * (length - cap)) / 2
    m.box([bore, cap, bore], END_CAP, { at: [0, y, 0], bevel: bore * 0.05, cut: 60 })
    m.hex(cap * 0.5, cap * 0.4, BRASS, { at: [0, y, bore / 2], turn: ALONG_Z })
    for (const side of BOTH_SIDES) {
      const [x, z] = [side * bore * 0.38, end * bore * 0.38]
      m.cylinder(bore * 0.04, length, CHROME, { at: [x, 0, z], sides: 6 })
      for (const nut of BOTH_SIDES) m.hex(bore * 0.13, bore * 0.16, STEEL, { at: [x, (nut * length) / 2, z] })
    }
  }
  m.cylinder(bore * 0.22, bore * 0.2, BRASS, { at: [0, length / 2, 0], bevel: 2 })
}

/** A tie-rod cylinder. `at` is the middle of its barrel, and its rod goes up, or to the right if it lies level. */
export const cylinder: Model<PartOf<'actuator'>> = ({ m, layout }, { id, at, lie, size }) => {
  const sides = mm(size ?? [0.1, 0.32, 0.1])
  const [bore, length] = [Math.min(...sides), Math.max(...sides)]
  const level = lie ? lie === 'level' : sides[0] > sides[1]
  const rod = m.fixed('machine', { at: mm(at), turn: level ? ALONG_X : [0, 0, 0] }, () => {
    barrel(m, bore, length)
    return m.moving({ at: [0, length / 2 + bore * 0.3, 0] }, () => {
      m.cylinder(bore * 0.13, length * 0.9, CHROME, { at: [0, -length * 0.45, 0] })
      m.hex(bore * 0.36, bore * 0.16, STEEL, { fine: true })
      m.cylinder(bore * 0.4, bore * 0.14, BLACK_STEEL, { at: [0, bore * 0.15, 0], sides: 18, bevel: 2 })
    })
  })
  const played = cuedAt(layout, id)
  const reach = level ? ([length / 2, 0] as const) : ([0, length / 2] as const)
  return {
    flow: [near(at, -reach[0], -reach[1]), near(at, ...reach)],
    pose(frame) {
      const stroke = MathUtils.smoothstep(swell(played(frame, 'cycled', 1500)), 0, 0.7)
      const out = Math.max(
        stroke,
        Math.min(1, played(frame, 'slam', 1500) * 22),
        swell(played(frame, 'thump', 260)) * 0.1,
      )
      rod.position.y = (out * length * 0.55) / 1000
    },
  }
}
