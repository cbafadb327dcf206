import type { Layout } from '@lockstep/step-engine'
import { energyPath } from '../../run/energy-path.ts'
import { t } from '../../wording.ts'
import type { Artwork } from './atlas.ts'
import { INK, type Pen } from './pen.ts'
import { artwork, eyeAndEarSymbols } from './signs.ts'

/** The path of the energy as a single line, with its isolation and release points numbered. */
function drawPath(pen: Pen, layout: Layout, top: number): void {
  const stops = energyPath(layout)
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
}

export function placard(layout: Layout): Artwork {
  const words = layout.words.placard
  return artwork('placard', 540, 730, INK.white, (pen) => {
    pen.rect(0, 0, 540, 76, INK.red)
    pen.text(t('placard.heading').toUpperCase(), 270, 38, 48, { colour: '#fff', within: 510 })
    pen.text(layout.words.title, 18, 102, 32, { align: 'left', within: 504 })
    pen.rect(18, 126, 504, 54, INK.yellow)
    pen.paragraph(words.energy, 26, 142, 20, 488, { weight: 600 })
    drawPath(pen, layout, 188)
    let y = 318
    for (const [i, line] of words.method.entries()) {
      pen.rect(18, y - 12, 24, 24, INK.black, 4)
      pen.text(String.fromCharCode(65 + i), 30, y - 1, 18, { colour: '#fff' })
      y = pen.paragraph(line, 52, y, 18, 470) + 12
      pen.rect(18, y - 17, 504, 1, '#b5b5b5')
    }
    pen.paragraph(words.check, 18, y + 4, 18, 504, { weight: 700, colour: '#9c1016' })
    eyeAndEarSymbols(pen, 48, 690, 29)
    pen.text(words.protection, 156, 690, 25, { colour: INK.blue, align: 'left', within: 366 })
  })
}
