import words from '../../../../../../assets/messages/en/signs/drives.json'
import type { Artwork } from '../../artwork/atlas.ts'
import { artwork, banner } from '../../artwork/signs.ts'
import { BLACK_PLASTIC, CHROME, type Finish, glowing, LOCKOUT_RED, plastic, WHITE } from '../../modelling/finishes.ts'
import { ALONG_Z, type Modeller } from '../../modelling/modeller.ts'
import type { Vec3 } from '../../modelling/piece.ts'
import { type Cell, digitCells, type Screen } from './readout.ts'

export const LCD: Screen = { ink: '#14180f', ground: '#b9c7a8', glow: 0.12 }
const FACE = '#2c3035'
export const DIGITS = 4
export const KNOB: Vec3 = [0, -30, 0]
/** Where the range knob points, in degrees anticlockwise. */
export const RANGES = { off: 55, ac: 0, dc: -55 } as const
export const LEADS = [
  { finish: LOCKOUT_RED, jackX: -22 },
  { finish: BLACK_PLASTIC, jackX: 22 },
] as const
export const JACK = { y: -76, z: 22 } as const
/** From a probe's tip to where its lead comes out. It leans down, so that it hides no label. */
export const PROBE_TAIL: Vec3 = [0, -84, 100]
/** A lead is modelled with its ends this far apart along x. */
export const LEAD_SPAN = 150

const onLcd = (text: string, width: number): Artwork =>
  artwork(`lcd ${text}`, width, 30, LCD.ground, (pen) => pen.text(text, width / 2, 15, 28, { colour: LCD.ink }))

/** The digits, then the range, then the decimal point. */
export function meterCells(): Cell[] {
  const point = artwork('lcd point', 8, 8, LCD.ink, () => {})
  return [
    ...digitCells(LCD, DIGITS, 20, [0, 66, 1.6]),
    { at: [20, 43, 1.6], width: 38, faces: { ac: onLcd(words.ranges.ac, 80), dc: onLcd(words.ranges.dc, 80) } },
    { at: [20, 53, 2.2], width: 3.6, faces: { '.': point } },
  ]
}

export function meterCase(m: Modeller, rating: number | undefined): void {
  m.box([112, 204, 42], plastic('#f5b90a'), { at: [0, 0, -23], bevel: 12 })
  m.box([96, 186, 6], plastic(FACE), { at: [0, 0, -3], bevel: 2.5 })
  m.box([86, 52, 2], glowing(LCD.ground, LCD.glow), { at: [0, 60, 0], bevel: 0 })
  const dial = artwork('meter ranges', 190, 64, FACE, (pen) => {
    pen.text(words.ranges.off, 30, 48, 25, { colour: '#fff', within: 56 })
    pen.text(words.ranges.ac, 95, 20, 25, { colour: '#fff', within: 62 })
    pen.text(words.ranges.dc, 160, 48, 25, { colour: '#fff', within: 56 })
  })
  m.print(dial, 92, { at: [0, 0, 0.6] })
  if (rating)
    m.print(banner(words.rating.replace('{{volts}}', String(rating)), 150, 30, FACE), 66, { at: [0, 24, 0.6] })
  for (const { finish, jackX } of LEADS)
    m.cylinder(7, JACK.z + 4, finish, { at: [jackX, JACK.y, JACK.z / 2 + 2], turn: ALONG_Z, bevel: 2 })
}

export function rangeKnob(m: Modeller): void {
  m.cylinder(22, 6, plastic('#5b6269'), { at: [0, 0, 3], turn: ALONG_Z, sides: 20, bevel: 2 })
  m.box([10, 44, 12], plastic('#5b6269'), { at: [0, 0, 10] })
  m.block([4, 18, 1], WHITE, [0, 11, 16.2])
}

/** Its tip is at the origin. The flange keeps fingers back from it. */
export function probeShape(m: Modeller, finish: Finish): void {
  const [, y, z] = PROBE_TAIL
  const turn: Vec3 = [(Math.atan2(z, y) * 180) / Math.PI, 0, 0]
  m.lathe('0,0 1.3,2 1.3,6', CHROME, { turn, sides: 6 })
  m.lathe(
    `1.3,5 2.6,6 3,26 5,40 11,42 11,45 6,47 6.5,105 3.5,${Math.hypot(y, z) + 2} 0,${Math.hypot(y, z) + 2}`,
    finish,
    { turn, sides: 10 },
  )
}

export function leadShape(m: Modeller, finish: Finish, sag: number): void {
  m.hose(`0,0,0 5,${-sag * 0.4},0 45,${-sag},0 105,${-sag},0 145,${-sag * 0.4},0 ${LEAD_SPAN},0,0`, 2.2, finish, 20, 5)
}
