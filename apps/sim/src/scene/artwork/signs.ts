import { t } from '../../wording.ts'
import { seededRandom } from '../modelling/random.ts'
import type { Artwork } from './atlas.ts'
import { INK, type Pen } from './pen.ts'

const ON_COLOUR = { colour: '#fff' }

export function artwork(key: string, width: number, height: number, ground: string, draw: (pen: Pen) => void): Artwork {
  return { key, width, height, ground, draw }
}

/** One line of words on a plain ground. */
export function banner(words: string, width: number, height: number, ground: string, colour = '#fff'): Artwork {
  return artwork(`banner ${words} ${width} ${height} ${ground} ${colour}`, width, height, ground, (pen) =>
    pen.text(words, width / 2, height * 0.5, height * 0.62, { colour, within: width * 0.92 }),
  )
}

export function equipmentTag(tag: string, purpose: string): Artwork {
  return artwork(`plate ${tag}`, 240, 140, INK.white, (pen) => {
    pen.rect(0, 0, 240, 140, INK.blue, 10)
    pen.rect(6, 6, 228, 90, INK.white, 6)
    pen.text(tag, 120, 50, 80, { within: 210 })
    pen.text(purpose, 120, 117, 25, { ...ON_COLOUR, within: 224 })
  })
}

export function pipeMarker(words: string): Artwork {
  return artwork(`marker ${words}`, 560, 64, INK.white, (pen) => {
    pen.text(words, 245, 31, 42, { colour: INK.blue, within: 460 })
    pen.line('M490 32h52m-20-19 20 19-20 19', INK.blue, 9)
  })
}

export function machinePlate(tag: string, name: string): Artwork {
  return artwork(`machine ${tag}`, 560, 118, '#1b1f22', (pen) => {
    pen.text(tag, 20, 57, 92, { ...ON_COLOUR, align: 'left', within: 300 })
    pen.rect(334, 18, 4, 82, INK.yellow)
    pen.paragraph(name.toUpperCase(), 354, 39, 35, 195, { colour: '#dfe3e5', weight: 700 })
  })
}

export const hazardStripes = (): Artwork =>
  artwork('stripes', 560, 36, INK.yellow, (pen) => {
    for (let x = -40; x < 600; x += 56) pen.line(`M${x} 50l64-64`, INK.black, 20)
  })

export const crushWarning = (): Artwork =>
  artwork('crush', 360, 180, INK.yellow, (pen) => {
    pen.line('M88 22l72 130H16z', INK.black, 11)
    pen.line('M88 58v16m-24 8h48M52 134h72', INK.black, 15)
    pen.rect(68, 100, 52, 15, INK.black, 7)
    pen.paragraph(t('signs.crush'), 184, 40, 46, 170, { weight: 700 })
    pen.paragraph(t('signs.crushAdvice'), 184, 132, 23, 170, { weight: 600 })
  })

export const storedAirWarning = (): Artwork =>
  artwork('stored', 280, 206, INK.yellow, (pen) => {
    pen.rect(0, 0, 280, 62, INK.black)
    pen.text(t('signs.caution'), 140, 31, 50, { colour: INK.yellow, within: 260 })
    pen.text(t('signs.storedAir'), 140, 100, 46, { within: 260 })
    pen.paragraph(t('signs.storedAirAdvice'), 50, 146, 30, 190, { weight: 600 })
  })

export const receiverPlate = (): Artwork =>
  artwork('receiver', 370, 206, '#cdd1d3', (pen) => {
    pen.rect(8, 8, 354, 50, INK.black)
    pen.text(t('signs.receiver'), 185, 32, 36, { colour: '#e8e8e8', within: 340 })
    for (const [i, row] of t('signs.receiverRatings', { returnObjects: true }).entries()) {
      const [label = '', value = ''] = row.split(': ')
      pen.text(label, 24, 88 + i * 44, 27, { align: 'left', weight: 500, within: 185 })
      pen.rect(216, 71 + i * 44, 132, 35, '#ebedee')
      pen.text(value, 282, 88 + i * 44, 27)
    }
  })

export function eyeAndEarSymbols(pen: Pen, x: number, y: number, radius: number): void {
  const { canvas } = pen
  canvas.save()
  canvas.translate(x, y)
  canvas.scale(radius / 50, radius / 50)
  for (const middle of [0, 108]) pen.disc(middle, 0, 50, INK.blue)
  for (const left of [-33, 3]) pen.rect(left, -10, 30, 25, '#fff', 10)
  pen.rect(-38, -12, 76, 7, '#fff', 3)
  pen.line('M82 4a26 30 0 0 1 52 0', '#fff', 6)
  for (const left of [74, 124]) pen.rect(left, -2, 18, 32, '#fff', 7)
  canvas.restore()
}

export const protectionSign = (): Artwork =>
  artwork('protection', 260, 250, INK.white, (pen) => {
    eyeAndEarSymbols(pen, 68, 72, 57)
    pen.rect(10, 142, 240, 98, INK.blue, 8)
    pen.paragraph(t('signs.protection'), 24, 174, 29, 222, { ...ON_COLOUR, weight: 600 })
  })

export const shippingLabel = (): Artwork =>
  artwork('shipping', 140, 86, INK.white, (pen) => {
    const random = seededRandom(5)
    pen.text(t('signs.blanks'), 70, 15, 18, { within: 128 })
    for (let x = 12; x < 126; x += 3 + random() * 5) pen.rect(x, 32, 1 + random() * 2.5, 42, INK.black)
  })

export const extinguisherLabel = (): Artwork =>
  artwork('extinguisher', 110, 140, INK.white, (pen) => {
    pen.rect(0, 0, 110, 42, INK.blue)
    pen.text(t('signs.powder'), 55, 21, 25, { ...ON_COLOUR, within: 100 })
    for (const x of [9, 41, 73]) pen.rect(x, 52, 28, 28, INK.black, 3)
    for (const y of [92, 103, 114, 125]) pen.rect(9, y, 92, 4, '#888')
  })

export const daylight = (): Artwork =>
  artwork('daylight', 300, 190, '#dcebf7', (pen) => {
    const random = seededRandom(9)
    const sky = pen.canvas.createLinearGradient(0, 0, 0, 190)
    sky.addColorStop(0, '#a9d0f5')
    sky.addColorStop(0.75, '#fbfdff')
    pen.rect(0, 0, 300, 190, sky)
    for (let i = 0; i < 170; i++)
      pen.disc(random() * 300, 195 - random() ** 2 * 58, 6 + random() * 12, i % 2 ? '#8fb38426' : '#bcd4a930')
  })

export const pegboard = (): Artwork =>
  artwork('pegboard', 300, 170, '#61707b', (pen) => {
    for (let x = 5; x < 300; x += 10) for (let y = 5; y < 170; y += 10) pen.disc(x, y, 1.4, '#252c32')
  })
