import { play } from '../../apps/sim/src/sound/score.ts'
import { seeded } from './workshop-noise.ts'

const RATE = 16_000

export const CUES = `seated switched hung clicked held-fast freed thump cycled blast slam starts binds probed written
  finished horn spray arc snag step-done setback`.split(/\s+/)

function filter(hertz, q) {
  const pull = 2 * Math.sin((Math.PI * Math.min(hertz, 7000)) / RATE / 4)
  let [low, band] = [0, 0]
  return (x) => {
    for (let i = 0; i < 4; i++) {
      low += pull * band
      band += pull * (x - low - band / q)
    }
    return { low, band: band / q }
  }
}

function partials(phase, hertz, step, size) {
  let sum = 0
  for (let n = 1; n * hertz < 4000; n += step) sum += size(n) * Math.sin(2 * Math.PI * n * phase)
  return sum
}

const toPcm = (samples, gain) => Int16Array.from(samples, (x) => Math.max(-1, Math.min(1, x * gain)) * 32_767)

function rendered(cue) {
  const [samples, random] = [new Float32Array(2 * RATE), seeded(cue.length)]
  const add = (seconds, loudness, delay, source) => {
    for (let i = 0; i < seconds * RATE; i++)
      samples[Math.round(delay * RATE) + i] += source(i / RATE) * loudness * (0.001 / loudness) ** (i / RATE / seconds)
  }
  const burst = (hertz, seconds, loudness, delay = 0) => {
    const through = filter(hertz, 0.7)
    add(seconds, loudness, delay, () => 0.6 * through(2 * random() - 1).band)
  }
  const tone = (hertz, seconds, loudness, delay = 0) =>
    add(seconds, loudness, delay, (t) => partials(hertz * t, hertz, 2, (n) => ((n % 4 === 1 ? 1 : -1) * 0.81) / n ** 2))
  play({ burst, tone }, { type: 'cue', cue })
  return samples
}

const cues = new Map()

/** One of the simulator's own sounds, from its own score, on instruments like those of its `Synth`. */
export function cueSound(cue, gain = 0.7) {
  if (!cues.has(cue)) cues.set(cue, rendered(cue))
  return toPcm(cues.get(cue), gain)
}

/** The simulator's motor, which starts, runs for two seconds and then coasts for `coast` more. */
export function motorSound(coast, gain = 0.7) {
  const casing = filter(520, 1.1)
  let [phase, hertz, loudness] = [0, 24, 0]
  const samples = new Float32Array((3 + coast) * RATE).map((_, i) => {
    const speed = Math.max(0, Math.min(1, 1 - (i / RATE - 2) / coast))
    hertz += (24 + 96 * speed - hertz) / (0.25 * RATE)
    loudness += (0.06 * Math.sqrt(speed) - loudness) / (0.25 * RATE)
    phase += hertz / RATE
    return loudness * casing(partials(phase, hertz, 1, (n) => 0.64 / n)).low
  })
  return toPcm(samples, gain)
}
