import type { PartOf } from '@lockstep/step-engine'
import { hazardStripes, machinePlate, shippingLabel } from '../artwork/signs.ts'
import * as F from '../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { seededRandom } from '../modelling/random.ts'
import { points } from '../modelling/shapes.ts'
import { type Model, mm, near } from './rig.ts'

const BLUE_TUBE = F.plastic('#1e8ae0')
const FEED = '535,850,-220 527,1000,-220 505,1300,-200 472,1450,-100 420,1500,-50'
const TO_CYLINDER = '425,1570,-60 430,1660,-60 380,1800,-30 220,1920,-10 110,1925,-10'

function bolt(m: Modeller, at: Vec3, turn: Vec3 = [0, 0, 0]): void {
  m.group({ at, turn }, () => {
    m.lathe('14,0 13,2 0,2', F.STEEL, { sides: 8 })
    m.hex(16, 10, F.STEEL, { at: [0, 6, 0] })
  })
}

function tote(m: Modeller, at: Vec3, finish: F.Finish, blanks: number): void {
  const random = seededRandom(blanks)
  m.group({ at }, () => {
    for (const side of BOTH_SIDES) {
      m.block([300, 140, 8], finish, [0, 70, side * 170], 100)
      m.block([8, 140, 340], finish, [side * 146, 70, 0], 100)
      m.box([320, 14, 16], finish, { at: [0, 135, side * 174], cut: 200 })
      m.box([16, 14, 350], finish, { at: [side * 152, 135, 0], cut: 200 })
    }
    m.block([290, 10, 330], F.RUBBER, [0, 80, 0])
    for (let i = 0; i < blanks; i++) {
      const place = {
        at: [(i % 5) * 54 - 108, 90, 125 - Math.floor(i / 5) * 56],
        turn: [random() * 8 - 4, 0, random() * 8 - 4],
        sides: 10,
      } as const
      m.lathe('25,0 25,100 20,100', F.COPPER, place)
      m.lathe('20,100 20,30', F.matt('#3a2113'), place)
    }
    m.print(shippingLabel(), 90, { at: [0, 70, 175] })
  })
}

function table(m: Modeller): void {
  for (const side of BOTH_SIDES) {
    const x = side * 440
    for (const z of [-270, 270]) {
      m.box([70, 770, 70], F.MACHINE_GREEN, { at: [x, 445, z], bevel: 7, cut: 90 })
      m.box([100, 12, 100], F.MACHINE_GREEN, { at: [x, 60, z] })
      m.hex(28, 30, F.STEEL, { at: [x, 40, z] })
      m.lathe('50,0 50,12 20,24 0,24', F.BLACK_STEEL, { at: [x, 0, z] })
    }
    for (const [y, depth] of [
      [220, 60],
      [775, 110],
    ] as const) {
      m.box([60, depth, 470], F.MACHINE_GREEN, { at: [x, y, 0], bevel: 6 })
      m.box([810, depth, 60], F.MACHINE_GREEN, { at: [0, y, side * 270], bevel: 6, cut: 90 })
    }
    m.plate(`0,0 ${-side * 100},0 0,-100`, 8, F.MACHINE_GREEN, { at: [side * 405, 720, 280] })
    for (const y of [220, 750, 800]) bolt(m, [x, y, 305], ALONG_Z)
  }
  m.block([840, 8, 520], F.SLATE, [0, 250, 0], 70)
  m.print(hazardStripes(), 720, { at: [0, 775, 301] })
  m.box([1020, 40, 680], F.metal('#a6aaad', 0.8, 0.6, 0.6), { at: [0, 850, 0], bevel: 4, cut: 60 })
  tote(m, [-190, 255, 50], F.SLATE, 15)
  tote(m, [180, 255, 60], F.paint('#2164ad'), 9)
}

