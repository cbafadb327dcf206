import { CanvasTexture, LinearMipmapNearestFilter } from 'three'
import { blankCanvas, Pen } from './pen.ts'

export interface Artwork {
  /** Artwork with the same key is drawn once. */
  key: string
  width: number
  height: number
  ground: string
  draw(pen: Pen): void
}

const SIZE = 2048
/** The ground colour runs this far past each picture, so that mipmaps do not bleed. */
const MARGIN = 6

interface Space {
  x: number
  y: number
  width: number
  height: number
}

/** One texture for everything printed, so that signs, dials and tags share a material. */
export class Atlas {
  readonly #pen = new Pen(blankCanvas(SIZE, SIZE))
  readonly texture = Object.assign(new CanvasTexture(this.#pen.canvas.canvas), {
    flipY: false,
    minFilter: LinearMipmapNearestFilter,
  })
  readonly #places = new Map<string, Space>()
  readonly #free: Space[] = [{ x: 0, y: 0, width: SIZE, height: SIZE }]

  /** Takes the smallest free space that fits, and leaves what remains beside and below as two more. */
  #claim({ key, width: w, height: h }: Artwork): Space {
    const [width, height] = [w + 2 * MARGIN, h + 2 * MARGIN]
    const space = this.#free
      .sort((a, b) => a.width * a.height - b.width * b.height)
      .find((s) => s.width >= width && s.height >= height)
    if (!space) throw new Error(`There is no room left to print ${key}`)
    const beside = { x: space.x + width, y: space.y, width: space.width - width, height }
    const below = { ...space, y: space.y + height, height: space.height - height }
    this.#free.splice(this.#free.indexOf(space), 1, beside, below)
    return { x: space.x + MARGIN, y: space.y + MARGIN, width: w, height: h }
  }

  /** Draws the artwork, over its earlier self if it has one. */
  draw(art: Artwork): Space {
    const place = this.#places.get(art.key) ?? this.#claim(art)
    this.#places.set(art.key, place)
    const { canvas } = this.#pen
    canvas.save()
    canvas.translate(place.x, place.y)
    this.#pen.rect(-MARGIN, -MARGIN, art.width + 2 * MARGIN, art.height + 2 * MARGIN, art.ground)
    canvas.clip(new Path2D(`M0 0h${art.width}v${art.height}H0z`))
    art.draw(this.#pen)
    canvas.restore()
    this.texture.needsUpdate = true
    return place
  }

  /** Turns a place in the artwork, from 0 to 1 across and down, into one in the texture. */
  place(art: Artwork): (across: number, down: number) => [number, number] {
    const { x, y, width, height } = this.#places.get(art.key) ?? this.draw(art)
    return (across, down) => [(x + across * width) / SIZE, (y + down * height) / SIZE]
  }
}
