import * as F from '../../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { PRESS } from './plan.ts'

const [WIDTH, , DEPTH] = PRESS.size
const [FOOT, TOP] = [PRESS.bed - 60, PRESS.crown[0] + 60]
const [MIDDLE, HEIGHT] = [(FOOT + TOP) / 2, TOP - FOOT]
const BAR = 40

function fence(m: Modeller, width: number): void {
  for (const side of BOTH_SIDES)
    m.box([BAR, HEIGHT, BAR], F.SAFETY_YELLOW, { at: [(side * (width - BAR)) / 2, 0, 0], bevel: 5, cut: 150 })
  for (const y of [-1, 1].map((end) => (end * (HEIGHT - BAR)) / 2))
    m.box([width - 2 * BAR, BAR, BAR], F.SAFETY_YELLOW, { at: [0, y, 0], bevel: 5, cut: 200 })
  m.wireMesh(width - BAR, HEIGHT - BAR, F.BLACK_PLASTIC)
}

/** One bar of the light curtain, with its lens towards the other. */
function curtainBar(m: Modeller, side: number): void {
  m.group({ at: [side * (WIDTH / 2 + BAR / 2), MIDDLE, DEPTH / 2 + 85] }, () => {
    m.box([38, HEIGHT - 260, 44], F.enamel('#f2c40f'), { bevel: 7, cut: 200 })
    m.block([4, HEIGHT - 300, 24], F.plastic('#4a0d10'), [-side * 19, 0, 0])
    m.block([12, HEIGHT - 420, 2], F.BLACK_PLASTIC, [0, 40, 22])
    for (const end of BOTH_SIDES) {
      m.box([42, 36, 48], F.BLACK_PLASTIC, { at: [0, end * (HEIGHT / 2 - 115), 0], bevel: 5 })
      m.block([30, 40, 50], F.STEEL, [0, end * (HEIGHT / 2 - 220), -44])
    }
    m.cylinder(5, 3, F.plastic('#1c7a3c'), { at: [0, 175 - HEIGHT / 2, 23], turn: ALONG_Z, sides: 8 })
    const foot = 100 - HEIGHT / 2
    m.hose(
      `0,${foot},0 0,${foot - 90},-6 ${-side * 25},${foot - 170},-70 ${-side * 70},${foot - 180},-150`,
      4,
      F.RUBBER,
      8,
      5,
    )
  })
}

/** Fixed mesh at the sides and back, and a light curtain across the front. */
export function safeguards(m: Modeller): void {
  m.group({ at: [0, MIDDLE, -(DEPTH + BAR) / 2] }, () => fence(m, WIDTH))
  for (const side of BOTH_SIDES) {
    m.group({ at: [(side * (WIDTH + BAR)) / 2, MIDDLE, 0], turn: [0, 90, 0] }, () => fence(m, DEPTH + 2 * BAR))
    curtainBar(m, side)
  }
}
