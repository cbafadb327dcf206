import { PSI_PER_BAR } from '../../hud/part-state.ts'
import { t } from '../../wording.ts'
import type { Artwork } from './atlas.ts'
import { INK, type Pen } from './pen.ts'
import { artwork } from './signs.ts'

const SWEEP = Math.PI * 1.5

/** Clockwise from straight up, in radians. */
export function needleAngle(share: number): number {
  return (share - 0.5) * SWEEP
}

/** The marks on a scale with at most so many round numbers after zero, and so many marks to each number. */
export function marksOf(fullScale: number, most: number, divisions: number): { share: number; label: string | null }[] {
  const decade = 10 ** Math.floor(Math.log10(fullScale / most))
  const step = decade * ([1, 2, 4, 5].find((round) => fullScale / (round * decade) <= most + 1e-9) ?? 10)
  return Array.from({ length: Math.floor((fullScale / step) * divisions + 1e-9) + 1 }, (_, mark) => {
    const value = Number(((mark * step) / divisions).toPrecision(6))
    return { share: value / fullScale, label: mark % divisions === 0 ? String(value) : null }
  })
}

const at = (share: number, radius: number): [number, number] => [
  220 + Math.sin(needleAngle(share)) * radius,
  220 - Math.cos(needleAngle(share)) * radius,
]
const arc = (radius: number): string => `M${at(0, radius)}A${radius} ${radius} 0 1 1 ${at(1, radius)}`

/** Ordinary markings, and no pass band. */
export function dial(fullScale: number, unit: string, innerScale?: (pen: Pen) => void): Artwork {
  return artwork(`dial ${fullScale} ${unit}`, 440, 440, INK.white, (pen) => {
    const marks = marksOf(fullScale, 6, 10)
    const size = marks.some(({ label }) => label && label.length > 2) ? 44 : 54
    for (const [i, { share, label }] of marks.entries()) {
      const long = i % 5 === 0
      pen.line(`M${at(share, 202)}L${at(share, long ? 170 : 186)}`, INK.black, long ? 6 : 2.5)
      if (label) pen.text(label, ...at(share, 138), size, { within: 66 })
    }
    pen.line(arc(202), INK.black, 2.5)
    innerScale?.(pen)
    pen.text(unit, 220, 345, 48)
    const bezelShade = pen.canvas.createRadialGradient(226, 234, 185, 226, 234, 245)
    bezelShade.addColorStop(0, '#0000')
    bezelShade.addColorStop(1, '#0007')
    pen.rect(0, 0, 440, 440, bezelShade)
  })
}

export function pressureDial(fullScale: number): Artwork {
  return dial(fullScale, t('units.bar'), (pen) => {
    for (const { share, label } of marksOf(fullScale * PSI_PER_BAR, 4, 4)) {
      pen.line(`M${at(share, 100)}L${at(share, 90)}`, INK.red, 2.5)
      if (label) pen.text(label, ...at(share, 68), 23, { colour: INK.red, within: 42 })
    }
    pen.line(arc(100), INK.red, 2.5)
    pen.text(t('units.psi'), 220, 290, 26, { colour: INK.red })
  })
}
