import { t } from '../../wording.ts'
import { INK } from '../artwork/pen.ts'
import { banner, daylight } from '../artwork/signs.ts'
import { BLACK_STEEL, CHROME, glowing, LIGHT_GREY, paint, SAFETY_YELLOW, SLATE, STEEL } from '../modelling/finishes.ts'
import { ALONG_X, BOTH_SIDES, type Modeller, type Place } from '../modelling/modeller.ts'
import type { Fit } from './fit.ts'
import { ROOM } from './plan.ts'

const STEELWORK = paint('#7a8c97')
const [LEFT, RIGHT, BACK, HEIGHT] = [ROOM.left * 1000, ROOM.right * 1000, ROOM.back * 1000, ROOM.height * 1000]

function stripLight(m: Modeller, x: number, y: number, z: number): void {
  m.box([1050, 42, 150], paint('#c0c4c5'), { at: [x, y + 30, z], bevel: 8, cut: 1100 })
  m.box([1000, 36, 116], glowing('#fffaf0', 1), { at: [x, y, z], bevel: 14, cut: 1100 })
  for (const side of BOTH_SIDES)
    m.block([5, HEIGHT - y, 5], BLACK_STEEL, [x + side * 420, (HEIGHT + y) / 2 + 40, z], 5000)
}

function glazing(m: Modeller, place: Place): void {
  m.group(place, () => {
    m.print(daylight(), 2200, { at: [0, 0, 10], finish: glowing('#ffffff', 0.3) })
    for (let i = 0; i <= 4; i++) m.block([i % 4 ? 28 : 60, 1440, 40], LIGHT_GREY, [i * 550 - 1100, 0, 30], 2000)
    for (let i = 0; i <= 3; i++) m.block([2260, i % 3 ? 28 : 60, 46], LIGHT_GREY, [0, i * 466 - 700, 30], 3000)
    m.block([2360, 50, 110], LIGHT_GREY, [0, -750, 55], 3000)
  })
}

function stanchion(m: Modeller, x: number, z: number): void {
  for (const side of BOTH_SIDES) m.box([200, HEIGHT, 16], STEELWORK, { at: [x, HEIGHT / 2, z + side * 100], cut: 320 })
  m.block([12, HEIGHT, 200], STEELWORK, [x, HEIGHT / 2, z])
  m.box([320, 20, 320], STEELWORK, { at: [x, 10, z] })
  for (const side of BOTH_SIDES) m.hex(26, 20, STEEL, { at: [x + side * 130, 30, z + 132] })
}

function doors(m: Modeller): void {
  m.group({ at: [RIGHT, 0, 3700], turn: [0, -90, 0] }, () => {
    m.block([1060, 2160, 40], SLATE, [0, 1080, 20], 3000)
    m.box([920, 2080, 30], paint('#2c6a9c'), { at: [0, 1045, 40], cut: 700 })
    m.block([200, 620, 6], glowing('#cfe3f2', 0.06), [-220, 1500, 57], 3000)
    m.cylinder(14, 720, CHROME, { at: [0, 1000, 100], turn: ALONG_X, sides: 8 })
    m.block([880, 220, 4], STEEL, [0, 130, 57], 3000)
    m.print(banner(t('signs.exit'), 200, 84, INK.green), 380, { at: [0, 2330, 12], finish: glowing('#ffffff', 0.2) })
  })
  m.group({ at: [LEFT, 0, 3700], turn: [0, 90, 0] }, () => {
    for (let y = 80; y < 3100; y += 160)
      m.box([2900, 156, 40], paint('#a9b4bb'), { at: [0, y, 20], bevel: 14, cut: 3000 })
    for (const side of BOTH_SIDES) {
      m.block([120, 3200, 90], SLATE, [side * 1500, 1600, 45], 4000)
      m.cylinder(70, 1000, SAFETY_YELLOW, { at: [side * 1560, 500, 300], bevel: 20 })
    }
    m.block([3200, 380, 340], SLATE, [0, 3330, 170], 4000)
  })
}

function sprinklerMain(m: Modeller, y: number, z: number): void {
  m.rod(
    [-7600, -4000, -1400, 0, 1400, 2800, 4200].map((x) => [x, y, z]),
    20,
    paint('#a3261e'),
    10,
  )
  for (const x of [-1100, 150, 1600, 3000]) {
    m.cylinder(24, 26, STEEL, { at: [x, y, z], turn: ALONG_X, sides: 10 })
    m.block([8, 8, z - 10], STEEL, [x, y, z / 2 - 5])
  }
}

/** The shell: steelwork, roof, windows, doors, lamps and the sprinkler main. */
export function building(m: Modeller, { lamps, sprinkler, ...fit }: Fit): void {
  const front = fit.front * 1000
  m.fixed('wall', {}, () => {
    stanchion(m, ROOM.bayEdge * 1000 - 60, 0)
    if (sprinkler) sprinklerMain(m, sprinkler.y * 1000, sprinkler.z * 1000)
  })
  m.fixed('building', {}, () => {
    for (const x of lamps.xs) stripLight(m, x * 1000, lamps.y * 1000, lamps.z * 1000)
    for (const x of [-5900, -3400, -620, 2480])
      for (const z of x < -2000 ? [-1200, 2200, 4900] : [2600, 4900]) stripLight(m, x, 3300, z)
    for (const x of [-4600, -1460, 1500]) {
      for (const y of [10, 330]) m.block([180, 20, front - BACK], STEELWORK, [x, HEIGHT - y, (front + BACK) / 2], 3000)
      m.block([14, 320, front - BACK], STEELWORK, [x, HEIGHT - 170, (front + BACK) / 2], 3000)
      m.block([200, HEIGHT, 200], STEELWORK, [x, HEIGHT / 2, front - 100], 1500)
    }
    for (let z = -1800; z < front; z += 1500)
      m.block([RIGHT - LEFT, 130, 60], LIGHT_GREY, [(RIGHT + LEFT) / 2, HEIGHT - 65, z], 6000)
    for (const x of [-6000, -3400]) glazing(m, { at: [x, 2750, BACK] })
    for (const x of [-6100, -3000, 0, 2850]) glazing(m, { at: [x, 2850, front], turn: [0, 180, 0] })
    glazing(m, { at: [LEFT, 2750, -600], turn: [0, 90, 0] })
    for (const x of [-5800, -2900]) m.block([8, HEIGHT - 2300, 8], STEEL, [x, (HEIGHT + 2300) / 2, 300], 5000)
    doors(m)
  })
}
