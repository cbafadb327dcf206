import { BLACK_STEEL, plastic, STEEL, WHITE } from '../../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { boltCircle } from '../pipes/fittings.ts'

/** A flexible coupling about y, 150 long. It has white marks, so that any turning shows. */
export function couplingShape(m: Modeller): void {
  m.cylinder(56, 30, plastic('#e2601a'), { sides: 18, bevel: 4 })
  for (const turn of [0, 180]) {
    m.group({ turn: [turn, 0, 0] }, () => {
      m.lathe('62,15 62,34 58,37 44,38 44,72 41,75 0,75', BLACK_STEEL, { sides: 18 })
      m.lathe('0,15 62,15', STEEL, { sides: 18 })
      boltCircle(m, 4, 52, 11, 10, 41)
    })
  }
  for (const side of BOTH_SIDES) m.block([22, 66, 6], WHITE, [0, 0, side * 60])
}
