// biome-ignore-all lint/style/noNonNullAssertion: each loop stays inside its arrays
import { BINS, framesIn, TREBLE } from './spectrum.ts'
import { Timbre } from './timbre.ts'
import { Voicing } from './voicing.ts'

/** How far a motor's harmonics may have slid since they were last heard alone. */
const SLIDE = 0.06
const MARGIN = 2
/** The most that a bin is believed to gain in a frame, so that the start of a word is not taken for the motor. */
const CREEP = 1.25
const FADE = 0.9
/** No voice holds its timbre for this long. */
const HELD = framesIn(200)

/** A motor is loud only in its low harmonics. This looks for a second row of them, in the bins that it leaves free. */
export class OverMotor {
  /** In hertz, or 0 for none. */
  pitch = 0
  timbre: ReturnType<Timbre['of']> = 'unsure'
  /** The most that the motor puts into each bin. */
  readonly #ceiling = new Float32Array(BINS)
  readonly #mask = new Float32Array(BINS)
  readonly #excess = new Float32Array(BINS)
  readonly #voicing = new Voicing()
  readonly #timbre = new Timbre()
  #steady = 0

  add(power: Float32Array, noise: Float32Array, mask: Float32Array, motorRuns: boolean): void {
    for (let k = 0; k < TREBLE; k++) {
      this.#mask[k] = mask[k]! + MARGIN * this.#ceiling[k]!
      this.#excess[k] = Math.max(0, power[k]! - this.#ceiling[k]!)
    }
    this.pitch = motorRuns ? this.#voicing.pitchOf(power, this.#mask, this.pitch) : 0
    this.timbre = this.pitch > 0 ? this.#timbre.of(this.#excess, noise, this.pitch) : 'unsure'
    this.#steady = this.timbre === 'steady' ? this.#steady + 1 : 0
  }

  /** From a frame that drones. */
  learn(power: Float32Array, motorRuns: boolean): void {
    const isNew = !motorRuns || this.#steady >= HELD
    if (this.pitch > 0 && !isNew) return
    for (let k = 0; k < TREBLE; k++) {
      const [reach, was] = [Math.ceil(SLIDE * k), this.#ceiling[k]!]
      let most = 0
      for (let i = k - reach; i <= Math.min(BINS - 1, k + reach); i++) most = Math.max(most, power[i]!)
      this.#ceiling[k] = isNew ? most : Math.min(was * CREEP, Math.max(most, was * FADE))
    }
  }
}
