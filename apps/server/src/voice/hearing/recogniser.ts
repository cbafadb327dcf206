import { CLIP_RATE } from '@lockstep/protocol/voice'
import type { Hear } from '../services.ts'
import { blankChanceOf, transcribe } from './decoding.ts'
import { leaningOf, loadTalk } from './leaning.ts'
import { levelled } from './levelling.ts'
import { loadMoonshine } from './moonshine.ts'
import { lettersOf } from './phrases.ts'
import { A_FEW_WORDS, verdictOn } from './screening.ts'
import { withHasps } from './sound-alikes.ts'
import { holdsMotor, secondsOf, voicedIn } from './voicing.ts'

/** The fastest talkers reach about six. This is what bounds the time that a clip can take. */
const MOST_TOKENS_A_SECOND = 7
/** A clip with no voice in it may yet be a whisper, if it is no longer than this. */
const LONGEST_WHISPER_SECONDS = 6
/** The model's chance that a clip has no words: noise is over the first, and nearly all speech under the second. */
const [SURELY_BLANK, SURELY_SPEECH] = [0.9, 0.3]
const LIKELY_BLANK = 0.7
/** That chance is also high for a garbled voice, so its words have to be surer. */
const LEAST_SURENESS = { ofSpeech: -1.1, otherwise: -0.8 }

/** `dir` is the model's own folder. It works in this process. */
export async function loadRecogniser(dir: string): Promise<Hear> {
  const moonshine = await loadMoonshine(dir)
  const talk = loadTalk()
  return async (clip, names) => {
    const stretches = voicedIn(clip)
    const voiced = secondsOf(stretches)
    if (voiced === 0 && clip.length > LONGEST_WHISPER_SECONDS * CLIP_RATE) return { heard: 'nothing' }
    const samples = levelled(clip, stretches)
    const first = await moonshine.begin(samples)
    const blank = blankChanceOf(first)
    if (voiced < A_FEW_WORDS && blank > SURELY_BLANK) return { heard: 'nothing' }
    const mostTokens = 4 + (MOST_TOKENS_A_SECOND * samples.length) / CLIP_RATE
    const { text, sureness, isWhole, isTorn } = await transcribe(moonshine, first, leaningOf(talk, names), mostTokens)
    const isSpeech = blank < SURELY_SPEECH
    const isStrange = !lettersOf(text).some((word) => talk('', '', word, true) > 0 || /\d/.test(word))
    const isDoubtful = !isWhole || isTorn || isStrange || sureness < LEAST_SURENESS[isSpeech ? 'ofSpeech' : 'otherwise']
    const verdict = verdictOn(withHasps(text, talk), { voiced, isSpeech, isDoubtful }, names)
    // The motor's pitch is then the only sign that anyone spoke.
    return verdict.heard === 'unclear' && blank > LIKELY_BLANK && holdsMotor(clip) ? { heard: 'nothing' } : verdict
  }
}
