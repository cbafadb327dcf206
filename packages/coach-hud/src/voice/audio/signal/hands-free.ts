import { Evidence } from './evidence.ts'
import { Flinch } from './flinch.ts'
import { framesIn } from './spectrum.ts'
import { TAPE_FRAMES } from './tape.ts'
import { Turns } from './turns.ts'

/** Kept before the first sound. */
const LEAD_IN = framesIn(320)
/** How long consonants may go on before or after a vowel. */
const CONSONANTS = framesIn(300)
const PAUSE = framesIn(220)
const END = framesIn(740)
/** A sound at the very end may be the start of the next word. */
const GRACE = framesIn(120)
/** The vowel of "stop" comes too late, so Tau waits at the S. */
const SIBILANT = framesIn(40)
/** The longest that Tau waits for a sound to prove itself a voice. */
const DOUBT = framesIn(1200)
const SOUND_RISE = 3

/**
 * Tau must stop before there is time to be sure. So at the first hint of a voice it only waits, and it goes on with
 * its sentence if that turns out to be a cough, a hiss or its own echo.
 */
export class HandsFree extends Turns {
  #state: 'idle' | 'suspected' | 'speech' | 'paused' = 'idle'
  readonly #evidence = new Evidence()
  readonly #flinch = new Flinch()
  /** The frames at which each of these last happened. */
  readonly #last = { change: 0, onset: 0, sound: -Infinity, lively: -Infinity, voice: -Infinity, speech: 0 }
  /** Where the clip starts, or where the last one ended. */
  #from = this.tape.now

  get talking(): boolean {
    return this.#state !== 'idle' || this.#flinch.holds
  }

  #since(frame: number): number {
    return this.tape.now - frame
  }

  #become(state: 'idle' | 'suspected' | 'speech' | 'paused'): void {
    this.#state = state
    this.#last.change = this.tape.now
    if (state === 'speech') this.#flinch.confirm()
    if (state === 'idle') this.#evidence.clear()
    else if (state === 'speech') this.emit({ type: 'speech' })
    else if (state === 'paused') this.emit({ type: 'pause', clip: this.tape.since(this.#from) })
  }

  step(): void {
    const { voiced, lively, rise, droning, motor, sibilant } = this.detector
    const [last, { now }] = [this.#last, this.tape]
    const onlyMotor = droning && motor.known && sibilant === 0
    const sound = (rise > SOUND_RISE || voiced >= 2) && !onlyMotor
    if (sound && this.#since(last.sound) > PAUSE) last.onset = now
    if (sound) last.sound = now
    if (lively) last.lively = now
    if (voiced >= 3 && this.#since(last.lively) < CONSONANTS) last.voice = now
    if (sound && this.#since(last.voice) < CONSONANTS) last.speech = now
    this.#flinch.add(this.detector, this.#state === 'idle')

    if (this.#state === 'idle') this.#watch()
    else if (this.#state === 'suspected') this.#judge()
    else if (this.#since(this.#from) >= TAPE_FRAMES) this.#end()
    else if (this.#state === 'speech') {
      if (this.#since(last.speech) >= PAUSE) this.#become('paused')
    } else if (last.voice === now && voiced >= 4) this.#become('speech')
    else if (this.#since(last.change) >= END - PAUSE + (sound ? GRACE : 0)) this.#end()
  }

  #watch(): void {
    const { voiced, sibilant } = this.detector
    if (voiced < 2) this.#evidence.clear()
    else this.#evidence.add(this.detector)
    const age = this.#since(this.#last.onset)
    const opensWithS = sibilant >= SIBILANT && age >= 2 * SIBILANT && age < CONSONANTS
    if (!this.#evidence.hints && !opensWithS) return
    this.#from = Math.max(this.#from, Math.max(this.#last.onset, this.tape.now - 2 * CONSONANTS) - LEAD_IN)
    this.#become('suspected')
  }

  #judge(): void {
    this.#evidence.add(this.detector)
    const { verdict } = this.#evidence
    const waited = this.#since(this.#last.change)
    if (verdict === 'trainee') this.#become('speech')
    else if (waited >= DOUBT || (waited >= CONSONANTS && this.#since(this.#last.speech) >= PAUSE)) {
      // Echo has got through, so the room is not what it was.
      if (verdict === 'echo') this.detector.echo.forget()
      this.#become('idle')
    }
  }

  #end(): void {
    this.emit({ type: 'end', clip: this.#state === 'paused' ? 'as-paused' : this.tape.since(this.#from) })
    this.#from = this.tape.now
    this.#become('idle')
  }
}
