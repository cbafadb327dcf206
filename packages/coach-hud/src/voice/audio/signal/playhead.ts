import { Interpolator } from './resample.ts'

export interface Sentence {
  id: number
  samples: Int16Array
  rate: number
}

/** Long enough not to click. */
const FADE_SECONDS = 0.008
/** After a false alarm Tau takes up the word that it broke off. */
const REWIND_SECONDS = 0.15

/** Plays sentences one after another, and can wait in the middle of one. */
export class Playhead {
  readonly #rate: number
  readonly #onDone: (id: number) => void
  readonly #queue: (Sentence & { interpolator: Interpolator; dropped: boolean })[] = []
  readonly #interpolators = new Map<number, Interpolator>()
  #position = 0
  #gain = 0

  constructor(rate: number, onDone: (id: number) => void) {
    this.#rate = rate
    this.#onDone = onDone
  }

  add(sentence: Sentence): void {
    const interpolator = this.#interpolators.get(sentence.rate) ?? new Interpolator(sentence.rate, this.#rate)
    this.#interpolators.set(sentence.rate, interpolator)
    this.#queue.push({ ...sentence, interpolator, dropped: false })
  }

  stop(): void {
    for (const sentence of this.#queue) sentence.dropped = true
  }

  fill(output: Float32Array, waiting: boolean, volume = 1): void {
    const fade = 1 / (FADE_SECONDS * this.#rate)
    output.fill(0)
    for (let i = 0; i < output.length; i++) {
      const sentence = this.#queue[0]
      if (!sentence) return
      const { samples, interpolator, dropped } = sentence
      if (this.#position >= samples.length || (dropped && this.#gain === 0)) {
        this.#queue.shift()
        this.#position = this.#gain = 0
        this.#onDone(sentence.id)
        continue
      }
      if (waiting && this.#gain === 0) return
      const wanted = waiting || dropped ? 0 : volume
      this.#gain = Math.max(this.#gain - fade, Math.min(wanted, this.#gain + fade))
      const ending = Math.min(1, ((samples.length - this.#position) / interpolator.step) * fade)
      output[i] = (interpolator.at(samples, this.#position) * this.#gain * ending) / 32768
      this.#position += interpolator.step
      if (this.#gain === 0) this.#position = Math.max(0, this.#position - REWIND_SECONDS * sentence.rate)
    }
  }
}
