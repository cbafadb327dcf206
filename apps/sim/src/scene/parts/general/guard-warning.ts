import signs from '../../../../../../assets/messages/en/signs/general.json'
import type { Artwork } from '../../artwork/atlas.ts'
import { INK } from '../../artwork/pen.ts'
import { artwork } from '../../artwork/signs.ts'

export const guardWarning = (): Artwork =>
  artwork('moving parts', 360, 180, INK.yellow, (pen) => {
    pen.line('M88 22l72 130H16z', INK.black, 11)
    pen.line('M88 66v46m0 10v15', INK.black, 14)
    pen.paragraph(signs.guard, 184, 40, 44, 170, { weight: 700 })
    pen.paragraph(signs.guardAdvice, 184, 132, 23, 170, { weight: 600 })
  })
