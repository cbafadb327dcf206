import type { Artwork } from '../../artwork/atlas.ts'
import { artwork } from '../../artwork/signs.ts'
import { glowing } from '../../modelling/finishes.ts'
import type { Modeller, Place } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'

export interface Screen {
  ink: string
  ground: string
  glow: number
}

/** One place on a screen, and everything that it can show. */
export interface Cell {
  at: Vec3
  width: number
  faces: Readonly<Record<string, Artwork>>
}

const SEGMENTS = {
  a: 'M13 8h18',
  b: 'M34 12v17',
  c: 'M34 37v17',
  d: 'M13 58h18',
  e: 'M10 37v17',
  f: 'M10 12v17',
  g: 'M13 33h18',
}
const DIGITS = ['abcdef', 'bc', 'abdeg', 'abcdg', 'bcfg', 'acdfg', 'acdefg', 'abc', 'abcdefg', 'abcdfg']

/** A row of seven-segment digits, centred on `at`. */
export function digitCells({ ink, ground }: Screen, count: number, pitch: number, [x, y, z]: Vec3): Cell[] {
  const faces = DIGITS.map((lit, digit) =>
    artwork(`digit ${ink} ${digit}`, 44, 66, ground, (pen) => {
      for (const [name, path] of Object.entries(SEGMENTS)) if (lit.includes(name)) pen.line(path, ink, 7)
    }),
  )
  return Array.from({ length: count }, (_, i) => ({
    at: [x + (i - (count - 1) / 2) * pitch, y, z],
    width: pitch,
    faces: Object.fromEntries(faces.entries()),
  }))
}

/** A number as so many digits from the right, the last `decimals` of them after the point. Too large, it is all nines. */
export function digitsOf(value: number, count: number, decimals = 0): string[] {
  const whole = Math.min(10 ** count - 1, Math.round(value * 10 ** decimals))
  return [
    ...String(whole)
      .padStart(decimals + 1, '0')
      .padStart(count),
  ]
}

/**
 * Every face of every cell is a piece of its own, and only those that are named are shown. A falling reading would
 * otherwise send the whole atlas to the GPU for each volt.
 */
export function readout(m: Modeller, place: Place, { glow }: Screen, cells: readonly Cell[], housing = () => {}) {
  const body = m.moving(place, housing)
  const printed = cells.flatMap(({ faces, width, at }, cell) =>
    Object.entries(faces).map(([name, art]) => {
      const face = m.moving({}, () => m.print(art, width, { at, finish: glowing('#ffffff', glow) }))
      if (face.parent) body.add(face.parent)
      return { cell, name, face }
    }),
  )
  function show(names: readonly string[]): void {
    for (const { cell, name, face } of printed) face.visible = names[cell] === name
  }
  return { body, show }
}
