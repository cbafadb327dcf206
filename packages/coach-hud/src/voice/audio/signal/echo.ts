// biome-ignore-all lint/style/noNonNullAssertion: each loop stays inside its arrays
import { BINS, framesIn } from './spectrum.ts'

/** The longest way from loudspeaker to microphone, with the room's first reflections. */
export const DELAYS = framesIn(560)
/** How much of the reverberation is left after a frame. */
const DECAY = 0.82
const SILENT = 1e-9
const BAND = 8
/** A room's resonances raise single bins this far above the model. */
const MARGIN = 8
const FIRST_MARGIN = 60
/** How much of Tau's speech it takes to know the room. */
const LEARNING = framesIn(2000)
const PACE = 0.2

/**
 * How much of Tau the microphone should be hearing, in each bin. It models power and not the waveform, so it survives
 * clocks that drift and whatever the browser has done to the signal. It starts from the worst, and learns the room.
 */
export class Echo {
  /** The most that the echo is likely to be. */
  readonly bound = new Float32Array(BINS)
  readonly expected = new Float32Array(BINS)
  /** What Tau played, newest first. */
  readonly #played = Array.from({ length: DELAYS }, () => new Float32Array(BINS))
  readonly #tail = new Float32Array(BINS)
  /** By delay. The last is for the tail. */
  readonly #gains = new Float32Array(DELAYS + 1)
  readonly #colour = new Float32Array(BINS / BAND)
  readonly #weights = new Float32Array(BINS)
  readonly #surprises = new Float32Array(BINS)
  #learnt = 0
  #sinceSound = Infinity

  constructor() {
    this.forget()
  }

  /** Tau has played lately enough to be heard. */
  get possible(): boolean {
    return this.#sinceSound < 2 * DELAYS
  }

  /** It has heard too little of Tau to know the room. */
  get guessing(): boolean {
    return this.#learnt < LEARNING
  }

  /** How well it knows the room, from 0 to 1. */
  get sureness(): number {
    return Math.min(1, this.#learnt / LEARNING)
  }

  forget(): void {
    this.#gains.fill(0.3)
    this.#colour.fill(1)
    this.#learnt = 0
  }

  add(played: Float32Array): void {
    const { expected, bound } = this
    this.#sinceSound = played.some((power) => power > SILENT) ? 0 : this.#sinceSound + 1
    expected.fill(0)
    bound.fill(0)
    if (!this.possible) return
    const oldest = this.#played.pop()!
    for (let k = 0; k < BINS; k++) this.#tail[k] = this.#tail[k]! * DECAY + oldest[k]! * (1 - DECAY)
    oldest.set(played)
    this.#played.unshift(oldest)
    for (let delay = 0; delay <= DELAYS; delay++) {
      const [past, gain] = [this.#played[delay] ?? this.#tail, this.#gains[delay]!]
      for (let k = 0; k < BINS; k++) expected[k]! += gain * past[k]!
    }
    const margin = MARGIN + FIRST_MARGIN * Math.exp((-3 * this.#learnt) / LEARNING)
    for (let k = 0; k < BINS; k++) {
      expected[k]! *= this.#colour[Math.floor(k / BAND)]!
      bound[k] = expected[k]! * margin
    }
  }

  /** From a frame in which nobody else spoke. Each gain moves by how wrong the bins were that it accounts for. */
  learn(heard: Float32Array, noise: Float32Array): void {
    if (!this.possible) return
    const [weights, surprises] = [this.#weights, this.#surprises]
    for (let band = 0; band < this.#colour.length; band++) {
      let [share, found] = [2, 2]
      for (let k = band * BAND; k < (band + 1) * BAND; k++) {
        const total = this.expected[k]! + noise[k]!
        // A clank must not pass for a louder room.
        const surprise = Math.min(8, Math.max(0.1, heard[k]! / total))
        weights[k] = this.#colour[band]! / total
        surprises[k] = weights[k]! * surprise
        share += this.expected[k]! / total
        found += (this.expected[k]! / total) * surprise
      }
      this.#colour[band] = Math.min(4, Math.max(0.03, this.#colour[band]! * (1 + 0.03 * (found / share - 1))))
    }
    for (let delay = 0; delay <= DELAYS; delay++) {
      const [past, gain] = [this.#played[delay] ?? this.#tail, this.#gains[delay]!]
      let [share, found] = [0, 0]
      for (let k = 0; k < BINS; k++) {
        share += past[k]! * weights[k]!
        found += past[k]! * surprises[k]!
      }
      this.#gains[delay] = Math.max(1e-7, gain * ((gain * found + 0.2) / (gain * share + 0.2)) ** PACE)
    }
    if (this.#sinceSound === 0) this.#learnt++
  }
}
