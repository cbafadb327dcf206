import type { Artwork } from './atlas.ts'
import { INK } from './pen.ts'
import { artwork } from './signs.ts'

export const stationTitle = (title: string): Artwork =>
  artwork(`station ${title}`, 306, 56, INK.black, (pen) =>
    pen.text(title, 153, 27, 36, { colour: '#fff', within: 290 }),
  )

/** What a button does, or a switch's positions from left to right. A taller one has room for it under the words. */
export function legend(words: readonly string[], ground: string, height = 44): Artwork {
  const colour = ground === INK.black ? '#fff' : INK.black
  const pitch = words.length > 2 ? 75 : 128
  return artwork(`legend ${ground} ${height} ${words.join('/')}`, 230, height, ground, (pen) => {
    for (const [i, word] of words.entries()) {
      const x = 115 + (i - (words.length - 1) / 2) * pitch
      pen.text(word, x, Math.min(26, height / 2), words.length > 2 ? 32 : 40, {
        colour,
        within: 216 / words.length - 6,
      })
    }
  })
}
