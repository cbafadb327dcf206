import type { Artwork } from '../artwork/atlas.ts'
import {
  BLACK_PLASTIC,
  BLACK_STEEL,
  BRASS,
  CHROME,
  type Finish,
  LOCKOUT_RED,
  matt,
  metal,
  paint,
  RUBBER,
  STEEL,
  WHITE,
} from '../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { steps } from '../modelling/shapes.ts'

// Each device hangs from its origin. `fine` is for the ones that come close to the camera.

const HASP_BODY = '-8,-46,4 -23.5,-63,8 -23.5,-121,12 23.5,-121,12 23.5,-63,8 8,-46,4'
const HASP_HOLES = [-11.5, 11.5].flatMap((x) => [-75, -92, -109].map((y) => `${x},${y},5.2`)).join(' ')

export function haspShape(m: Modeller, fine: boolean): void {
  const leaf = { holes: HASP_HOLES, bevel: fine ? 0.9 : 0, curves: fine ? 7 : 3 }
  for (const side of fine ? BOTH_SIDES : [1])
    m.plate(HASP_BODY, 3.2, LOCKOUT_RED, { at: [side * 0.6, 0, side * 1.7], ...leaf })
  for (const side of BOTH_SIDES) {
    const arc = (radius: number, end: number): Vec3[] =>
      steps(fine ? 16 : 6, (share) => [
        side * radius * Math.sin(share * end - 0.15),
        radius * Math.cos(share * end - 0.15) - 18.5,
        0,
      ])
    const neck: Vec3[] = [
      [side * 8, -50, 0],
      [side * -5, -50, 0],
    ]
    m.plate([...arc(21.5, 2.8), ...neck, ...arc(15.5, 3).reverse()], 2.5, metal('#9ba1a7', 0.45, 0.3, 0.85), {
      at: [0, 0, side * 1.3],
      bevel: fine ? 0.6 : 0,
    })
  }
  m.ball(4.8, CHROME, { at: [0, -55.5, 3], scale: [1, 1, 0.45], sides: fine ? 14 : 6 })
}

export function padlockShape(m: Modeller, colour: Finish, label: Artwork, fine: boolean): void {
  const bow = steps(
    fine ? 12 : 4,
    (share): Vec3 => [-12 * Math.cos(share * Math.PI), 12 * Math.sin(share * Math.PI) - 12, 0],
  )
  m.rod([[-12, -44, 0], [-12, -28, 0], ...bow, [12, -28, 0], [12, -44, 0]], 3, CHROME, fine ? 12 : 5)
  if (fine) {
    m.plate('-20,-10,7 20,-10,7 20,10,7 -20,10,7', 46, colour, { at: [0, -64, 0], turn: ALONG_Z, bevel: 2, curves: 5 })
    for (const side of BOTH_SIDES) m.cylinder(4.6, 1, BLACK_PLASTIC, { at: [side * 12, -40.8, 0] })
    m.cylinder(6, 2, BRASS, { at: [0, -87, 0] })
  } else m.box([40, 46, 20], colour, { at: [0, -64, 0], bevel: 4 })
  m.print(label, 26, { at: [0, -64, 10.5] })
}

export function keyShape(m: Modeller): void {
  m.plate('-3.5,0 3.5,0 3.5,-7 12,-11,6 12,-31,10 -12,-31,10 -12,-11,6 -3.5,-7', 2.2, BRASS, {
    holes: '0,-24,3',
    bevel: 0.5,
  })
}

export function tagShape(m: Modeller, face: Artwork, fine: boolean): void {
  m.print(face, 76, { at: [0, -62.7, 0] })
  m.block([76, 146, 0.4], WHITE, [0, -62.7, -0.5])
  if (!fine) return
  m.lathe('7.2,0 6.6,0.9 5,1.1 4.2,0', BRASS, { at: [0, 0, 0.2], turn: ALONG_Z, sides: 18 })
  m.lathe('4.3,0.3 0,0.3', matt('#77746c'), { turn: ALONG_Z })
}

/** The cable tie, from the hasp's hole at the origin to the tag's eyelet. */
export function tieShape(m: Modeller, [x, y]: Vec3): void {
  m.hose(
    `0,0,0 ${x * 0.2},-2,5.5 ${x * 0.65},${y * 0.6},6 ${x},${y},0 ${x * 0.8},${y * 0.7},-6 ${x * 0.2},-3,-6 0,0,0`,
    1.1,
    BLACK_PLASTIC,
    26,
    6,
  )
  m.box([6, 4, 4], BLACK_PLASTIC, { at: [x * 0.45, y * 0.35, 7], turn: [0, 0, -45], bevel: 0.6 })
}

export function gateValveCoverShape(m: Modeller): void {
  m.cylinder(52, 40, LOCKOUT_RED, { at: [0, -52, 0], turn: ALONG_Z, sides: 24, bevel: 8 })
  m.cylinder(14, 2, RUBBER, { at: [0, -52, 20], turn: ALONG_Z })
  m.plate('-12,-98 12,-98 12,-122,8 -12,-122,8', 8, LOCKOUT_RED, { holes: '0,-113,4.5', curves: 3 })
}

export function breakerLockoutShape(m: Modeller): void {
  m.plate('-13,0,3 13,0,3 13,-30 20,-38,4 20,-72,8 -20,-72,8 -20,-38,4 -13,-30', 22, LOCKOUT_RED, {
    holes: '0,-58,5',
    bevel: 2,
    curves: 3,
  })
  m.cylinder(9, 12, BLACK_PLASTIC, { at: [0, -16, 16], turn: ALONG_Z, flute: 0.2 })
}

/** Its tip is at the origin, and its handle stands off to the right and towards the trainee. */
export function pryBarShape(m: Modeller): void {
  m.box([56, 5, 24], STEEL, { at: [20, 0, 4], turn: [0, -14, 4], bevel: 1.5 })
  m.hose('40,2,9 80,14,24 170,58,72 270,106,126', 8, BLACK_STEEL, 10, 6)
  m.hose('262,102,122 370,154,180', (share) => (share > 0.94 || share === 0 ? 6 : 15), paint('#e0321c', 0.1), 18, 10)
}
