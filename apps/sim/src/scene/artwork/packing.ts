interface Size {
  width: number
  height: number
}

export interface Space extends Size {
  x: number
  y: number
}

/** The ground colour runs this far past each picture, so that mipmaps do not bleed. */
export const MARGIN = 6
const SHRINK = 0.92

/** Tallest first, each in the highest free space that fits. Null if they do not all go in. */
function fit<T extends Size>(pictures: readonly T[], sheet: Size, scale: number): Map<T, Space> | null {
  const free: Space[] = [{ x: 0, y: 0, ...sheet }]
  const places = new Map<T, Space>()
  for (const picture of pictures.toSorted((a, b) => b.height - a.height || b.width - a.width)) {
    // One outsize picture is shrunk alone, and costs the others nothing.
    const own = scale * Math.min(1, (sheet.width - 2 * MARGIN) / Math.max(picture.width, picture.height))
    const inner = { width: Math.ceil(picture.width * own), height: Math.ceil(picture.height * own) }
    const [width, height] = [inner.width + 2 * MARGIN, inner.height + 2 * MARGIN]
    const space = free.find((one) => one.width >= width && one.height >= height)
    if (!space) return null
    const beside = { x: space.x + width, y: space.y, width: space.width - width, height }
    const below = { ...space, y: space.y + height, height: space.height - height }
    free.splice(free.indexOf(space), 1, beside, below)
    places.set(picture, { x: space.x + MARGIN, y: space.y + MARGIN, ...inner })
  }
  return places
}

/** Gives every picture a place on the sheet. If there are too many, they all print less sharply. */
export function pack<T extends Size>(pictures: readonly T[], sheet: Size): Map<T, Space> {
  for (let scale = 1; scale > 0.001; scale *= SHRINK) {
    const places = fit(pictures, sheet, scale)
    if (places) return places
  }
  return pack(pictures.slice(0, pictures.length / 2), sheet)
}
