import type { Shape } from '@lockstep/step-engine'
import { INK } from '../artwork/pen.ts'
import { banner } from '../artwork/signs.ts'
import * as F from '../modelling/finishes.ts'
import { ALONG_X, ALONG_Z, BOTH_SIDES, type Modeller } from '../modelling/modeller.ts'
import type { Vec3 } from '../modelling/piece.ts'
import { points, steps } from '../modelling/shapes.ts'
import { boltCircle } from './pipes/fittings.ts'
import { mm, type Site } from './rig.ts'

/** Draws a shape about its centre, to fill `size`. */
type Draw = (m: Modeller, size: Vec3, finish: F.Finish) => void

const CORNERS = BOTH_SIDES.flatMap((a) => BOTH_SIDES.map((b) => [a, b] as const))
const STAINLESS = F.metal('#bfc5ca', 0.6, 0.3, 0.85)

/** A casing with a bolted cover, or a plain beam or plate if it is too slim for one. */
const box: Draw = (m, [w, h, d], finish) => {
  m.box([w, h, d], finish, { bevel: Math.min(10, Math.min(w, h, d) / 9) })
  if (Math.min(w, h) < 180) return
  m.box([w - 60, h - 60, 6], finish, { at: [0, 0, d / 2], bevel: 2 })
  const count = Math.ceil(w / 400)
  for (const x of steps(count, (s) => (s - 0.5) * (w - 110)))
    for (const up of BOTH_SIDES) m.hex(14, 7, F.STEEL, { at: [x, up * (h / 2 - 55), d / 2 + 6], turn: ALONG_Z })
}

const cabinet: Draw = (m, [w, h, d], finish) => {
  const plinth = h > 900 ? 90 : 0
  const [tall, doors] = [h - plinth, Math.ceil(w / 800)]
  const wide = w / doors
  if (plinth) m.box([w - 20, plinth, d * 0.9], F.BLACK_STEEL, { at: [0, -tall / 2, 0], cut: 300 })
  m.box([w, tall, d * 0.96], finish, { at: [0, plinth / 2, -d * 0.02], bevel: 6 })
  for (let i = 0; i < doors; i++) {
    m.group({ at: [(i + 0.5) * wide - w / 2, plinth / 2, d / 2] }, () => {
      m.block([wide * 0.96, tall * 0.975, 2], F.RUBBER, [0, 0, -d * 0.04])
      m.box([wide * 0.94, tall * 0.96, d * 0.04], finish, { at: [0, 0, -d * 0.02], bevel: 4 })
      if (Math.min(wide, tall) < 200) return
      for (const up of BOTH_SIDES)
        m.cylinder(6, 50, F.BLACK_STEEL, { at: [-wide * 0.47, up * tall * 0.33, 0], sides: 8 })
      m.box([22, 90, 14], F.BLACK_PLASTIC, { at: [wide * 0.47 - 32, 0, 6], bevel: 5 })
      for (let slot = 0; slot < 4 && tall > 450; slot++)
        m.box([wide * 0.4, 11, 10], finish, { at: [0, 70 + slot * 22 - tall * 0.48, 1], turn: [-30, 0, 0], cut: 400 })
    })
  }
}

/** Box-section legs on foot plates, with rails round the top and, if it is tall, lower down. */
const frame: Draw = (m, [w, h, d], finish) => {
  const bar = Math.min(70, Math.min(w, h, d) / 3)
  const [x, z] = [(w - bar) / 2, (d - bar) / 2]
  const section = { bevel: bar / 10, cut: 160 }
  for (const leg of steps(Math.ceil(w / 1500), (s) => (s * 2 - 1) * x)) {
    for (const out of BOTH_SIDES) {
      m.box([bar, h, bar], finish, { at: [leg, 0, out * z], ...section })
      m.box([bar * 2, 8, bar * 1.4], finish, { at: [leg, 4 - h / 2, out * z], bevel: 2 })
      for (const side of BOTH_SIDES)
        m.hex(bar / 4.5, 9, F.STEEL, { at: [leg + side * bar * 0.76, 12 - h / 2, out * z] })
    }
  }
  for (const y of [(h - bar) / 2 - 1, ...(h > 500 ? [180 - h / 2] : [])]) {
    for (const side of BOTH_SIDES) {
      m.box([2 * x, bar, bar * 0.9], finish, { at: [0, y, side * z], ...section })
      m.box([bar * 0.9, bar, 2 * z], finish, { at: [side * x, y, 0], ...section })
    }
  }
  if (w < 400 || h < 400) return
  for (const [side, out] of CORNERS)
    m.plate(`0,0 ${-side * 100},0 0,-100`, 8, finish, { at: [side * (w / 2 - bar), h / 2 - bar, out * z] })
}

/** An upright shell with dished ends and two weld seams. */
export function dishedShell(m: Modeller, radius: number, height: number, finish: F.Finish): void {
  const dish = Math.min(radius * 0.4, height / 4)
  const wall = height / 2 - dish
  const head = steps(
    6,
    (s): Vec3 => [radius * Math.sin((s * Math.PI) / 2), -wall - dish * Math.cos((s * Math.PI) / 2), 0],
  )
  const cuts = Math.max(2, Math.round(wall / 70))
  const side = steps(cuts, (s): Vec3 => [radius, wall * (2 * s - 1), 0]).slice(1, -1)
  m.lathe([...head, ...side, ...head.toReversed().map(([r, y]): Vec3 => [r, -y, 0])], finish, { sides: 32 })
  for (const up of BOTH_SIDES)
    m.lathe(`${radius},-5 ${radius + 2.5},0 ${radius},5`, finish, { at: [0, up * wall, 0], sides: 32 })
}