function frame(m: Modeller): void {
  for (const side of BOTH_SIDES) {
    m.box([85, 600, 120], F.MACHINE_GREEN, { at: [side * 290, 1170, -40], bevel: 7, cut: 70 })
    m.box([150, 20, 220], F.MACHINE_GREEN, { at: [side * 290, 880, -40] })
    for (const x of [240, 340]) bolt(m, [side * x, 890, 45])
    for (const y of [1490, 1570]) for (const x of [270, 322]) bolt(m, [side * x, y, 75], ALONG_Z)
    m.cylinder(14, 600, F.CHROME, { at: [side * 185, 1180, 0] })
    m.cylinder(26, 50, F.BLACK_STEEL, { at: [side * 185, 895, 0], bevel: 3 })
    m.group({ at: [side * 425, 1155, 30], turn: [0, side * 90, 0] }, () => meshPanel(m, 480, 570, 28))
  }
  m.wireMesh(840, 480, F.SAFETY_YELLOW, { at: [0, 1437, 30], turn: [-90, 0, 0] })
  m.box([740, 150, 210], F.MACHINE_GREEN, { at: [0, 1530, -30], bevel: 9, cut: 80 })
  m.block([840, 565, 5], F.paint('#263f41'), [0, 1155, -200], 80)
  m.cylinder(34, 25, F.BRASS, { at: [0, 1445, 0], bevel: 3 })
}

export function meshPanel(m: Modeller, width: number, height: number, bar: number): void {
  for (const side of BOTH_SIDES) {
    m.box([bar, height, bar], F.SAFETY_YELLOW, { at: [(side * (width - bar)) / 2, 0, 0], bevel: 4, cut: 150 })
    m.box([width - 2 * bar, bar, bar], F.SAFETY_YELLOW, { at: [0, (side * (height - bar)) / 2, 0], bevel: 4, cut: 150 })
  }
  m.wireMesh(width - bar, height - bar, F.SAFETY_YELLOW)
}

/** A tie-rod cylinder, its pilot valve and their tubing. */
function pneumatics(m: Modeller): void {
  m.box([220, 16, 170], F.BLACK_STEEL, { at: [0, 1613, -10] })
  m.cylinder(64, 240, F.metal('#bcc2c8', 0.3, 0.1), { at: [0, 1790, -10], sides: 24 })
  for (const y of [1648, 1925]) {
    m.box([145, 52, 145], F.metal('#60676e', 0.8, 0.4, 0.6), { at: [0, y, -10], bevel: 8, cut: 50 })
    m.hex(24, 14, F.BRASS, { at: [80, y, -10], turn: ALONG_X })
    m.cylinder(10, 34, F.BLACK_PLASTIC, { at: [102, y, -10], turn: ALONG_X, sides: 8 })
  }
  for (const x of [-56, 56]) {
    for (const z of [-66, 46]) {
      m.cylinder(6, 330, F.CHROME, { at: [x, 1800, z], sides: 6 })
      m.hex(19, 13, F.STEEL, { at: [x, 1958, z] })
    }
  }
  m.box([60, 60, 130], F.ALUMINIUM, { at: [400, 1530, -30], bevel: 4 })
  for (const z of [-110, 50]) m.box([50, 50, 30], F.BLACK_PLASTIC, { at: [400, 1530, z] })
  for (const z of [-60, 0]) m.cylinder(9, 20, F.BRASS, { at: [424, 1568, z], sides: 8 })
  m.hose(TO_CYLINDER, 6.5, BLUE_TUBE, 22, 6)
  m.hose('110,1648,-10 200,1665,0 330,1700,0 415,1660,0 425,1570,0', 6.5, F.BLACK_PLASTIC, 18, 6)
  m.hose(FEED, 7.5, BLUE_TUBE, 20, 6)
  m.box([70, 60, 70], F.ALUMINIUM, { at: [515, 812, -220], bevel: 4 })
  for (const y of [772, 850]) m.hex(22, 24, F.BRASS, { at: [535, y, -220] })
}

export const clamp: Model<PartOf<'actuator'>> = ({ m, layout }, { at }) => {
  m.fixed('machine', { at: mm(at) }, () => {
    table(m)
    frame(m)
    pneumatics(m)
    m.print(machinePlate(layout.machineTag, layout.words.machine), 420, { at: [0, 1532, 76] })
  })
  return { flow: points(`535,780,-220 ${FEED} ${TO_CYLINDER} 0,1925,-10 0,1200,0`).map((point) => near(at, ...point)) }
}
