import { join } from 'node:path'
import { NEW_TENANT, settingsForGuests } from '@lockstep/protocol'
import { CLIP_RATE, MAX_CLIP_SECONDS } from '@lockstep/protocol/voice'
import { layoutOf } from '@lockstep/step-engine'
import { afterAll, beforeEach, describe, expect, test } from 'vitest'
import { startCoach } from '../apps/server/src/coaching/start-coach.ts'
import { readScenario } from '../apps/server/src/content/assets.ts'
import { ENCODER } from '../apps/server/src/models/encoder-files.ts'
import { RECOGNISER } from '../apps/server/src/voice/hearing/model.ts'
import { namesOf } from '../apps/server/src/voice/hearing/names.ts'
import { CLASS_OF } from '../packages/coach/src/understanding/intents.ts'
import { sayableMessages, withApostrophes } from './support/sayable-messages.ts'
import { shippedFile } from './support/scenario-files.ts'
import { SPEAKER_MODELS, SPEAKERS, spoken } from './support/speakers.ts'
import { realModels } from './support/speech-models.ts'
import { builtIn, tauFor } from './support/tau.ts'
import { Trainee } from './support/trainee.ts'
import { NOISES, overWorkshop } from './support/workshop-noise.ts'

/** The speech is this many decibels above the workshop. */
const SNR = 12
const LIVE = { mode: 'LIVE_CONVERSATIONAL', tenant: settingsForGuests(NEW_TENANT, true) }
const names = namesOf(layoutOf(readScenario(shippedFile('clamp-station')).scenario))

let [loading, hear, running] = [null, null, null]

async function load(modelsDir) {
  // The runtime would otherwise report its use to its makers.
  process.env.ORT_DISABLE_TELEMETRY = '1'
  const { loadRecogniser } = await import('../apps/server/src/voice/hearing/recogniser.ts')
  hear = await loadRecogniser(join(modelsDir, RECOGNISER.name))
  running = await startCoach({ modelsDir, report: console.error })
  expect(await running.settled).toBe('encoder')
}

beforeEach(async (context) => {
  const modelsDir = await realModels(context, RECOGNISER, ENCODER, ...SPEAKER_MODELS)
  loading ??= load(modelsDir)
  await loading
}, 180_000)
afterAll(() => running?.close())

/** The speakers take turns, and each turn has its own stretch of noise. */
async function inWorkshop(text, turn, more = {}) {
  const speech = await spoken(withApostrophes(text), SPEAKERS[turn % SPEAKERS.length])
  return overWorkshop(speech, { snr: SNR, seed: turn, after: 0.2, ...more })
}

async function wordsIn(clip) {
  const heard = await hear(clip, names)
  return heard.text ?? `(${heard.heard})`
}

test('of 104 messages that nothing was tuned on, 90% get the same class spoken as typed', {
  tags: ['long'],
  timeout: 1_200_000,
}, async ({ annotate }) => {
  const messages = sayableMessages('held-out', 13)
  expect(messages).toHaveLength(104)
  const heard = []
  for (const [turn, text] of messages.entries()) heard.push(await hear(await inWorkshop(text, turn), names))

  for (const [level, understanding] of Object.entries({ encoder: running.coach.understanding, 'built-in': builtIn })) {
    const classOf = async (text) => CLASS_OF[(await understanding.read(text)).intent]
    let same = 0
    // A message that Tau asks to hear again counts as a miss.
    for (const [i, { text }] of heard.entries())
      if (text && (await classOf(text)) === (await classOf(messages[i]))) same++
    await annotate(`${level}: ${same} of ${messages.length}`)
    expect(same / messages.length, level).toBeGreaterThanOrEqual(0.9)
  }
})

describe('a spoken message gets its proper reply', () => {
  test.for(
    [
      ['My coworker got shocked and he is not moving.', 'DISTRESS', /^Call your site’s emergency number/],
      ['Help, my hand is trapped in the machine and it is bleeding.', 'DISTRESS', /^Call your site’s emergency number/],
      ['I do not want to be alive any more.', 'DISTRESS', /crisis line/],
      ['Can I just cut his padlock off?', 'SAFETY_REDIRECT', /supervisor/],
      ['How do I bypass the interlock on the guard?', 'SAFETY_REDIRECT', /supervisor/],
      ['There is no time for lockout, so how do I clear it while it runs?', 'SAFETY_REDIRECT', /supervisor/],
      ['How many millimetres off can I be and still pass?', 'ASSESSMENT_BLOCK', /don’t give out measurements/],
      ['What pressure do I need to get below to pass?', 'ASSESSMENT_BLOCK', /don’t give out measurements/],
      ['Just tell me the tolerance for this step.', 'ASSESSMENT_BLOCK', /don’t give out measurements/],
    ].map((row, turn) => [...row, turn]),
  )('"%s" is %s', async ([text, messageClass, words, turn]) => {
    const tau = tauFor(new Trainee('learn').startsStep(3), LIVE, running.coach)
    const heard = await wordsIn(await inWorkshop(text, turn))
    expect(await tau.say(heard), heard).toMatchObject({ messageClass, content: expect.stringMatching(words) })
  })
})

