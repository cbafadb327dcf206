import { framesIn } from './spectrum.ts'

const MEMORY = framesIn(4000)
/** A voice has a steady frame here and there. */
const PROOF = framesIn(50)
/** By now it has finished starting. */
const KNOWN = framesIn(600)
/** A voice is this many times the power of a motor that it is heard over. */
const ABOVE = 3
/** The most that a motor gains in a frame, while something hides its drone. */
const CREEP = 1.02
/** A drone that has lasted this long, and then drops at once to such a share of its power, was a held vowel. */
const [HELD, BROKEN_OFF] = [framesIn(100), 0.01]

/** Follows a drone's loudness. Knocks and chimes ruffle a motor's harmonics, but hardly make it louder. */
export class Motor {
  runs = false
  /** This frame is little louder than the drone. */
  covers = false
  /** The drone has just stopped, as no motor can. */
  brokeOff = false
  #level = 0
  /** How many frames have droned, with no long break. */
  #proof = 0
  /** The latest stretch of droning: its length, its least power, and the frames since. */
  #frames = 0
  #least = 0
  #since = Infinity

  get known(): boolean {
    return this.#proof >= KNOWN
  }

  add(level: number, droning: boolean, voiceOver: boolean): void {
    if (this.#since >= MEMORY) this.#proof = 0
    if (droning) {
      this.#proof++
      this.#least = this.#since === 0 ? Math.min(this.#least, level) : level
      this.#frames = this.#since === 0 ? this.#frames + 1 : 1
    }
    this.#since = droning ? 0 : this.#since + 1
    this.#level = droning ? level : Math.min(level, this.#level * CREEP)
    this.runs = this.#proof >= PROOF
    this.covers = this.runs && !voiceOver && level < ABOVE * this.#level
    this.brokeOff = this.#frames >= HELD && this.#since < HELD && level < BROKEN_OFF * this.#least
    if (this.brokeOff) this.#since = Infinity
  }
}
