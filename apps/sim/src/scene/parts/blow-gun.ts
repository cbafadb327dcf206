import type { PartOf } from '@lockstep/step-engine'
import { CatmullRomCurve3, MathUtils, Vector3 } from 'three'
import { BRASS, CHROME, LOCKOUT_RED, plastic, STEEL, VINYL_BLUE } from '../modelling/finishes.ts'
import { points, steps } from '../modelling/shapes.ts'
import { type Model, mm, near } from './rig.ts'

const SLACK = points('0,-120,0 -4,-440,-20 26,-690,-40 100,-750,-50 160,-640,-60 176,-440,-72')
const COILS = 30

export const blowGun: Model<PartOf<'actuator'>> = ({ m }, { at }) => {
  const slack = new CatmullRomCurve3(SLACK.map((point) => new Vector3(...point)))
  m.fixed('pipework', { at: mm(at) }, () => {
    m.hex(30, 16, BRASS, { fine: true })
    m.cylinder(13, 40, STEEL, { at: [0, -28, 0], bevel: 2 })
    m.cylinder(15, 18, BRASS, { at: [0, -32, 0], sides: 20, bevel: 1, flute: 0.06 })
    const coil = steps(COILS * m.facets(14), (share) => {
      const [along, turned] = [slack.getTangentAt(share), share * COILS * 2 * Math.PI]
      const radius = 30 * MathUtils.smoothstep(Math.min(share, 1 - share), 0, 0.025)
      const out = new Vector3(along.y * Math.cos(turned), -along.x * Math.cos(turned), Math.sin(turned))
      return slack.getPointAt(share).addScaledVector(out, radius)
    })
    m.rod([[0, -44, 0], [0, -100, 0], ...coil, [178, -360, -80]], 5, plastic('#f26c10'), 6)
    m.group({ at: [178, -360, -80] }, () => {
      m.hex(16, 25, BRASS, { at: [0, 5, 0] })
      m.plate('-12,15,5 13,15,5 18,100,10 60,112,5 60,138,5 -16,138,20', 22, VINYL_BLUE, { bevel: 4 })
      m.plate('40,115 52,115 46,70,20 50,35 42,35 34,70,20', 12, LOCKOUT_RED, { curves: 2 })
      m.hose('60,126,0 110,126,0 135,123,0 165,108,0', 4, CHROME, 8, 6)
      m.rod(points('27,100,-70 27,100,18 27,115,26'), 3, STEEL, 5)
    })
  })
  return { flow: [near(at), ...slack.getPoints(16).map(({ x, y, z }) => near(at, x, y, z))] }
}
