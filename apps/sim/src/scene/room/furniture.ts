import { t } from '../../wording.ts'
import { INK } from '../artwork/pen.ts'
import { banner, extinguisherLabel, pegboard, protectionSign, shippingLabel } from '../artwork/signs.ts'
import * as F from '../modelling/finishes.ts'
import { ALONG_Z, BOTH_SIDES, type Modeller, type Place } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { seededRandom } from '../modelling/random.ts'
import { mm } from '../parts/rig.ts'
import type { Fit } from './fit.ts'

const CARDBOARD = ['#bb8f5b', '#c79f6e', '#b08654']

function carton(m: Modeller, [x, y, z]: Vec3, [width, height, depth]: Vec3, chance: number): void {
  m.group({ at: [x, y + height / 2, z], turn: [0, chance * 8 - 4, 0] }, () => {
    m.block([width, height, depth], F.matt(CARDBOARD[Math.floor(chance * 30) % 3] ?? ''), [0, 0, 0], 220)
    m.block([50, 84, depth + 3], F.matt('#dcc195'), [0, height / 2 - 40, 0], 900)
    m.print(shippingLabel(), 120, { at: [width * 0.2, -height * 0.16, depth / 2 + 2] })
  })
}

function racking(m: Modeller, seed: number): void {
  const random = seededRandom(seed)
  for (const x of [-750, 750]) for (const z of [-270, 270]) m.block([50, 1950, 50], F.paint('#1d5394'), [x, 975, z])
  for (const y of [150, 700, 1250, 1800]) {
    m.block([1450, 64, 40], F.paint('#e5691b'), [0, y, 270])
    m.block([1450, 20, 520], F.WOOD, [0, y + 20, 0], 260)
    for (let x = -700; x < 380; x += 40) {
      const width = 270 + random() * 130
      if (random() < 0.85) carton(m, [x + width / 2, y + 30, 30], [width, 220 + random() * 170, 400], random())
      x += width
    }
  }
}

function loadedPallet(m: Modeller): void {
  const random = seededRandom(31)
  for (let z = -340; z <= 340; z += 170) m.block([800, 22, 120], F.WOOD, [0, 130, z], 220)
  for (const x of [-350, 0, 350]) {
    m.block([100, 22, 800], F.WOOD, [x, 11, 0], 220)
    for (const z of [-340, 0, 340]) m.block([100, 100, 110], F.WOOD, [x, 70, z])
  }
  for (const x of [-190, 190]) for (const z of [-190, 190]) carton(m, [x, 141, z], [360, 280, 360], random())
  carton(m, [-90, 421, 40], [420, 240, 360], random())
}

function workbench(m: Modeller): void {
  m.box([1400, 45, 640], F.WOOD, { at: [0, 890, 0], cut: 130 })
  for (const x of [-650, 650]) for (const z of [-260, 260]) m.block([45, 868, 45], F.SLATE, [x, 434, z], 300)
  m.block([1300, 25, 550], F.SLATE, [0, 200, 0], 200)
  m.block([480, 520, 540], F.paint('#254d7d'), [360, 600, 0], 200)
  for (let y = 430; y < 850; y += 122) {
    m.block([450, 110, 12], F.paint('#2f62a0'), [360, y, 275])
    m.block([360, 14, 16], F.ALUMINIUM, [360, y + 30, 288])
  }
  carton(m, [-320, 213, 40], [380, 220, 320], 0.7)
  m.box([70, 90, 210], F.paint('#35608a'), { at: [-420, 958, 220], bevel: 12 })
  for (const z of [250, 320]) m.box([130, 70, 42], F.paint('#35608a'), { at: [-420, 1025, z], bevel: 10 })
  m.cylinder(5, 190, F.STEEL, { at: [-420, 940, 345], turn: [0, 0, 25], sides: 6 })
  m.box([440, 170, 200], F.enamel('#b8231d'), { at: [250, 998, -60], bevel: 12, cut: 300 })
  m.hose('170,1080,-60 185,1115,-60 315,1115,-60 330,1080,-60', 6, F.BLACK_PLASTIC, 8, 5)
  m.block([1300, 740, 16], F.SLATE, [0, 1480, -325])
  m.print(pegboard(), 1260, { at: [0, 1480, -315] })
  for (let i = 0; i < 8; i++) {
    const spanner = '-5,-150 5,-150 5,-14 13,-4 10,11 5,12 5,-2 -5,-2 -5,12 -10,11 -13,-4 -5,-14'
    m.plate(spanner, 5, F.ALUMINIUM, { at: [i * 62 - 550, 1750, -305], scale: 0.95 + i * 0.12 })
  }
  for (let i = 0; i < 5; i++) {
    m.cylinder(13, 95, i % 2 ? F.SAFETY_YELLOW : F.LOCKOUT_RED, { at: [40 + i * 60, 1710, -298], sides: 6 })
    m.block([6, 130 + i * 18, 6], F.STEEL, [40 + i * 60, 1600 - i * 9, -298])
  }
  m.block([26, 310, 20], F.WOOD, [480, 1590, -298])
  m.block([115, 36, 30], F.BLACK_STEEL, [480, 1745, -298])
  for (let i = 0; i < 6; i++) m.block([160, 85, 105], i < 3 ? F.AIR_BLUE : F.SAFETY_YELLOW, [i * 195 - 490, 1215, -262])
}

