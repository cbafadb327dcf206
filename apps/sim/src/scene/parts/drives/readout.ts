import { Mesh } from 'three'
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

const INDICES_TO_A_FACE = 6

/**
 * A moving piece that prints every face of every cell, and draws only the faces that are named. A falling reading
 * would otherwise send the whole atlas to the GPU for each volt.
 */
export function readout(m: Modeller, place: Place, { glow }: Screen, cells: readonly Cell[], housing?: () => void) {
  const printed = cells.flatMap(({ faces, ...card }, cell) =>
    Object.entries(faces).map(([name, art]) => ({ cell, name, art, ...card })),
  )
  const body = m.moving(place, () => {
    for (const { art, width, at } of printed) m.print(art, width, { at, finish: glowing('#ffffff', glow) })
    housing?.()
  })
  let whole: number[] | undefined
  let showing: string | undefined
  function show(names: readonly string[]): void {
    const mesh = body.children.find(({ name }) => name === 'print')
    if (!(mesh instanceof Mesh) || names.join() === showing) return
    showing = names.join()
    whole ??= Array.from<number>(mesh.geometry.index.array)
    const kept = whole.filter((_, i) => {
      const face = printed[Math.floor(i / INDICES_TO_A_FACE)]
      return !face || names[face.cell] === face.name
    })
    // A new geometry, because that is how the painter knows to redraw it.
    const before = mesh.geometry
    mesh.geometry = before.clone().setIndex(kept)
    before.dispose()
  }
  return { body, show }
}
