/** Workshop sounds made from noise and tones, so that there is nothing to download. */
export class Synth {
  readonly #context = new AudioContext()
  readonly #output = new GainNode(this.#context)
  readonly #noise = new AudioBuffer({ length: this.#context.sampleRate * 2, sampleRate: this.#context.sampleRate })
  readonly #hiss = new GainNode(this.#context, { gain: 0 })
  readonly #hissPitch: BiquadFilterNode
  readonly #splash = new GainNode(this.#context, { gain: 0 })
  readonly #hum = new GainNode(this.#context, { gain: 0 })
  readonly #motor = new OscillatorNode(this.#context, { frequency: 0, type: 'sawtooth' })

  constructor(muted: boolean) {
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => Math.random() * 2 - 1),
      0,
    )
    this.#output.connect(this.#context.destination)
    this.#hiss.connect(this.#output)
    this.#hissPitch = this.#noiseThrough(3000, this.#hiss, 0)
    this.#splash.connect(this.#output)
    this.#noiseThrough(750, this.#splash, 0)
    const casing = new BiquadFilterNode(this.#context, { type: 'lowpass', frequency: 520 })
    this.#motor.connect(casing).connect(this.#hum).connect(this.#output)
    this.#motor.start()
    this.setMuted(muted)
  }

  #noiseThrough(frequency: number, gain: GainNode, from: number, until?: number): BiquadFilterNode {
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true })
    const filter = new BiquadFilterNode(this.#context, { type: 'bandpass', frequency, Q: 0.7 })
    source.connect(filter).connect(gain)
    source.start(from)
    if (until !== undefined) source.stop(until)
    return filter
  }

  #fading(loudness: number, from: number, seconds: number): GainNode {
    const node = new GainNode(this.#context, { gain: 0 })
    node.gain.setValueAtTime(loudness, from).exponentialRampToValueAtTime(0.001, from + seconds)
    node.connect(this.#output)
    return node
  }

  wake(): void {
    if (this.#context.state === 'suspended') this.#context.resume().catch(() => {})
  }

  setMuted(muted: boolean): void {
    this.#output.gain.value = muted ? 0 : 0.7
  }

  /** Escaping air, from 0 to 1. It drops in pitch as it weakens. */
  setHiss(flow: number): void {
    const now = this.#context.currentTime
    this.#hiss.gain.setTargetAtTime(Math.sqrt(flow) * 0.4, now, 0.06)
    this.#hissPitch.frequency.setTargetAtTime(1700 + flow * 3800, now, 0.06)
  }

  /** Running liquid, from 0 to 1. A trickle can still be heard, since it is the sign of a passing valve. */
  setSplash(flow: number): void {
    this.#splash.gain.setTargetAtTime(Math.sqrt(flow) * 0.5, this.#context.currentTime, 0.1)
  }

  /** A motor's speed, from 0 to 1, and how many are running. It falls in pitch as it coasts. */
  setHum(speed: number, load: number): void {
    const now = this.#context.currentTime
    this.#hum.gain.setTargetAtTime(Math.sqrt(Math.min(2, load)) * 0.06, now, 0.25)
    this.#motor.frequency.setTargetAtTime(24 + speed * 96, now, 0.25)
  }

  burst(frequency: number, seconds: number, loudness: number, delay = 0): void {
    const from = this.#context.currentTime + delay
    this.#noiseThrough(frequency, this.#fading(loudness, from, seconds), from, from + seconds)
  }

  tone(frequency: number, seconds: number, loudness: number, delay = 0): void {
    const from = this.#context.currentTime + delay
    const oscillator = new OscillatorNode(this.#context, { frequency, type: 'triangle' })
    oscillator.connect(this.#fading(loudness, from, seconds))
    oscillator.start(from)
    oscillator.stop(from + seconds)
  }
}
