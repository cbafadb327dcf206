import type { PartOf } from '@lockstep/step-engine'
import { BLACK_STEEL, SAFETY_YELLOW, STEEL } from '../../modelling/finishes.ts'
import { ALONG_X, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { carriedGuard } from '../general/carried-guard.ts'
import { couplingShape } from '../general/coupling-shape.ts'
import { guardWarning } from '../general/guard-warning.ts'
import { turning } from '../general/turning.ts'
import { type Model, mm } from '../rig.ts'
import { closeUp } from './close-up.ts'
import { driverOf, PUMP } from './plan.ts'

const [LENGTH, HALF_DEPTH, TOP] = [232, 92, 96]

/** A sheet hood, bolted to the baseplate, with a meshed window that the coupling can be watched through. */
export function guardHood(m: Modeller): void {
  const foot = PUMP.base
  m.box([LENGTH, 8, 2 * HALF_DEPTH + 4], SAFETY_YELLOW, { at: [0, TOP, 0], cut: 60 })
  m.block([LENGTH, TOP - foot, 3], SAFETY_YELLOW, [0, (TOP + foot) / 2, -HALF_DEPTH], 60)
  m.box([LENGTH, 124, 4], SAFETY_YELLOW, { at: [0, foot + 62, HALF_DEPTH], bevel: 1, cut: 60 })
  m.box([LENGTH, 18, 4], SAFETY_YELLOW, { at: [0, TOP - 10, HALF_DEPTH], bevel: 1 })
  const [d, slot] = [HALF_DEPTH, 27]
  const end = `${-d},${foot} ${-slot},${foot} ${-slot},${slot},${slot} ${slot},${slot},${slot} ${slot},${foot} ${d},${foot} ${d},${TOP} ${-d},${TOP}`
  for (const side of BOTH_SIDES) {
    m.plate(end, 3, SAFETY_YELLOW, { at: [(side * (LENGTH - 3)) / 2, 0, 0], turn: [0, 90, 0] })
    m.box([16, 160, 4], SAFETY_YELLOW, { at: [(side * (LENGTH - 16)) / 2, 0, HALF_DEPTH], bevel: 1 })
    m.box([LENGTH, 4, 34], SAFETY_YELLOW, { at: [0, foot + 2, side * (HALF_DEPTH + 17)], bevel: 1 })
    for (const x of [-85, 85]) m.hex(15, 9, STEEL, { at: [x, foot + 8, side * (HALF_DEPTH + 19)] })
  }
  // Too fine for a finger.
  m.wireMesh((LENGTH - 20) * 2.4, 164 * 2.4, BLACK_STEEL, { at: [0, 2, HALF_DEPTH - 1], scale: 1 / 2.4 })
  m.print(guardWarning(), 190, { at: [0, foot + 68, HALF_DEPTH + 2.6] })
}

export const couplingGuard: Model<PartOf<'guard'>> = (site, part) => {
  const hood = site.m.moving({ at: mm(part.at) }, () => guardHood(site.m))
  return carriedGuard(site, part, hood, { lift: [0, 420, 60] })
}

export const pumpCoupling: Model<PartOf<'zone'>> = (site, part) => {
  const coupling = site.m.moving({ at: mm(part.at), turn: ALONG_X }, () => couplingShape(site.m))
  const angleOf = turning(driverOf(site.layout, part))
  return {
    ...closeUp(site, part, [150, 124, 124], 0.2),
    pose(frame) {
      coupling.rotation.y = angleOf(frame)
    },
  }
}
