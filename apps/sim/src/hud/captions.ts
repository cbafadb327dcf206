import type { Cue, Layout } from '@lockstep/step-engine'
import { tAbout } from './part-words.ts'

/** The card or the scene already shows each of these. */
export const UNCAPTIONED = ['seated', 'clicked', 'hung', 'taken', 'switched', 'probed', 'asks'] as const

const isUncaptioned = (cue: Cue['cue']): cue is (typeof UNCAPTIONED)[number] => UNCAPTIONED.some((one) => one === cue)

export function captionOf(layout: Layout, { cue, part }: Cue): string | null {
  return isUncaptioned(cue) ? null : tAbout(layout, `captions.${cue}`, part)
}
