import { createStore } from 'zustand/vanilla'
import { isSoftware, probeRenderer } from '../../picture/renderer.ts'

export interface Tier {
  name: 'low' | 'high'
  /** Multiplies the facets on round things. */
  detail: number
  lightSamples: number
  multisamples: number
  anisotropy: number
  mostPixelRatio: number
  /** How long the picture rests before it is refined. On a slow device, refining would hold up the next move. */
  restMs: number
}

const TIERS: Record<Tier['name'], Tier> = {
  low: { name: 'low', detail: 1, lightSamples: 8, multisamples: 0, anisotropy: 1, mostPixelRatio: 1, restMs: 600 },
  high: { name: 'high', detail: 1.6, lightSamples: 16, multisamples: 4, anisotropy: 8, mostPixelRatio: 2, restMs: 0 },
}

const asked = new URLSearchParams(location.search).get('quality')
const forced = asked === 'low' || asked === 'high' ? TIERS[asked] : null

export const quality = createStore<{ tier: Tier }>(() => ({
  tier: forced ?? TIERS[isSoftware(probeRenderer() ?? '') ? 'low' : 'high'],
}))

/** A small screen has so few pixels that the low tier can afford all of them. */
export function pixelRatio({ mostPixelRatio }: Tier): number {
  const affordable = Math.sqrt((1280 * 720) / (innerWidth * innerHeight))
  return Math.min(devicePixelRatio, Math.max(mostPixelRatio, affordable))
}

const SLOW_FRAME_MS = 45
const SLOW_FRAMES = 24
let slowness = 0

/** Told how long each moving frame took. A device that keeps falling behind drops to the low tier. */
export function noteFrame(ms: number): void {
  slowness = Math.max(0, slowness + (ms > SLOW_FRAME_MS ? 1 : -1))
  if (!forced && slowness >= SLOW_FRAMES && quality.getState().tier !== TIERS.low) quality.setState({ tier: TIERS.low })
}