/** It stands on a skirt, and has a blanked nozzle on top. */
const tank: Draw = (m, [w, h], finish) => {
  const r = w / 2
  dishedShell(m, r, h, finish)
  const skirt = Math.min(r * 0.4, h / 4)
  m.lathe(`${r},0 ${r},10 ${r * 0.93},10 ${r * 0.93},${skirt}`, F.SLATE, { at: [0, -h / 2, 0], sides: 32 })
  m.group({ at: [0, h / 2, 0], scale: Math.min(1, r / 300) }, () => {
    m.lathe('60,-20 60,24 92,24 92,46 0,46', finish, { sides: 18 })
    boltCircle(m, 8, 76, 14, 40, 35)
  })
}

/** A hopper: wide at the top, with a flanged outlet. */
const cone: Draw = (m, [w, h], finish) => {
  const [r, top, lip] = [w / 2, h / 2, Math.min(14, h / 20, w / 20)]
  const [neck, wall] = [r * 0.2, r - lip]
  const slope = steps(5, (s): Vec3 => [neck + (wall - neck) * s, h * (0.72 * s - 0.4), 0])
  const outlet = points(`0,${-top} ${neck + 2 * lip},${-top} ${neck + 2 * lip},${lip - top} ${neck},${lip - top}`)
  const rim = points(
    `${wall},${top - lip} ${r},${top - lip} ${r},${top} ${wall - 3},${top} ${wall - 3},${h * 0.32} 0,${-h * 0.3}`,
  )
  m.lathe([...outlet, ...slope, ...rim], finish, { sides: 32 })
  boltCircle(m, 6, neck + lip, lip * 0.9, lip * 2.4, lip / 2 - top)
}

/** Rolled rims and two hoops, with a hub at each end. */
const drum: Draw = (m, [w, h], finish) => {
  const [r, rim] = [w / 2, Math.min(16, h / 12, w / 12)]
  m.cylinder(r - rim / 3, h - rim, finish, { sides: 28 })
  for (const y of [-1, -1 / 3, 1 / 3, 1])
    m.cylinder(r, rim, finish, { at: [0, (y * (h - rim)) / 2, 0], sides: 28, bevel: rim / 3 })
  m.cylinder(r * 0.22, h + rim, F.BLACK_STEEL, { bevel: rim / 4 })
  boltCircle(m, 6, r * 0.36, Math.min(17, r / 8), h + rim)
}

/** A bright bar with a set collar near each end. */
const shaft: Draw = (m, [w, h], finish) => {
  const r = w / 2
  m.cylinder(r, h, finish, { sides: 16, bevel: r / 10 })
  for (const end of h > w * 4 ? BOTH_SIDES : []) {
    m.cylinder(r * 1.45, r, F.BLACK_STEEL, { at: [0, end * (h / 2 - w), 0], sides: 16, bevel: r / 10 })
    m.hex(r / 2, r / 2, F.STEEL, { at: [0, end * (h / 2 - w), r * 1.5], turn: ALONG_Z })
  }
}

/** Lays a round shape along the axis whose length differs most from the other two. */
function lying(draw: Draw): Draw {
  return (m, [w, h, d], finish) => {
    const [x, y, z] = [Math.abs(h - d), Math.abs(w - d), Math.abs(w - h)]
    if (y <= x && y <= z) draw(m, [w, h, w], finish)
    else if (x <= z) m.group({ turn: ALONG_X }, () => draw(m, [d, w, d], finish))
    else m.group({ turn: ALONG_Z }, () => draw(m, [w, d, w], finish))
  }
}

/** An upright round shape, squeezed to its depth. */
function standing(draw: Draw): Draw {
  return (m, size, finish) => m.group({ scale: [1, 1, size[2] / size[0]] }, () => draw(m, size, finish))
}

const SHAPES: Record<Shape['shape'], [Draw, F.Finish]> = {
  box: [box, F.SLATE],
  cabinet: [cabinet, F.LIGHT_GREY],
  frame: [frame, F.MACHINE_GREEN],
  tank: [standing(tank), STAINLESS],
  cone: [standing(cone), STAINLESS],
  drum: [lying(drum), F.paint('#2164ad')],
  shaft: [lying(shaft), F.STEEL],
}

/** High on the front, where each shape has some face to carry it. */
function label(m: Modeller, { shape, size }: Shape, words: string): void {
  const [w, h, d] = mm(size)
  const art = banner(words, Math.max(160, words.length * 22), 56, INK.black)
  const width = Math.min(art.width * 1.1, w * 0.7, (h * 0.5 * art.width) / art.height)
  const y = shape === 'frame' ? h / 2 - 36 : shape === 'cone' ? h * 0.4 : h > 250 ? h * 0.22 : 0
  const round = shape !== 'box' && shape !== 'cabinet' && shape !== 'frame' && w === d
  if (round) m.print(art, width, { at: [0, y, 0], wrap: ['y', w / 2 + 2] })
  else m.print(art, width, { at: [0, y, d / 2 + 4] })
}

/** The scenario's plain shapes, which make the body of a machine that has no model of its own. */
export function structure({ m, layout }: Site): void {
  for (const shape of layout.structure ?? []) {
    const [draw, usual] = SHAPES[shape.shape]
    m.fixed('machine', { at: mm(shape.at) }, () => {
      draw(m, mm(shape.size), shape.colour ? F.paint(shape.colour, 0.4) : usual)
      if (shape.label) label(m, shape, shape.label)
    })
  }
}
