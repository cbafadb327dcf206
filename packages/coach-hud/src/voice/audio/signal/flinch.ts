import type { Detector } from './detector.ts'
import { framesIn } from './spectrum.ts'

/** A knock is dying away by now, while a word is still growing. */
const KNOCK = framesIn(40)
const LEAST_CLEAR = framesIn(30)
/** The hush in the middle of "st" or "ex". */
const GAP = framesIn(150)
/** Time for the vowel to come. A second sound or a scrap of voice within it renews it, up to the longest. */
const [WAIT, LONGEST] = [framesIn(300), framesIn(900)]
/** A jet of air holds its power, while each new sound in a word brings so many times as much. */
const SURGE = 3
/** A noisy room must not make Tau stutter. */
const REST = framesIn(10_000)

/** A word may open with a breath or a weak consonant, long before it shows a pitch. So Tau waits at any new sound. */
export class Flinch {
  #now = 0
  #onset = 0
  #lastClear = -Infinity
  #clear = 0
  #began = -Infinity
  #until = 0
  #previous = 0
  #earlier = 0
  #motorRan = false

  get holds(): boolean {
    return this.#now < this.#until
  }

  add({ intrusion: { clear, power }, echo, motor, sibilant, lively }: Detector, isIdle: boolean): void {
    const now = ++this.#now
    const [grows, surges] = [power > this.#earlier, power > SURGE * this.#earlier]
    this.#earlier = this.#previous
    this.#previous = power
    // It was a motor starting, which will not startle again.
    if (motor.known && !this.#motorRan) this.#began = -Infinity
    this.#motorRan = motor.known
    if (!clear || (motor.known && motor.covers && sibilant === 0)) return
    const gap = now - this.#lastClear
    this.#lastClear = now
    if (gap > GAP) {
      this.#onset = now
      this.#clear = 0
    }
    // In an unknown room the rest of a word may be lost in echo, so there is no waiting to see it grow.
    const isNew = ++this.#clear >= LEAST_CLEAR && (echo.guessing || (now - this.#onset >= KNOCK && grows))
    if (this.holds) {
      if (gap > KNOCK || lively || surges) this.#until = Math.min(now + WAIT, this.#began + LONGEST)
    } else if (isNew && isIdle && echo.possible && now - this.#began >= REST) {
      this.#began = now
      this.#until = now + WAIT
    }
  }

  /** It was a voice, so there is no reason to be slower next time. */
  confirm(): void {
    this.#began = -Infinity
    this.#until = 0
  }
}
