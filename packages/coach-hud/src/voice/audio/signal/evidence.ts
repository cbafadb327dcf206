import type { Detector } from './detector.ts'
import { DELAYS } from './echo.ts'
import { framesIn } from './spectrum.ts'

/** Tau's echo is nearly always more alike than this, and another voice less. */
const ALIKE = 0.6
const UNLIKE = 0.2
/** A horn holds its note, and no voice does. */
const LEAST_GLIDE = 0.02
/** The rough voice in a cough comes only in shorter scraps, or as a faint tail. */
const VOWEL = framesIn(70)
/** Beside an S, as in "stop", a shorter one will do to tell it from a motor. */
const [S, CURT_VOWEL] = [framesIn(60), framesIn(30)]
/** A motor hides the start and end of a vowel. */
const HIDDEN = framesIn(30)
/** Later frames may hold nothing of an echo but its blur. */
const FIRST_FRAMES = framesIn(120)

/** The case that a sound is somebody's voice, and not Tau's. */
export class Evidence {
  #frames = 0
  #voiced = 0
  #lively = 0
  #droning = 0
  #longest = 0
  /** Some of this syllable has been more than faint. */
  #loud = false
  #likeness = 0
  #foreign = false
  #stirred = false
  /** This syllable's lively frames that were well above a motor. A knock has too few to make a vowel. */
  #above = 0
  #overMotor = false
  #hasS = false
  #sinceVoiced = 0
  /** The pitch that this syllable began on, and the furthest that any has moved from its own. */
  #opening = 0
  #glide = 0

  add({ pitch, voiced, lively, droning, likeness, faint, motor, sibilant }: Detector): void {
    this.#frames++
    if (voiced >= 2 && ++this.#voiced <= FIRST_FRAMES) this.#likeness += (likeness - this.#likeness) / this.#voiced
    this.#sinceVoiced = voiced >= 3 ? 0 : this.#sinceVoiced + 1
    if (voiced <= 2) this.#opening = pitch
    this.#loud = voiced > 0 && (!faint || (voiced > 1 && this.#loud))
    const hidden = motor.known && !motor.covers ? HIDDEN : 0
    if (this.#loud || voiced >= 2 * VOWEL) this.#longest = Math.max(this.#longest, voiced + hidden)
    if (motor.brokeOff) this.#droning = 0
    else if (droning) this.#droning++
    this.#above = motor.runs && !motor.covers && voiced >= 2 ? this.#above + Number(lively) : 0
    this.#hasS ||= sibilant >= S
    this.#overMotor ||= this.#above >= (this.#hasS ? CURT_VOWEL : VOWEL - hidden)
    this.#stirred ||= lively && !(motor.known && motor.covers)
    // Beside a motor, a vowel's timbre may be past judging while its pitch is still plain.
    const isVowel = lively || (this.#overMotor && voiced >= 3 && !droning)
    if (isVowel && !motor.covers) this.#glide = Math.max(this.#glide, Math.abs(pitch / this.#opening - 1))
    if (!lively || motor.covers) return
    this.#lively++
    // Tau is waiting, so a voice that outlasts the longest delay and its reverberation is no echo.
    this.#foreign = this.#likeness < ALIKE || likeness < UNLIKE || this.#frames > DELAYS + framesIn(400)
  }

  /** Enough for Tau to wait. */
  get hints(): boolean {
    return this.#voiced >= framesIn(30) && this.#stirred
  }

  get verdict(): 'trainee' | 'echo' | null {
    // A knock enlivens a motor for about as long as a curt word, but then the motor goes on.
    const enough = this.#sinceVoiced >= framesIn(120) ? framesIn(40) : framesIn(200)
    const outweighsDrone = this.#overMotor || (this.#lively >= enough && this.#lively >= 2 * this.#droning)
    if (!outweighsDrone || this.#longest < VOWEL) return null
    if (this.#glide < LEAST_GLIDE) return null
    return this.#foreign ? 'trainee' : 'echo'
  }

  clear(): void {
    this.#frames = this.#voiced = this.#lively = this.#droning = this.#likeness = this.#glide = 0
    this.#longest = this.#above = 0
    this.#loud = this.#stirred = this.#overMotor = this.#hasS = false
  }
}
