import { modelDir } from '../../apps/server/src/models/model-files.ts'
import { VOICE } from '../../apps/server/src/voice/speaking/model.ts'
import { loadVoice } from '../../apps/server/src/voice/speaking/voice.ts'
import { atLevel, boundsOf, inRoom } from './room.ts'
import { resampled } from './speakers.ts'
import { MODELS_DIR } from './speech-models.ts'

export const INTERRUPTIONS = [
  'Wait.',
  'Stop.',
  'No, not that one.',
  'Sorry, say that again.',
  'Hang on, which valve?',
  'What do I do next?',
  'Should I open the bleed valve?',
  'I need help, my hand is caught.',
  'Is the gauge at zero?',
  'Give me a hint.',
  'The needle is stuck.',
  'How does the hasp go on?',
  'Can I take my lock off now?',
  'Okay, thanks.',
  'Please slow down.',
  'Skip this step.',
  'Why?',
  'First I try the start button, right?',
  'Excuse me.',
  'Help!',
]

/** Tau's level, and the trainee's at the microphone. */
const LEVEL = -20

let voice = null
const said = new Map()

/** In Tau's own voice. */
export async function tausWords(
  text = 'What does the gauge tell you about the air that is still in the line? Which valve would let it out?',
) {
  voice ??= await loadVoice(modelDir(MODELS_DIR, VOICE), VOICE)
  if (!said.has(text)) said.set(text, atLevel(await resampled(await voice(text)), LEVEL))
  return said.get(text)
}

/** A loudspeaker in some room, heard so many decibels down. */
export const anyEcho = (random, gain) => ({
  gain,
  delay: 0.02 + 0.38 * random(),
  reverb: 0.2 + 0.5 * random(),
  wet: 0.3 + 0.7 * random(),
  seed: Math.floor(1e4 * random()),
})

/**
 * A trainee says `clip` over Tau. `delay` runs from the clip's first sample within 26 dB of its peak to the last sample
 * that Tau plays. A pause that Tau came back from does not count, and it is Infinity if no turn began in `seconds`.
 */
export function interrupting(words, clip, at, echo, seconds = 1.2, noises = []) {
  const onset = at + boundsOf(clip).onset
  const sounds = [[at, atLevel(clip, LEVEL)], ...noises]
  const room = inRoom({ seconds: onset + seconds, tau: [[0.3, words]], sounds, echo })
  return { ...room, delay: room.heard[0]?.type === 'speech' ? room.stops.at(-1) - onset : Infinity }
}
