import type { PartOf } from '@lockstep/step-engine'
import { INK } from '../../artwork/pen.ts'
import { banner, crushWarning, hazardStripes, machinePlate } from '../../artwork/signs.ts'
import * as F from '../../modelling/finishes.ts'
import { ALONG_X, BOTH_SIDES, type Modeller } from '../../modelling/modeller.ts'
import { type Model, mm, near } from '../rig.ts'
import { capScrew, MACHINED, PRESS_BLUE, stretchTo, stud, ZINC } from './hardware.ts'
import { dangerLabel } from './labels.ts'
import { PRESS } from './plan.ts'
import { safeguards } from './safeguards.ts'

const [WIDTH, HEIGHT, DEPTH] = PRESS.size
const FRONT = DEPTH / 2
const [CROWN_FOOT, CROWN_TOP] = PRESS.crown
const WEB = F.paint('#2c5777', 0.5)

/** A welded box beam: a web set back between two flanges, with ribs down its face. */
function beam(m: Modeller, foot: number, top: number, ribs: readonly number[]): void {
  const [middle, height] = [(foot + top) / 2, top - foot]
  m.box([WIDTH - 60, height - 100, DEPTH - 100], WEB, { at: [0, middle, 0], bevel: 14, cut: 75 })
  for (const y of [foot + 30, top - 30]) m.box([WIDTH, 60, DEPTH], PRESS_BLUE, { at: [0, y, 0], bevel: 8, cut: 90 })
  for (const side of BOTH_SIDES) {
    for (const x of ribs) m.box([28, height - 116, DEPTH - 24], PRESS_BLUE, { at: [side * x, middle, 0], cut: 160 })
    for (const z of [-200, 200]) m.box([44, height - 116, 28], PRESS_BLUE, { at: [side * 752, middle, z], cut: 160 })
  }
}

function bed(m: Modeller): void {
  beam(m, 150, PRESS.bed, [290, 735])
  for (const side of BOTH_SIDES) {
    const foot = '-540,0 540,0 540,40 450,120 -450,120 -540,40'
    m.plate(foot, 220, PRESS_BLUE, { at: [side * 640, 30, 0], turn: [0, 90, 0], bevel: 6 })
    for (const end of BOTH_SIDES) {
      m.box([260, 30, 260], F.BLACK_STEEL, { at: [side * 640, 15, end * 480], bevel: 5 })
      for (const x of [560, 720]) stud(m, 30, { at: [side * x, 30, end * 578] })
    }
  }
  m.box([420, 330, 10], PRESS_BLUE, { at: [0, 460, FRONT - 46], cut: 90 })
  for (const x of [-185, 0, 185]) for (const y of [320, 600]) capScrew(m, [x, y, FRONT - 39])
  m.print(hazardStripes(), 700, { at: [0, PRESS.bed - 30, FRONT + 1] })
  m.print(dangerLabel('ram'), 300, { at: [0, 460, FRONT - 40] })
  for (const side of BOTH_SIDES) m.print(crushWarning(), 280, { at: [side * 512, 400, FRONT - 49] })
}

/** The thick plate that dies are clamped to, with T-slots from front to back. */
function bolster(m: Modeller): void {
  const height = PRESS.bolster - PRESS.bed
  m.box([1080, height, DEPTH - 60], MACHINED, { at: [0, PRESS.bed + height / 2, 0], bevel: 4, cut: 60 })
  for (const x of [-280, -140, 0, 140, 280]) {
    m.block([22, 24, DEPTH - 58], F.RUBBER, [x, PRESS.bolster - 11.4, 0])
    m.block([42, 18, DEPTH - 58], F.RUBBER, [x, PRESS.bolster - 32, 0])
  }
}

function columns(m: Modeller): void {
  const { x, z, radius } = PRESS.columns
  for (const side of BOTH_SIDES) {
    for (const end of BOTH_SIDES) {
      m.group({ at: [side * x, 0, end * z] }, () => {
        m.cylinder(radius, CROWN_FOOT - PRESS.bed, F.CHROME, { at: [0, (CROWN_FOOT + PRESS.bed) / 2, 0], sides: 20 })
        for (const y of [PRESS.bed + 40, CROWN_FOOT - 40])
          m.cylinder(radius + 28, 80, F.BLACK_STEEL, { at: [0, y, 0], sides: 20, bevel: 8 })
        m.hex(170, 90, F.BLACK_STEEL, { at: [0, CROWN_TOP + 45, 0], fine: true })
        m.cylinder(radius - 8, 50, F.STEEL, { at: [0, CROWN_TOP + 110, 0], sides: 16, bevel: 6 })
      })
    }
  }
}

/** Its ports face right: one over the piston, and one under it. */
function mainCylinder(m: Modeller): void {
  m.cylinder(225, HEIGHT - CROWN_TOP - 60, PRESS_BLUE, { at: [0, (HEIGHT + CROWN_TOP) / 2 - 30, 0], sides: 32 })
  m.cylinder(215, 50, F.BLACK_STEEL, { at: [0, CROWN_FOOT - 25, 0], sides: 32, bevel: 8 })
  for (const y of [CROWN_TOP + 35, HEIGHT - 65]) {
    m.cylinder(300, 70, PRESS_BLUE, { at: [0, y, 0], sides: 32, bevel: 8 })
    for (let turn = 15; turn < 360; turn += 30)
      m.group({ turn: [0, turn, 0] }, () => stud(m, 32, { at: [0, y + 35, 264] }))
  }
  for (const y of [CROWN_TOP + 160, HEIGHT - 180]) {
    m.box([70, 100, 110], MACHINED, { at: [245, y, 0], bevel: 5 })
    m.hex(50, 30, ZINC, { at: [295, y, 0], turn: ALONG_X })
  }
}

export const press: Model<PartOf<'actuator'>> = ({ m, layout }, { id, at, size }) => {
  const scale = stretchTo(size, PRESS.size)
  const rating = layout.words.parts[id]?.plate
  m.fixed('machine', { at: mm(at), scale }, () => {
    bed(m)
    bolster(m)
    columns(m)
    beam(m, CROWN_FOOT, CROWN_TOP, [500, 735])
    mainCylinder(m)
    safeguards(m)
    const middle = (CROWN_FOOT + CROWN_TOP) / 2
    m.box([900, 206, 6], F.ALUMINIUM, { at: [0, middle, FRONT - 48], bevel: 1 })
    m.print(machinePlate(layout.machineTag, layout.words.machine), 880, { at: [0, middle, FRONT - 44] })
    if (rating) m.print(banner(rating, 180, 80, INK.black), 260, { at: [0, CROWN_TOP + 300, 0], wrap: ['y', 227] })
  })
  const point = (x: number, y: number) => near(at, x * scale[0], y * scale[1])
  return { flow: [point(300, HEIGHT - 180), point(0, HEIGHT - 180), point(0, CROWN_FOOT)] }
}