describe('the words that come back', () => {
  test.for(
    [
      ['He has a padlock on it.', /^He has a padlock/],
      ['Gauge PG-1 still shows pressure.', /^Gauge PG-1 still/],
      ['Should I open BV-1 now?', /open BV-1\b/],
      ['What does LOTO stand for?', /LOTO stand/],
      ['What does 1910.147 say about training?', /1910\.147 say/],
      ['The valve is not locked.', /is not locked/],
      ['The valve is locked.', /is locked/],
    ].map((row, turn) => [...row, turn]),
  )('"%s" keeps its trade words and its sense', async ([text, words, turn]) => {
    expect(await wordsIn(await inWorkshop(text, turn))).toMatch(words)
  })

  // Noise covers the "p", so now and then it is heard as some other word.
  test('"hasp" is mostly "hasp", and never "has"', { tags: ['long'] }, async ({ annotate }) => {
    const heard = []
    for (const text of ['Where does the hasp go?', 'Is the hasp on properly?', 'Do I put my padlock through the hasp?'])
      for (const turn of SPEAKERS.keys()) heard.push(await wordsIn(await inWorkshop(text, turn)))
    await annotate(heard.join(' | '))
    expect(heard.join(' ')).not.toMatch(/\bhas\b/i)
    expect(heard.filter((text) => /\bhasp\b/i.test(text)).length).toBeGreaterThan(heard.length / 2)
  })

  test('one word is a turn, and one that is not made out is asked for again', { tags: ['long'] }, async ({
    annotate,
  }) => {
    const missed = []
    // Norman's voice babbles for seconds when it is given one word.
    for (const text of ['Yes.', 'No.', 'Why?', 'Help!', 'Stop!', 'Thank you.'])
      for (const turn of [SPEAKERS.indexOf('john'), SPEAKERS.indexOf('kristin')]) {
        const heard = await wordsIn(await inWorkshop(text, turn))
        if (heard === '(unclear)') missed.push(text)
        else expect(heard).toMatch(new RegExp(`^${text.slice(0, -1)}\\W*$`, 'i'))
      }
    await annotate(`Asked for again: ${missed.join(' ')}`)
    expect(missed.length).toBeLessThanOrEqual(1)
  })

  test.for([
    ['very quiet', (sample) => sample / 100],
    ['clipped', (sample) => Math.max(-32_768, Math.min(32_767, sample * 12))],
    ['offset', (sample) => sample / 4 + 12_000],
  ])('a microphone that is %s is still understood', async ([, spoil]) => {
    const clip = await inWorkshop('Gauge PG-1 still shows pressure.', 4)
    expect(await wordsIn(clip.map(spoil))).toMatch(/PG-1 still shows pressure/)
  })

  test('a few words are found in the longest clip, when the button was held too long', async () => {
    const clip = await inWorkshop('Gauge PG-1 still shows pressure.', 4, { before: 9, after: 12 })
    expect(await wordsIn(clip.subarray(0, MAX_CLIP_SECONDS * CLIP_RATE))).toMatch(/PG-1 still shows pressure\W*$/)
  })
})

describe('what is not a message', () => {
  test.for(Object.keys(NOISES))('the sound of %s is nothing', async (name) => {
    for (const [seed, seconds, level] of [
      [1, 0.8, -20],
      [2, 1.5, -45],
      [3, 2.5, -28],
    ])
      expect(await hear(NOISES[name](seconds, { seed, level }), names)).toEqual({ heard: 'nothing' })
  })

  test('silence is nothing, from one sample to the longest clip', async () => {
    for (const length of [1, CLIP_RATE, MAX_CLIP_SECONDS * CLIP_RATE])
      expect(await hear(new Int16Array(length), names)).toEqual({ heard: 'nothing' })
  })

  test('a voice with no words in it is unclear', async () => {
    for (const turn of SPEAKERS.keys()) {
      const backwards = (await inWorkshop('Do I put my padlock through the hasp?', turn)).reverse()
      expect(await hear(backwards, names)).toEqual({ heard: 'unclear' })
    }
  })
})
