import { existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { clashWith, type ScenarioFile, yamlFilesIn } from '../content/assets.ts'
import { checkAside } from './check-aside.ts'

export interface ShelfOptions {
  shipped: readonly ScenarioFile[]
  dataDir: string
  report: (problem: string) => void
}

/** Changes whenever the file is saved, even by an editor that replaces it. */
export function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false })
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : 'missing'
}

/** The shipped machines, then those of the site's own that are sound. Its folder is looked at on every call. */
export class ScenarioShelf {
  readonly #options: ShelfOptions
  readonly #known = new Map<string, { stamp: string; sound: ScenarioFile | null }>()
  #clashes: string[] = []
  #looking: Promise<ScenarioFile[]> | null = null

  constructor(options: ShelfOptions) {
    this.#options = options
  }

  scenarios(): Promise<ScenarioFile[]> {
    this.#looking ??= this.#look().finally(() => {
      this.#looking = null
    })
    return this.#looking
  }

  async #look(): Promise<ScenarioFile[]> {
    const { shipped, dataDir, report } = this.#options
    const dir = join(dataDir, 'scenarios')
    const offered = [...shipped]
    const clashes: string[] = []
    for (const file of existsSync(dir) && statSync(dir).isDirectory() ? yamlFilesIn(dir) : []) {
      const sound = await this.#read(file)
      const clash = sound && clashWith(offered, sound)
      if (clash) clashes.push(clash)
      else if (sound) offered.push(sound)
    }
    for (const clash of clashes) if (!this.#clashes.includes(clash)) report(clash)
    this.#clashes = clashes
    return offered
  }

  async #read(file: string): Promise<ScenarioFile | null> {
    const stamp = stampOf(file)
    const known = this.#known.get(file)
    if (known?.stamp === stamp) return known.sound
    const { read, problems } = await checkAside(file)
    const sound = problems.length === 0 ? read : null
    if (!sound) this.#options.report([...problems, `${file} is not offered until that is mended.`].join('\n'))
    this.#known.set(file, { stamp, sound })
    return sound
  }
}
