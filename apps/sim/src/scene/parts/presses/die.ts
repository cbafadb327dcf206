import { BLACK_STEEL, BRASS, CHROME, type Finish, metal, paint } from '../../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { capScrew } from './hardware.ts'
import { DAYLIGHT, DIE_SHARE, DIE_SIZE } from './plan.ts'

export const TOOL_STEEL = metal('#b4bac0', 0.4, 0.3, 0.8)
export const DIE_HEIGHT = DAYLIGHT * DIE_SHARE
export const SHOE = 60
const SHOE_PAINT = paint('#59626b', 0.6)
const [WIDTH, , DEPTH] = DIE_SIZE
const PILLAR = { x: 195, z: -160 }

function shoe(m: Modeller, y: number): void {
  m.box([WIDTH, SHOE, DEPTH], SHOE_PAINT, { at: [0, y, 0], bevel: 6, cut: 70 })
  for (const x of [-190, 190]) capScrew(m, [x, y, DEPTH / 2 + 2], 11)
}

/** The lower shoe and its guide pillars, standing on y = 0. */
export function lowerShoe(m: Modeller): void {
  shoe(m, SHOE / 2)
  for (const side of BOTH_SIDES) {
    m.cylinder(30, 30, BLACK_STEEL, { at: [side * PILLAR.x, SHOE + 15, PILLAR.z], bevel: 3 })
    m.cylinder(18, 190, CHROME, { at: [side * PILLAR.x, SHOE + 95, PILLAR.z], bevel: 5 })
  }
}

/** One of the two steels that the punch folds a blank between, standing on y = 0. `side` is where it belongs. */
export function formingSteel(m: Modeller, side: number, finish: Finish, chipped = false): void {
  const top = DIE_HEIGHT - SHOE
  const shoulder = chipped ? `38,${top} 24,${top - 26} -4,${top - 18} -18,${top - 52} -50,${top - 60}` : `-50,${top},26`
  m.plate(`-50,0 50,0 50,${top},4 ${shoulder}`, 280, finish, { scale: [side, 1, 1], bevel: 2 })
  for (const x of [-22, 22]) capScrew(m, [x, 22, 141])
}

/** The upper shoe and its punch, hanging from y = 0. */
export function upperDie(m: Modeller): void {
  shoe(m, -SHOE / 2)
  m.box([240, 34, 310], BLACK_STEEL, { at: [0, -SHOE - 17, 0] })
  m.plate(`-56,0 56,0 56,-120,16 -56,-120,16`, 280, TOOL_STEEL, { at: [0, -SHOE - 30, 0], bevel: 2 })
  for (const side of BOTH_SIDES) {
    m.cylinder(30, 70, BRASS, { at: [side * PILLAR.x, -SHOE - 35, PILLAR.z], bevel: 4 })
    capScrew(m, [side * 90, -SHOE - 17, 156])
  }
}
