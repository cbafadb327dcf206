import { DataTexture, LinearFilter, LinearMipmapNearestFilter, RepeatWrapping, type Texture } from 'three'
import type { Pixels } from './pixels.ts'

/** Gives a texture another picture, of any size. */
export function repaint(texture: Texture, picture: Pixels | HTMLCanvasElement): void {
  // The graphics card's copy cannot change size.
  texture.dispose()
  texture.image = 'data' in picture ? { ...picture, data: new Uint8Array(picture.data.buffer) } : picture
  texture.needsUpdate = true
}

export function textureOf(pixels: Pixels): DataTexture {
  const texture = new DataTexture()
  texture.minFilter = texture.magFilter = LinearFilter
  repaint(texture, pixels)
  return texture
}

/** Stands in for a pattern, from 0 to 255. */
export function plainGrey(level: number): DataTexture {
  return tiled(textureOf({ width: 1, height: 1, data: Uint8ClampedArray.of(level, level, level, 255) }))
}

function tiled<T extends Texture>(texture: T): T {
  texture.wrapS = texture.wrapT = RepeatWrapping
  texture.generateMipmaps = true
  texture.minFilter = LinearMipmapNearestFilter
  return texture
}
