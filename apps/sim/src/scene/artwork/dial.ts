import { PSI_PER_BAR } from '../../hud/part-state.ts'
import { t } from '../../wording.ts'
import type { Artwork } from './atlas.ts'
import { INK } from './pen.ts'
import { artwork } from './signs.ts'

const SWEEP = Math.PI * 1.5

/** Clockwise from straight up, in radians. */
export function needleAngle(share: number): number {
  return (share - 0.5) * SWEEP
}

/** Ordinary markings in both units, and no pass band. */
export function dial(fullScale: number): Artwork {
  return artwork(`dial ${fullScale}`, 440, 440, INK.white, (pen) => {
    const at = (share: number, radius: number): [number, number] => [
      220 + Math.sin(needleAngle(share)) * radius,
      220 - Math.cos(needleAngle(share)) * radius,
    ]
    const arc = (radius: number): string => `M${at(0, radius)}A${radius} ${radius} 0 1 1 ${at(1, radius)}`
    for (let mark = 0; mark <= 50; mark++) {
      const long = mark % 5 === 0
      pen.line(`M${at(mark / 50, 202)}L${at(mark / 50, long ? 170 : 186)}`, INK.black, long ? 6 : 2.5)
      if (mark % 10 === 0) pen.text(String((fullScale * mark) / 50), ...at(mark / 50, 138), 54)
    }
    for (let psi = 0; psi <= fullScale * PSI_PER_BAR; psi += fullScale) {
      const share = psi / PSI_PER_BAR / fullScale
      pen.line(`M${at(share, 100)}L${at(share, 90)}`, INK.red, 2.5)
      if (psi % (4 * fullScale) === 0) pen.text(String(psi), ...at(share, 68), 23, { colour: INK.red })
    }
    pen.line(arc(202), INK.black, 2.5)
    pen.line(arc(100), INK.red, 2.5)
    pen.text(t('units.psi'), 220, 290, 26, { colour: INK.red })
    pen.text(t('units.bar'), 220, 345, 48)
    const bezelShade = pen.canvas.createRadialGradient(226, 234, 185, 226, 234, 245)
    bezelShade.addColorStop(0, '#0000')
    bezelShade.addColorStop(1, '#0007')
    pen.rect(0, 0, 440, 440, bezelShade)
  })
}
