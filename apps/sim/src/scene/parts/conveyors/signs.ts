import words from '../../../../../../assets/messages/en/signs/conveyors.json' with { type: 'json' }
import type { Artwork } from '../../artwork/atlas.ts'
import { INK } from '../../artwork/pen.ts'
import { artwork, banner } from '../../artwork/signs.ts'

function warning(title: string, advice: string, symbol: string): Artwork {
  return artwork(`warning ${title}`, 300, 130, INK.yellow, (pen) => {
    pen.line('M64 18l54 96H10z', INK.black, 8)
    pen.line(symbol, INK.black, 7)
    pen.text(title, 208, 32, 32, { within: 168 })
    pen.paragraph(advice, 130, 72, 23, 166, { weight: 600 })
  })
}

export const nipWarning = (): Artwork =>
  warning(words.nip, words.nipAdvice, 'M36 100h56M70 70a13 13 0 1 0 0 26 13 13 0 1 0 0-26')

export const weightWarning = (): Artwork =>
  warning(words.overhead, words.overheadAdvice, 'M64 48v30M50 82h28v6H50v7h28v6H50z')

export const clampLabel = (): Artwork => banner(words.clampHere, 190, 44, INK.yellow, INK.black)
export const pinLabel = (): Artwork => banner(words.pinHere, 80, 44, INK.yellow, INK.black)
export const rejectsLabel = (): Artwork => banner(words.rejects, 150, 44, INK.white, INK.black)
