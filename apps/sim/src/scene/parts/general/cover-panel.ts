import type { PartOf } from '@lockstep/step-engine'
import { BLACK_PLASTIC, SAFETY_YELLOW, STEEL } from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { steps } from '../../modelling/shapes.ts'
import { type Model, mm } from '../rig.ts'
import { carriedGuard } from './carried-guard.ts'
import { guardWarning } from './guard-warning.ts'

const BAR = 30

function framedMesh(m: Modeller, width: number, height: number): void {
  const section = { bevel: 4, cut: 150 }
  for (const x of steps(Math.ceil(width / 1100), (s) => (s - 0.5) * (width - BAR)))
    m.box([BAR, height, BAR], SAFETY_YELLOW, { at: [x, 0, 0], ...section })
  for (const side of BOTH_SIDES) {
    m.box([width - BAR, BAR, BAR - 2], SAFETY_YELLOW, { at: [0, (side * (height - BAR)) / 2, 0], ...section })
    const x = (side * (width - BAR)) / 2
    if (height > 240) m.hose(`${x},-62,12 ${x},-58,48 ${x},0,58 ${x},58,48 ${x},62,12`, 7, BLACK_PLASTIC, 14)
    for (const up of BOTH_SIDES) m.hex(17, 10, STEEL, { at: [x, up * (height / 2 - 40), 19], turn: ALONG_Z })
  }
  m.wireMesh(width - BAR, height - BAR, SAFETY_YELLOW)
  const sign = Math.min(180, width * 0.35, height * 0.7)
  m.group({ at: [BAR + 10 + (sign - width) / 2, height / 2 - BAR - 10 - sign / 4, 4] }, () => {
    m.block([sign + 6, sign / 2 + 6, 3], SAFETY_YELLOW, [0, 0, 0])
    m.print(guardWarning(), sign, { at: [0, 0, 2.2] })
  })
}

/** A mesh guard that faces the trainee. One that is thinner than it is deep lies flat, as a lid. */
export const coverPanel: Model<PartOf<'guard'>> = (site, part) => {
  const [width, height, depth] = mm(part.size ?? [0.8, 0.55, 0.03])
  const flat = height < depth
  const panel = site.m.moving({ at: mm(part.at) }, () =>
    site.m.group({ turn: [flat ? -90 : 0, 0, 0] }, () => framedMesh(site.m, width, flat ? depth : height)),
  )
  return carriedGuard(site, part, panel, flat ? { lift: [0, 150, 0] } : { lift: [0, 0, 200], tilt: -0.3 })
}
