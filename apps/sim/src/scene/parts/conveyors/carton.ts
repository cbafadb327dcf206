import { INK } from '../../artwork/pen.ts'
import { matt, WHITE } from '../../modelling/finishes.ts'
import type { Modeller, Place } from '../../modelling/modeller.ts'

export const CARDBOARD = matt('#c0935c', 0.5)
export const TAPE = { ...matt('#dfc498', 0.1), gloss: 0.35 }
export const CARTON = { length: 320, height: 200, depth: 280 } as const

/** A bar code, made of shapes so that a carton that moves takes one draw call. */
export function barCode(m: Modeller, place: Place): void {
  m.group(place, () => {
    m.block([96, 62, 1], WHITE, [0, 0, 0])
    for (const [i, bar] of [3, 6, 2, 4, 2, 7, 3, 5].entries())
      m.block([bar, 38, 1], matt(INK.black), [i * 10 - 35, -3, 0.6])
  })
}

/** A taped carton, about the middle of its base. */
export function carton(m: Modeller, place: Place = {}): void {
  const { length, height, depth } = CARTON
  m.group(place, () => {
    m.box([length, height, depth], CARDBOARD, { at: [0, height / 2, 0], bevel: 4 })
    m.block([length + 2, 60, 56], TAPE, [0, height - 29, 0])
    barCode(m, { at: [70, 78, depth / 2 + 0.6] })
  })
}
