import { createHash } from 'node:crypto'

/** Chance that comes out the same for the same seed. */
export class Dice {
  readonly #seed: string
  #thrown = 0

  constructor(seed: string) {
    this.#seed = seed
  }

  /** From 0 up to 1. */
  #share(): number {
    return (
      createHash('sha1')
        .update(`${this.#seed} ${this.#thrown++}`)
        .digest()
        .readUInt32BE() /
      2 ** 32
    )
  }

  chance(odds: number): boolean {
    return this.#share() < odds
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.#share() * (most - least + 1))
  }

  pick<T>(choices: readonly T[]): T | undefined {
    return choices[this.between(0, choices.length - 1)]
  }
}