function extinguisher(m: Modeller, place: Place): void {
  m.group(place, () => {
    m.lathe('0,0 70,0 78,10 78,180 78,350 71,390 50,418 22,432 18,450', F.enamel('#c01116'), { sides: 20 })
    m.cylinder(17, 42, F.BRASS, { at: [0, 462, 0] })
    m.cylinder(14, 10, F.WHITE, { at: [0, 462, 20], turn: ALONG_Z })
    for (const side of BOTH_SIDES)
      m.box([125, 10, 24], F.BLACK_PLASTIC, { at: [40, 500 + side * 15, 0], turn: [0, 0, 4 + side * 12], bevel: 2 })
    m.hose('-10,465,0 -70,452,0 -100,350,10 -95,110,20', 9, F.RUBBER, 12, 6)
    m.print(extinguisherLabel(), 118, { at: [0, 220, 0], turn: [0, -25, 0], wrap: ['y', 80] })
    m.block([40, 160, 30], F.BLACK_STEEL, [0, 360, -85])
  })
}

function lockers(m: Modeller): void {
  m.block([1640, 1850, 450], F.SLATE, [0, 925, 0], 700)
  for (let x = -600; x <= 600; x += 400) {
    m.block([370, 1720, 14], F.paint('#7e9bb0'), [x, 960, 230], 600)
    m.block([22, 120, 20], F.CHROME, [x + 140, 1000, 244])
    for (const y of [1600, 1640, 1680]) m.block([200, 12, 4], F.RUBBER, [x, y, 238])
  }
}

const DRUM: Vec3 = [0.6, 0.9, 0.6]

function drum(m: Modeller, colour: string): void {
  const profile =
    '0,0 285,0 285,280 294,295 285,310 285,570 294,585 285,600 285,865 292,870 292,882 278,882 276,866 0,866'
  m.lathe(profile, F.enamel(colour), { sides: 18 })
}

function firstAidBox(m: Modeller): void {
  m.box([340, 260, 110], F.enamel('#15814b'), { at: [0, 0, 55], bevel: 14 })
  m.block([110, 36, 3], F.WHITE, [0, 30, 111])
  m.block([36, 110, 3], F.WHITE, [0, 30, 112])
  m.print(banner(t('signs.firstAid'), 200, 44, INK.green), 220, { at: [0, -75, 112] })
}

/** What a workshop has in it besides the job. Whatever would be in the job's way is moved, or left out. */
export function furniture(m: Modeller, fit: Fit): void {
  const stand = (x: number, z: number, size: Vec3, turn: number, build: () => void): void => {
    if (fit.hasRoom([x, 0, z], size)) m.group({ at: mm([x, 0, z]), turn: [0, turn, 0] }, build)
  }
  const hang = (at: Vec3 | null, build: () => void): void => {
    if (at) m.group({ at: mm([...at]) }, build)
  }
  m.fixed('bay', {}, () => {
    stand(-3.5, -2.35, [1.6, 2.2, 0.6], 0, () => racking(m, 7))
    stand(-7.25, -0.3, [0.6, 2.2, 1.6], 90, () => racking(m, 13))
    stand(-5.35, -2.36, [1.4, 1.9, 0.7], 0, () => workbench(m))
    stand(-3.35, -0.25, [0.9, 0.7, 0.9], 7, () => loadedPallet(m))
    stand(-6.75, -2.25, DRUM, 0, () => drum(m, '#1d5ba0'))
  })
  m.fixed('wall', {}, () => {
    hang(fit.protectionSign, () => {
      m.block([262, 252, 4], F.WHITE, [0, 0, 2])
      m.print(protectionSign(), 260, { at: [0, 0, 5] })
    })
    hang(fit.extinguisher, () => extinguisher(m, { at: [0, -100, 100] }))
    hang(fit.firstAid, () => firstAidBox(m))
  })
  m.fixed('rear', {}, () => {
    stand(3.96, 1.8, [0.5, 1.85, 1.64], -90, () => lockers(m))
    stand(0.2, fit.front - 0.34, [1.4, 1.9, 0.7], 180, () => workbench(m))
    stand(-3.1, fit.front - 0.35, [1.6, 2.2, 0.6], 180, () => racking(m, 19))
    stand(3.65, fit.front - 0.55, DRUM, 0, () => drum(m, '#b8231d'))
    stand(3, fit.front - 0.45, DRUM, 0, () => drum(m, '#1d5ba0'))
  })
}
