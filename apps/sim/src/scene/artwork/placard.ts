import type { Layout } from '@lockstep/step-engine'
import { energyPath, type Stop } from '../../run/energy-path.ts'
import { t } from '../../wording.ts'
import type { Artwork } from './atlas.ts'
import { INK, type Pen } from './pen.ts'
import { artwork, eyeAndEarSymbols } from './signs.ts'

/** The path of the energy as a single line, with its isolation and release points numbered. */
function drawPath(pen: Pen, stops: Stop[], top: number): number {
  const y = top + 52
  pen.rect(18, top, 504, 108, '#e2e8ec')
  pen.line(`M34 ${y}H490`, INK.blue, 6)
  for (const [i, { part, number }] of stops.entries()) {
    const x = 70 + (i * 404) / Math.max(1, stops.length - 1)
    if (part.kind === 'store') pen.rect(x - 32, y - 18, 64, 36, INK.blue, 18)
    else if (part.kind === 'instrument') {
      pen.disc(x, y, 18, INK.black)
      pen.disc(x, y, 14, INK.white)
      pen.line(`M${x} ${y}l7-10`, INK.black, 3)
    } else if (number) pen.line(`M${x - 17} ${y - 13}v26l34-26v26z`, INK.black, 6)
    else pen.rect(x - 15, y - 18, 30, 36, '#55626d', 4)
    pen.text(part.id, x, y + 38, 19, { within: 76 })
    if (!number) continue
    pen.disc(x, y - 33, 15, INK.red)
    pen.text(String(number), x, y - 34, 22, { colour: '#fff' })
  }
  return top + 108
}

const POINTS_ACROSS = 4

function drawPoints(pen: Pen, stops: Stop[], top: number): number {
  const height = Math.ceil(stops.length / POINTS_ACROSS) * 26 + 8
  pen.rect(18, top, 504, height, '#e2e8ec')
  for (const [i, { part, number }] of stops.entries()) {
    const [x, y] = [36 + (i % POINTS_ACROSS) * 125, top + 17 + Math.floor(i / POINTS_ACROSS) * 26]
    pen.disc(x, y, 11, INK.red)
    pen.text(String(number), x, y - 1, 15, { colour: '#fff' })
    pen.text(part.id, x + 16, y, 17, { align: 'left', within: 92 })
  }
  return top + height
}

const SIZES = [18, 17, 16, 15, 14, 13, 12, 11, 10]
const FOOT = 668

export function placard(layout: Layout): Artwork {
  const words = layout.words.placard
  return artwork('placard', 540, 730, INK.white, (pen) => {
    pen.rect(0, 0, 540, 76, INK.red)
    pen.text(t('placard.heading').toUpperCase(), 270, 38, 48, { colour: '#fff', within: 510 })
    pen.text(layout.words.title, 18, 102, 32, { align: 'left', within: 504 })
    const warningSize = pen.wrap(words.energy, 20, 488, 600).length > 2 ? 16 : 20
    const warning = Math.max(2, pen.wrap(words.energy, warningSize, 488, 600).length) * warningSize * 1.15 + 8
    pen.rect(18, 126, 504, warning, INK.yellow)
    pen.paragraph(words.energy, 26, 132 + warningSize / 2, warningSize, 488, { weight: 600 })
    const { inLine, stops } = energyPath(layout)
    let y = (inLine ? drawPath : drawPoints)(pen, stops, 134 + warning) + 22
    const heightAt = (size: number): number =>
      [...words.method, words.check].reduce(
        (sum, line) => sum + (pen.wrap(line, size, 470).length * 1.15 + 0.66) * size,
        0,
      )
    const size = SIZES.find((one) => y + heightAt(one) <= FOOT) ?? 9
    for (const [i, line] of words.method.entries()) {
      pen.rect(18, y - size * 0.66, size * 1.33, size * 1.33, INK.black, 4)
      pen.text(String.fromCharCode(65 + i), 18 + size * 0.66, y - 1, size, { colour: '#fff' })
      y = pen.paragraph(line, 52, y, size, 470) + size * 0.66
      pen.rect(18, y - size * 0.95, 504, 1, '#b5b5b5')
    }
    pen.paragraph(words.check, 18, y + 4, size, 504, { weight: 700, colour: '#9c1016' })
    eyeAndEarSymbols(pen, 48, 694, 29)
    const lines = pen.wrap(words.protection, 20, 366, 700).length
    const small = lines > 2 ? 14 : 20
    const top = 694 - (Math.min(lines, 3) - 1) * small * 0.57
    pen.paragraph(words.protection, 156, top, small, 366, { colour: INK.blue, weight: 700 })
  })
}
