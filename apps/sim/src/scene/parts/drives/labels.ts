import words from '../../../../../../assets/messages/en/signs/drives.json'
import type { Artwork } from '../../artwork/atlas.ts'
import { INK } from '../../artwork/pen.ts'
import { artwork } from '../../artwork/signs.ts'

const ORANGE = '#f47b16'

function warning(hazard: string, advice: string): Artwork {
  return artwork(`warning ${hazard} ${advice}`, 420, 220, INK.white, (pen) => {
    pen.rect(0, 0, 420, 56, ORANGE)
    pen.text(words.warning, 210, 28, 46, { within: 400 })
    pen.canvas.fillStyle = INK.yellow
    pen.canvas.fill(new Path2D('M64 82l54 98H10z'))
    pen.line('M64 82l54 98H10z', INK.black, 7)
    pen.line('M70 110l-15 31 19-4-13 32', INK.black, 7)
    pen.text(hazard, 132, 84, 34, { align: 'left', within: 278 })
    pen.paragraph(advice, 132, 124, 27, 280, { weight: 600 })
  })
}

export function waitAdvice(seconds: number | undefined): string {
  if (!seconds) return words.noWait
  const [advice, count] = seconds % 60 === 0 ? [words.waitMinutes, seconds / 60] : [words.waitSeconds, seconds]
  return advice.replace('{{count}}', String(count))
}

export const chargeWarning = (waitSeconds?: number): Artwork => warning(words.storedCharge, waitAdvice(waitSeconds))
export const doorWarning = (): Artwork => warning(words.shock, words.qualifiedOnly)

export interface Marking {
  title: string
  terminals: readonly string[]
}

export const terminalMarker = ({ title, terminals }: Marking): Artwork =>
  artwork(`terminals ${title}`, terminals.length * 72, 72, INK.white, (pen) => {
    const width = terminals.length * 72
    pen.rect(0, 0, width, 30, INK.black)
    pen.text(title, width / 2, 15, 25, { colour: '#fff', within: width - 10 })
    for (const [i, name] of terminals.entries()) pen.text(name, 36 + i * 72, 51, 38, { within: 66 })
  })
