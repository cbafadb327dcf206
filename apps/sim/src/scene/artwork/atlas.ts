import { CanvasTexture, LinearMipmapNearestFilter } from 'three'
import { MARGIN, pack, type Space } from './packing.ts'
import { blankCanvas, Pen } from './pen.ts'

export interface Artwork {
  /** Artwork with the same key is drawn once. */
  key: string
  width: number
  height: number
  ground: string
  draw(pen: Pen): void
}

const LARGEST = { width: 2048, height: 4096 }

/** Where a picture lies in the atlas, in shares of its size: left, top, width and height. */
export type Cutting = readonly [number, number, number, number]

/** One texture for everything printed, so that signs, dials and tags share a material. */
export class Atlas {
  readonly #pen = new Pen(blankCanvas(LARGEST.width, 1))
  readonly texture = Object.assign(new CanvasTexture(this.#pen.canvas.canvas), {
    flipY: false,
    minFilter: LinearMipmapNearestFilter,
  })
  readonly #entries = new Map<string, { art: Artwork; index: number; space?: Space | undefined }>()

  /** Draws the artwork over its earlier self. */
  draw(art: Artwork): void {
    const entry = this.#entries.get(art.key)
    if (entry) entry.art = art
    if (!entry?.space) return
    const { x, y, width, height } = entry.space
    const { canvas } = this.#pen
    this.#pen.rect(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN, art.ground)
    canvas.save()
    canvas.setTransform(width / art.width, 0, 0, height / art.height, x, y)
    canvas.clip(new Path2D(`M0 0h${art.width}v${art.height}H0z`))
    art.draw(this.#pen)
    canvas.restore()
    this.texture.needsUpdate = true
  }

  /** Keeps a place for the artwork, and gives its number. */
  place(art: Artwork): number {
    const entry = this.#entries.get(art.key) ?? { art, index: this.#entries.size }
    this.#entries.set(art.key, entry)
    return entry.index
  }

  /** Packs everything, once it is all known, and says where each picture has gone. */
  layOut(): Cutting[] {
    const entries = [...this.#entries.values()]
    const spaces = pack(
      entries.map(({ art }) => art),
      LARGEST,
    )
    const sheet = this.#pen.canvas.canvas
    const used = [...spaces.values()].reduce((most, { y, height }) => Math.max(most, y + height + MARGIN), 1)
    sheet.height = Math.ceil(used / 256) * 256
    for (const entry of entries) entry.space = spaces.get(entry.art)
    return entries.map(({ space }) => {
      const { x = 0, y = 0, width = 0, height = 0 } = space ?? {}
      return [x / sheet.width, y / sheet.height, width / sheet.width, height / sheet.height]
    })
  }

  drawAll(): void {
    for (const { art } of this.#entries.values()) this.draw(art)
  }
}
