import { INK } from '../../artwork/pen.ts'
import { banner } from '../../artwork/signs.ts'
import { BLACK_PLASTIC, type Finish, matt, STEEL } from '../../modelling/finishes.ts'
import { BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { skin, TAPE } from '../people/figure.ts'

export const LEATHER = matt('#5a3a20', 0.6)

export function nameBadge(m: Modeller, name: string, at: Vec3): void {
  m.print(banner(name.toUpperCase(), 200, 52, INK.white, INK.black), 100, { at, turn: [-5, at[0] / 9, 0] })
}

/** The body of a shirt or of coveralls, where no vest hides it: its front, collar and chest pockets. */
export function shirtFront(m: Modeller, shirt: Finish, trim: Finish, name: string): void {
  skin(m, '1040,168,113,0 1110,166,114,3 1200,171,117,6 1300,180,116,6', shirt, 0.85, undefined, 20)
  m.rod(
    [
      [0, 1050, 113],
      [0, 1200, 123],
      [0, 1300, 122],
      [0, 1400, 104],
      [0, 1448, 75],
      [0, 1486, 52],
    ],
    4,
    trim,
    4,
  )
  for (const side of BOTH_SIDES) {
    m.group({ at: [side * 82, 1268, 113], turn: [0, side * 13, 0] }, () => {
      m.box([92, 100, 12], shirt, { bevel: 4 })
      m.box([96, 28, 16], trim, { at: [0, 40, 1], bevel: 4 })
    })
    m.plate(`0,0 ${side * 56},22 ${side * 44},-38`, 5, trim, { at: [side * 6, 1490, 58], turn: [-42, side * 22, 0] })
  }
  nameBadge(m, name, [-80, 1352, 113])
}

export function belt(m: Modeller, finish: Finish): void {
  skin(m, '1012,176,118,-2 1056,172,117,0', finish, 0.85, undefined, 20)
  m.box([50, 40, 8], finish === LEATHER ? STEEL : BLACK_PLASTIC, { at: [0, 1034, 118], bevel: 2 })
}

export function chestBand(m: Modeller): void {
  skin(m, '1140,170,117.5,4 1186,172.5,119,5.5', TAPE, 0.85, undefined, 20)
}

export function armBand(m: Modeller, finish: Finish, width: number): void {
  skin(m, `${-150 - width},51,56,0 -150,53.5,59,0`, finish, 1, undefined, 12)
}
