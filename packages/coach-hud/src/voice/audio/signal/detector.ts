// biome-ignore-all lint/style/noNonNullAssertion: each loop stays inside its arrays
import { Drone } from './drone.ts'
import { Echo } from './echo.ts'
import { Intrusion } from './intrusion.ts'
import { Likeness } from './likeness.ts'
import { Motor } from './motor.ts'
import { NoiseFloor } from './noise-floor.ts'
import { OverMotor } from './over-motor.ts'
import { Sibilance } from './sibilance.ts'
import { BINS, HOP, Spectrum, TREBLE } from './spectrum.ts'
import { Timbre } from './timbre.ts'
import { Voicing } from './voicing.ts'

const BANDS = [8, 40, 88, 160, TREBLE, BINS]
/** Few peaks of a noise stand this far above its mean. */
const NOISE_MARGIN = 3.5
/** The most that a voice's pitch moves in a frame. */
const GLIDE = 0.08
/** Below this pitch a voice creaks, and moves further. */
const [CREAK, CREAKY_GLIDE] = [100, 0.12]

/** What is in one frame from the microphone, besides steady noise and Tau. */
export class Detector {
  /** The frame's samples, less Tau's echo. */
  readonly samples = new Float32Array(HOP)
  /** How far the loudest band stands above noise and echo, as a ratio of powers. */
  rise = 0
  /** In hertz, or 0 for none. */
  pitch = 0
  /** For how many frames a pitch has been followed. */
  voiced = 0
  /** The harmonics are shifting as a voice's do. */
  lively = false
  /** They are those of a machine. */
  droning = false
  /** It is far quieter than the last few frames were. */
  faint = false
  /** For how many frames there has been something like an S. */
  sibilant = 0
  /** To what Tau has lately said, from 0 to 1. */
  likeness = 0
  readonly echo = new Echo()
  readonly intrusion = new Intrusion()
  readonly motor = new Motor()
  readonly #heard = new Spectrum()
  readonly #played = new Spectrum()
  #noise = new NoiseFloor()
  readonly #likeness = new Likeness()
  readonly #voicing = new Voicing()
  readonly #timbre = new Timbre()
  readonly #drone = new Drone()
  readonly #overMotor = new OverMotor()
  readonly #sibilance = new Sibilance()
  readonly #mask = new Float32Array(BINS)
  readonly #echoShares = new Float32Array(BINS)
  #loudest = 0

  /** A microphone has just been opened. */
  restart(): void {
    this.#noise = new NoiseFloor()
  }

  /** With no microphone it still has to follow Tau, whose echo may be in the air when one opens. */
  follow(played: Float32Array): void {
    this.#played.add(played)
    this.echo.add(this.#played.power)
    if (this.echo.possible) this.intrusion.follow(this.#played.power)
    this.likeness = this.echo.possible ? this.#likeness.to(this.#played.power, this.#heard.power, this.#noise.power) : 0
  }

  /** The room is not learnt while the trainee is `talking`. */
  add(heard: Float32Array, played: Float32Array, talking: boolean): void {
    const [power, noise, echo] = [this.#heard.power, this.#noise.power, this.echo]
    this.#heard.add(heard)
    this.#noise.add(power)
    this.follow(played)
    this.rise = this.#rise()
    this.intrusion.add(power, noise, echo.expected)

    const total = power.reduce((sum, bin) => sum + bin, 0)
    this.#loudest = Math.max(total, this.#loudest * 0.95)
    this.faint = total <= this.#loudest / 10
    this.#followPitch(total, talking)
    this.sibilant = this.#sibilance.framesOf(power, noise, echo.bound)

    if (!talking && this.voiced < 2) echo.learn(power, noise)
    this.#heard.rebuild(echo.possible ? this.#sharesOfEcho() : null, this.samples)
  }

  #followPitch(total: number, talking: boolean): void {
    const [power, noise, motor, over] = [this.#heard.power, this.#noise.power, this.motor, this.#overMotor]
    const loudest = this.#pitchOf(talking)
    const loudestTimbre = loudest > 0 && this.#timbre.of(power, noise, loudest)
    const drones = this.#drone.has(loudest, loudestTimbre === 'steady') || loudestTimbre === 'steady'
    over.add(power, noise, this.#mask, motor.known && !this.faint)
    if (drones) over.learn(power, motor.known)
    const isOver = over.pitch > 0 && over.timbre !== 'steady'
    const pitch = over.pitch || loudest
    const timbre = over.pitch > 0 ? over.timbre : loudestTimbre
    const glide = pitch < CREAK ? CREAKY_GLIDE : GLIDE
    this.voiced = pitch === 0 ? 0 : Math.abs(pitch / this.pitch - 1) < glide ? this.voiced + 1 : 1
    this.pitch = pitch
    this.droning = drones && !isOver
    this.lively = !this.droning && timbre === 'shifting' && this.voiced >= 3
    motor.add(total, this.droning, isOver)
  }

  #pitchOf(talking: boolean): number {
    const [power, noise, mask, echo] = [this.#heard.power, this.#noise.power, this.#mask, this.echo]
    // A few of Tau's harmonics have struck a resonance.
    if (!talking && this.likeness > 0.8 && this.rise < 3) return 0
    // Until the room is known, the worst echo would hide the trainee. So what is loud and nothing like Tau gets by.
    const foreign = echo.guessing && this.likeness < 0.4 && (talking || !this.faint)
    for (let k = 0; k < BINS; k++) mask[k] = NOISE_MARGIN * noise[k]! + (foreign ? 0 : echo.bound[k]!)
    return this.#voicing.pitchOf(power, mask, this.voiced >= 2 ? this.pitch : 0)
  }

  #rise(): number {
    const [power, noise, echo] = [this.#heard.power, this.#noise.power, this.echo.bound]
    let most = 0
    for (let band = 1; band < BANDS.length; band++) {
      let sum = 0
      for (let k = BANDS[band - 1]!; k < BANDS[band]!; k++) sum += power[k]! / (noise[k]! + echo[k]!)
      most = Math.max(most, sum / (BANDS[band]! - BANDS[band - 1]!))
    }
    return most
  }

  /** A guess would take the trainee's words out too. */
  #sharesOfEcho(): Float32Array {
    const [power, shares, { expected, guessing }] = [this.#heard.power, this.#echoShares, this.echo]
    const strength = !guessing ? 3 : this.likeness < 0.5 ? 0 : 10
    for (let k = 0; k < BINS; k++) shares[k] = Math.min(0.97, (strength * expected[k]!) / (power[k]! + 1e-12))
    return shares
  }
}
