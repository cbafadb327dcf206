import { CLIP_RATE } from '@lockstep/protocol/voice'
import FFT from 'fft.js'

const [SIZE, SPAN, HOP] = [1024, 768, 320]
const BIN_HZ = CLIP_RATE / SIZE
/** A voice's harmonics are plainest between these. */
const [LOWEST_HZ, HIGHEST_HZ] = [120, 2000]
const BINS = Math.ceil(HIGHEST_HZ / BIN_HZ) + 24
/** From a deep voice to a shout, each 2% above the last. */
const PITCHES = Array.from({ length: 108 }, (_, i) => 70 * 1.02 ** i)
const MOST_HARMONICS = 10

/** These are in decibels. A harmonic counts by how far it stands above the gaps beside it and the background. */
const [ABOVE_BACKGROUND, FAINTEST, RIPPLE, FULL_HARMONIC, VOICED] = [8, 40, 2, 10, 24]
/** In frames. Noise is not voiced for as long as the first, and no voice holds one note for the second. */
const [SHORTEST_RUN, LONGEST_NOTE] = [4, 30]
/** In frames, and in decibels. */
const [LEAD, FADED] = [8, 4]
/** In steps of `PITCHES` from one frame to the next. */
const [FASTEST_GLIDE, OCTAVE] = [7, 35]

/** The share of a clip's frames. */
const DRONING = 0.7

const fft = new FFT(SIZE)
const WINDOW = Float64Array.from({ length: SPAN }, (_, i) => Math.sin((Math.PI * (i + 0.5)) / SPAN) ** 2)
/** For each pitch, the bins of each harmonic and of the gaps below and above it. */
const COMBS = PITCHES.map((pitch) =>
  Array.from({ length: MOST_HARMONICS }, (_, i) => (i + 1) * pitch)
    .filter((hz) => hz >= LOWEST_HZ && hz <= HIGHEST_HZ)
    .map((hz) => {
      const binAt = (offset: number): number => Math.round((hz + offset * pitch) / BIN_HZ)
      return { on: binAt(0), below: binAt(-0.5), above: binAt(0.5) }
    }),
)

function spectraOf(clip: Int16Array): Float32Array[] {
  const [input, output] = [new Float64Array(SIZE), new Float64Array(2 * SIZE)]
  return Array.from({ length: Math.max(0, Math.floor((clip.length - SPAN) / HOP) + 1) }, (_, frame) => {
    let mean = 0
    for (let i = 0; i < SPAN; i++) mean += (clip[frame * HOP + i] ?? 0) / SPAN
    for (let i = 0; i < SPAN; i++) input[i] = ((clip[frame * HOP + i] ?? 0) - mean) * (WINDOW[i] ?? 0)
    fft.realTransform(output, input)
    const levels = new Float32Array(BINS)
    for (let i = 0; i < BINS; i++)
      levels[i] = 10 * Math.log10((output[2 * i] ?? 0) ** 2 + (output[2 * i + 1] ?? 0) ** 2 + SPAN / 8)
    return levels
  })
}

/** What is there most of the time, such as a motor's hum, which has harmonics of its own. */
function backgroundOf(spectra: Float32Array[]): Float32Array {
  const some = spectra.filter((_, frame) => frame % Math.ceil(spectra.length / 100) === 0)
  return Float32Array.from(
    { length: BINS },
    (_, bin) => Float32Array.from(some, (levels) => levels[bin] ?? 0).sort()[Math.floor(some.length / 5)] ?? 0,
  )
}

function peakOf(levels: ArrayLike<number>): number {
  let peak = 0
  for (let i = 0; i < levels.length; i++) peak = Math.max(peak, levels[i] ?? 0)
  return peak
}

/** Its place in `PITCHES`, or NaN. A beep or a clank rings at too few of any pitch's harmonics to have one. */
function pitchOf(levels: Float32Array, background: Float32Array): number {
  let [best, most] = [Number.NaN, VOICED]
  const faintest = peakOf(levels) - FAINTEST
  for (let pitch = 0; pitch < COMBS.length; pitch++) {
    let sum = 0
    for (const { on, below, above } of COMBS[pitch] ?? []) {
      const gap = Math.max(levels[below] ?? 0, levels[above] ?? 0)
      const beside = Math.max(gap, faintest, (background[on] ?? 0) + ABOVE_BACKGROUND)
      sum += Math.min(FULL_HARMONIC, Math.max(0, (levels[on] ?? 0) - beside - RIPPLE))
    }
    if (sum > most) [best, most] = [pitch, sum]
  }
  return best
}

/** In samples. */
export interface Stretch {
  from: number
  to: number
}

/** The stretches in which a voice is sounding: roughly, the vowels. It does not depend on how loud the clip is. */
export function voicedIn(clip: Int16Array): Stretch[] {
  const spectra = spectraOf(clip)
  const background = backgroundOf(spectra)
  const pitches = spectra.map((levels) => pitchOf(levels, background))
  const peaks = spectra.map(peakOf)
  const stretches: Stretch[] = []
  for (let start = 0, end = 1; end <= pitches.length; end++) {
    const leap = Math.abs((pitches[end] ?? Number.NaN) - (pitches[end - 1] ?? Number.NaN))
    if (Math.min(leap, Math.abs(leap - OCTAVE)) <= FASTEST_GLIDE) continue
    const run = pitches.slice(start, end)
    const isMachine = run.length >= LONGEST_NOTE && Math.max(...run) - Math.min(...run) <= 1
    // A first vowel is as loud as what led up to it. The voice at the tail of a cough is not.
    const isTail =
      stretches.length === 0 &&
      peakOf(peaks.slice(start, end)) < peakOf(peaks.slice(Math.max(0, start - LEAD), start)) - FADED
    if (run.length >= SHORTEST_RUN && !isMachine && !isTail) stretches.push({ from: start * HOP, to: end * HOP })
    start = end
  }
  return stretches
}

/** A speaker's pitch has gaps. That of a motor changing speed has next to none, and is not in the background either. */
export function holdsMotor(clip: Int16Array): boolean {
  const spectra = spectraOf(clip)
  const background = backgroundOf(spectra)
  const pitched = spectra.map((levels) => !Number.isNaN(pitchOf(levels, background)))
  return pitched.filter(Boolean).length > DRONING * pitched.length
}

export function secondsOf(stretches: readonly Stretch[]): number {
  return stretches.reduce((sum, { from, to }) => sum + to - from, 0) / CLIP_RATE
}
