import { SAFETY_YELLOW } from '../../modelling/finishes.ts'
import { BOTH_SIDES, FACING_UP, type Modeller } from '../../modelling/modeller.ts'

const BAR = 26

/** Welded mesh in a frame, facing +z. */
export function meshPanel(m: Modeller, width: number, height: number): void {
  for (const side of BOTH_SIDES) {
    m.box([BAR, height, BAR], SAFETY_YELLOW, { at: [(side * (width - BAR)) / 2, 0, 0], cut: 200 })
    m.box([width - 2 * BAR, BAR, BAR], SAFETY_YELLOW, { at: [0, (side * (height - BAR)) / 2, 0], cut: 200 })
  }
  m.wireMesh(width - BAR, height - BAR, SAFETY_YELLOW)
}

export interface Hood {
  length: number
  /** From the face of the belt. */
  height: number
  /** Where its back and its open front are, from the middle of the belt. */
  back: number
  front: number
}

/** The fixed part of a tunnel guard, about the middle of the belt's face. The scenario's guard closes its front. */
export function hood(m: Modeller, { length, height, back, front }: Hood): void {
  const [foot, clear, middle] = [-58, 230, (front + back) / 2]
  m.group({ at: [0, height - BAR / 2, middle], turn: FACING_UP }, () => meshPanel(m, length, front - back))
  for (const side of BOTH_SIDES) {
    const x = (side * (length - BAR)) / 2
    for (const z of [back + BAR / 2, front - BAR / 2])
      m.box([BAR, height - BAR - foot, BAR], SAFETY_YELLOW, { at: [x, (height - BAR + foot) / 2, z] })
    m.box([4, height - BAR - clear, front - back - 2 * BAR], SAFETY_YELLOW, {
      at: [x, (height - BAR + clear) / 2, middle],
      bevel: 1,
    })
  }
  m.wireMesh(length - BAR, height - foot - BAR, SAFETY_YELLOW, { at: [0, (height + foot - BAR) / 2, back + BAR / 2] })
}
