import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { yamlFilesIn } from '../../apps/server/src/content/assets.ts'
import { COACH_DIR } from '../../apps/server/src/content/coach-content.ts'
import type { CoachContent } from '../../packages/coach/src/index.ts'

export interface Video {
  moduleId: string
  stepId: string
  approvedUrl: string
}

function narrowed(videos: Video[], key: 'moduleId' | 'stepId', wanted: string[]): Video[] {
  const known = new Set(videos.map((video) => video[key]))
  const unknown = wanted.find((one) => !known.has(one))
  if (unknown) throw new Error(`The registry has no video for ${unknown}. It has some for ${[...known].join(', ')}.`)
  return videos.filter((video) => wanted.length === 0 || wanted.includes(video[key]))
}

/** The registry's videos of steps, for the arguments [MODULE [STEP_ID…]]. */
export function videosWanted(media: CoachContent['media'], args: string[]): Video[] {
  const videos = media.flatMap(({ contentType, moduleId, stepId, approvedUrl }) =>
    contentType === 'VIDEO' && stepId ? [{ moduleId, stepId, approvedUrl }] : [],
  )
  return narrowed(narrowed(videos, 'moduleId', args.slice(0, 1)), 'stepId', args.slice(1))
}

/** Edits the text, so that the rest of the registry stays as its author laid it out. */
export function noteDuration(url: string, seconds: number): void {
  const address = `approvedUrl: ${url}`
  const noted = (entry: string): string =>
    entry.replace(/^ +durationSeconds:.*\n/m, '').replace(address, `$&\n    durationSeconds: ${seconds.toFixed(1)}`)
  for (const file of yamlFilesIn(join(COACH_DIR, 'media'))) {
    const entries = readFileSync(file, 'utf8').split(/^(?= {2}- )/m)
    if (entries.some((entry) => entry.includes(address)))
      writeFileSync(file, entries.map((entry) => (entry.includes(address) ? noted(entry) : entry)).join(''))
  }
}
