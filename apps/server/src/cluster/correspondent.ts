import type { Letter } from './notes.ts'

/** Another server, known by its letters, which can arrive out of order, twice or never. */
export class Correspondent {
  readonly facts = new Map<string, unknown>()
  /** Beats since its last letter. */
  silence = 0
  readonly #early = new Map<number, Letter>()
  #next: number
  #awaited: number | null = null

  constructor(first: number) {
    this.#next = first
  }

  /** Gives the letters that can now be read in order. */
  receive(letter: Letter): Letter[] {
    this.silence = 0
    if (letter.number >= this.#next) this.#early.set(letter.number, letter)
    return this.#inOrder()
  }

  /** For each beat. If a letter was missing at the last one too, it is given up, and this gives those behind it. */
  giveUp(): Letter[] {
    const isLost = this.#awaited === this.#next
    this.#awaited = this.#early.size > 0 ? this.#next : null
    if (!isLost) return []
    const rest = [...this.#early.values()].sort((a, b) => a.number - b.number)
    this.#early.clear()
    this.#next = (rest.at(-1)?.number ?? this.#next) + 1
    return rest
  }

  #inOrder(): Letter[] {
    const due: Letter[] = []
    for (let letter = this.#early.get(this.#next); letter; letter = this.#early.get(this.#next)) {
      this.#early.delete(this.#next++)
      due.push(letter)
    }
    return due
  }
}
