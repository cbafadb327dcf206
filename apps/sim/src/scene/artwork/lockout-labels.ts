import type { TagWriting } from '@lockstep/step-engine'
import { t } from '../../wording.ts'
import type { Artwork } from './atlas.ts'
import { INK, type Pen } from './pen.ts'
import { artwork } from './signs.ts'

const HANDWRITING = { colour: INK.biro, weight: 'italic 600' } as const

export function dangerHeader(pen: Pen, x: number, y: number, width: number, height: number): void {
  const [across, down] = [x + width / 2, y + height / 2]
  pen.rect(x, y, width, height, INK.black)
  pen.disc(across, down, width * 0.47, INK.white, height * 0.43)
  pen.disc(across, down, width * 0.45, INK.red, height * 0.38)
  pen.text(t('signs.danger'), across, down - 1, height * 0.5, { colour: '#fff', within: width * 0.76 })
}

export function lockLabel(owner: string): Artwork {
  return artwork(`lock ${owner}`, 130, 150, INK.white, (pen) => {
    dangerHeader(pen, 4, 4, 122, 50)
    pen.text(t('signs.lockedOut'), 65, 76, 21, { within: 120 })
    pen.text(owner, 65, 116, 30, { ...HANDWRITING, within: 118 })
    pen.rect(8, 136, 114, 2, INK.black)
  })
}

export function dangerTag(id: string, writing: TagWriting | null, scale = 1): Artwork {
  return artwork(`tag ${id}`, Math.round(280 * scale), Math.round(538 * scale), INK.white, (pen) => {
    pen.canvas.scale(scale, scale)
    for (let y = -60; y < 860; y += 48) pen.line(`M-20 ${y}l320-320`, INK.red, 17)
    pen.rect(16, 74, 248, 448, INK.white)
    pen.disc(140, 38, 32, INK.white)
    dangerHeader(pen, 22, 80, 236, 102)
    pen.text(t('signs.doNot'), 140, 220, 66, { within: 230 })
    pen.text(t('signs.operate'), 140, 280, 62, { within: 234 })
    pen.paragraph(t('signs.tagRule'), 30, 330, 16, 226, { weight: 600 })
    for (const [i, field] of (['name', 'date', 'job'] as const).entries()) {
      const y = 398 + i * 48
      pen.text(t(`tag.${field}`), 24, y, 18, { align: 'left', within: 48 })
      pen.rect(74, y + 12, 182, 1.5, INK.black)
      pen.text(writing?.[field] ?? '', 80, y - 4, 30, { ...HANDWRITING, align: 'left', within: 176 })
    }
  })
}
