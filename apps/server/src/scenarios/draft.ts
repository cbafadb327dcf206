import { type DraftStatus, listingOf } from '@lockstep/protocol'
import type { ScenarioFile } from '../content/assets.ts'
import { checkAside } from './check-aside.ts'
import { stampOf } from './shelf.ts'

/** A file that an author is working on. It is checked again whenever it has been saved. */
export class Draft {
  readonly #file: string
  readonly #keep: (scenario: ScenarioFile) => Promise<void>
  #checked: { stamp: string; status: Promise<DraftStatus> } | null = null
  #readable: ScenarioFile | null = null

  constructor(file: string, keep: (scenario: ScenarioFile) => Promise<void>) {
    this.#file = file
    this.#keep = keep
  }

  status(): Promise<DraftStatus> {
    const stamp = stampOf(this.#file)
    // One check at a time, so that a slow one cannot overtake a later save.
    if (this.#checked?.stamp !== stamp)
      this.#checked = { stamp, status: Promise.allSettled([this.#checked?.status]).then(() => this.#check()) }
    return this.#checked.status
  }

  async #check(): Promise<DraftStatus> {
    const { read, problems } = await checkAside(this.#file)
    if (read) await this.#keep(read)
    this.#readable = read ?? this.#readable
    return { file: this.#file, listing: this.#readable && listingOf(this.#readable), stale: !read, problems }
  }
}
