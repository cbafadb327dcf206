import words from '../../../../../../assets/messages/en/signs/presses.json'
import type { Artwork } from '../../artwork/atlas.ts'
import { INK } from '../../artwork/pen.ts'
import { artwork, banner } from '../../artwork/signs.ts'

const ETCHED = '#d9dcdd'

export function dangerLabel(about: 'ram' | 'oil' | 'accumulator'): Artwork {
  return artwork(`danger ${about}`, 240, 176, INK.white, (pen) => {
    pen.rect(0, 0, 240, 52, INK.red)
    pen.text(words.danger, 120, 26, 44, { colour: '#fff', within: 220 })
    pen.text(words[about].hazard, 120, 76, 30, { within: 224 })
    pen.paragraph(words[about].advice, 10, 112, 20, 224, { weight: 600 })
  })
}

export const tankLabel = (): Artwork => banner(words.tank, 280, 48, INK.white, INK.black)
export const plugLabel = (): Artwork => banner(words.plug, 150, 32, INK.black)

export function gasLabel(precharge: number | undefined): Artwork {
  return artwork(`gas ${precharge}`, 200, precharge ? 80 : 44, ETCHED, (pen) => {
    pen.rect(0, 0, 200, 44, INK.black)
    pen.text(words.nitrogen, 100, 22, 27, { colour: '#fff', within: 188 })
    if (precharge) pen.text(words.precharge.replace('{{bar}}', `${precharge}`), 100, 61, 22, { within: 188 })
  })
}

export const blockRating = (): Artwork =>
  artwork('block rating', 130, 130, ETCHED, (pen) => {
    pen.rect(0, 0, 130, 32, INK.black)
    pen.text(words.block.name, 65, 16, 20, { colour: '#fff', within: 122 })
    pen.text(words.block.rated, 65, 46, 17, { weight: 600, within: 122 })
    pen.text(words.block.load, 65, 78, 46, { within: 122 })
    pen.text(words.block.advice, 65, 115, 16, { weight: 600, within: 122 })
  })

/** A rule in millimetres: how wide it is, and how far it runs above and below its mark. */
export const RULE = { width: 44, above: 40, below: 110 } as const
const PIXELS_PER_MM = 4

export const millimetreRule = (): Artwork =>
  artwork('rule', RULE.width * PIXELS_PER_MM, (RULE.above + RULE.below) * PIXELS_PER_MM, INK.white, (pen) => {
    const yOf = (down: number): number => (RULE.above + down) * PIXELS_PER_MM
    for (let down = -30; down <= 100; down++) {
      const length = down % 10 === 0 ? 64 : down % 5 === 0 ? 46 : 28
      pen.rect(0, yOf(down) - 1, length, 2, INK.black)
      if (down > 0 && down % 10 === 0) pen.text(`${down}`, 76, yOf(down), 32, { align: 'left' })
    }
    pen.rect(0, yOf(0) - 2, 120, 4, INK.green)
    pen.disc(140, yOf(0), 24, INK.green)
    pen.text('0', 140, yOf(0), 36, { colour: '#fff' })
    pen.text(words.millimetres, 124, 36, 36)
  })
