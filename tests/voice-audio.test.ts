import { CLIP_RATE, MAX_CLIP_SECONDS } from '@lockstep/protocol/voice'
import { describe, expect, test } from 'vitest'
import { modelDir } from '../apps/server/src/models/model-files.ts'
import { RECOGNISER } from '../apps/server/src/voice/hearing/model.ts'
import { loadRecogniser } from '../apps/server/src/voice/hearing/recogniser.ts'
import { VOICE } from '../apps/server/src/voice/speaking/model.ts'
import { Resampler } from '../packages/coach-hud/src/voice/audio/signal/resample.ts'
import { anyEcho, INTERRUPTIONS, interrupting, tausWords } from './support/interruptions.ts'
import { VOICE_LIKE } from './support/mock-speech.ts'
import { atLevel, boundsOf, inRoom } from './support/room.ts'
import { CUES, cueSound, motorSound } from './support/simulator-sounds.ts'
import { resampled, SPEAKER_MODELS, SPEAKERS, spoken } from './support/speakers.ts'
import { realModels } from './support/speech-models.ts'
import { NOISES, seeded } from './support/workshop-noise.ts'

const tone = (hertz, seconds, rate = CLIP_RATE) =>
  Int16Array.from({ length: seconds * rate }, (_, i) => 16_384 * Math.sin((2 * Math.PI * hertz * i) / rate))
const rmsOf = (samples) => Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length)
const typesOf = ({ heard }) => heard.map(({ type }) => type)
const secondsOf = (clip) => clip.length / CLIP_RATE
const withVoices = (context, ...more) => realModels(context, VOICE, ...SPEAKER_MODELS, ...more)
const pressed = (from, to) => ({
  talk: 'push-to-talk',
  orders: [
    [from, { type: 'hold' }],
    [to, { type: 'release' }],
  ],
})

describe.each([8000, 16_000, 44_100, 48_000, 96_000])('a device at %i samples a second', (rate) => {
  function heardAs(hertz) {
    const [resampler, block, heard] = [new Resampler(rate, CLIP_RATE), new Float32Array(512), []]
    const sound = Float32Array.from(tone(hertz, 1, rate), (x) => x / 16_384)
    for (let i = 0; i < rate; i += 128)
      heard.push(...block.subarray(0, resampler.convert(sound.subarray(i, i + 128), block)))
    return heard
  }

  test('is heard at its true pitch and level, with nothing folded down from above', () => {
    const heard = heardAs(1000)
    expect(CLIP_RATE - heard.length).toBeLessThan(30)
    const errors = heard.map((x, i) => x - Math.sin((2 * Math.PI * 1000 * i) / CLIP_RATE))
    expect(rmsOf(errors.slice(100))).toBeLessThan(0.003)
    if (rate > 2 * 11_000) expect(rmsOf(heardAs(11_000).slice(100))).toBeLessThan(0.003)
  })

  test('plays sentences at their true length, with no gap between them', () => {
    const { played, stops } = inRoom({ seconds: 1.2, rate, tau: [0, 0].map((at) => [at, tone(300, 0.5)]) })
    expect(played.map(({ id }) => id)).toEqual([0, 1])
    expect(stops).toEqual([expect.closeTo(1, 2)])
  })
})

test('Tau stops without a click, and drops what was waiting', () => {
  const tau = [0, 0].map((at) => [at, tone(100, 2)])
  const { output, played, stops } = inRoom({ seconds: 1, tau, orders: [[0.51, { type: 'stop' }]] })
  expect(played).toHaveLength(2)
  expect(stops).toEqual([expect.closeTo(0.52, 2)])
  const steepest = output.reduce((most, x, i) => Math.max(most, Math.abs(x - (output[i - 1] ?? 0))), 0)
  expect(steepest).toBeLessThan(1.1 * ((Math.PI * 100) / CLIP_RATE))
})

describe('hands-free', () => {
  test.for(Object.keys(NOISES))('takes no turn from %s, loud or soft', (name) => {
    for (const seed of name === 'cough' ? [1, 2, 3, 4, 5, 6, 7, 8] : [1, 2]) {
      const noise = NOISES[name](name === 'cough' ? 1.7 : 3, { seed, level: seed % 2 ? -20 : -38 })
      expect(typesOf(inRoom({ seconds: 1 + secondsOf(noise), sounds: [[0.5, noise]] }))).toEqual([])
    }
  })

  test('takes no turn from any sound of the simulator’s', () => {
    const sounds = { ...Object.fromEntries(CUES.map((cue) => [cue, cueSound(cue)])), motor: motorSound(3, 2) }
    for (const [name, sound] of Object.entries(sounds)) {
      expect(rmsOf(sound), name).toBeGreaterThan(0)
      expect(typesOf(inRoom({ seconds: 0.4 + secondsOf(sound), sounds: [[0.4, sound]] })), name).toEqual([])
    }
  })

  test('takes no turn from a knock while a motor starts or coasts', () => {
    const motor = motorSound(2, 2)
    for (const [i, cue] of ['starts', 'switched', 'thump', 'clicked', 'held-fast', 'step-done', 'binds'].entries()) {
      const sounds = [[0.4, motor], ...[0.4 + i / 10, 2.5 + i / 10].map((at) => [at, cueSound(cue)])]
      expect(typesOf(inRoom({ seconds: 4, sounds })), cue).toEqual([])
    }
  })

  test('takes no turn from the chime of a finished step, on top of the knock that finished it', () => {
    for (const cue of ['seated', 'switched', 'clicked', 'held-fast', 'thump', 'written']) {
      const sounds = [[0.4, cueSound(cue)], ...[0.4, 0.55].map((at) => [at, cueSound('step-done')])]
      expect(typesOf(inRoom({ seconds: 1.7, sounds })), cue).toEqual([])
    }
  })

  test('takes no turn from one quick step after another while a motor coasts', () => {
    const [motor, cues] = [motorSound(2, 0.35), ['seated', 'cycled', 'step-done', 'held-fast', 'thump']]
    for (const seed of [1, 2, 3, 4, 5, 6]) {
      const random = seeded(seed)
      const steps = Array.from({ length: 5 }, () => [2.2 + random(), cueSound(cues[Math.floor(5 * random())], 0.35)])
      expect(typesOf(inRoom({ seconds: 4.2, sounds: [[0.2, motor], ...steps] })), `seed ${seed}`).toEqual([])
    }
  })

  test('a clatter over a motor that passes for a turn gets no reply, while words over it do', async (context) => {
    const hear = await loadRecogniser(modelDir(await withVoices(context, RECOGNISER), RECOGNISER))
    const motor = [0.2, motorSound(5, 0.35)]
    const heardWith = async (...sounds) => {
      const { heard } = inRoom({ seconds: 5, sounds: [motor, ...sounds], ...pressed(2.6, 4.4) })
      return hear(heard[0].clip, [])
    }
    const clatter = Object.entries({ finished: 2.71, snag: 2.92, clicked: 3.05 })
    expect(await heardWith(...clatter.map(([cue, at]) => [at, cueSound(cue, 0.35)]))).toEqual({ heard: 'nothing' })
    for (const speaker of SPEAKERS)
      expect((await heardWith([3, atLevel(await spoken('I need help!', speaker), -20)])).text).toMatch(/need help/i)
  })

  test('Tau starts softly in a room that it does not know, and is at full voice within three seconds', () => {
    const { output } = inRoom({ seconds: 3, tau: [[0, tone(300, 3.5)]] })
    const levelAt = (at) => rmsOf(output.subarray(at * CLIP_RATE, (at + 0.1) * CLIP_RATE)) / (0.5 * Math.SQRT1_2)
    expect([levelAt(0.1), levelAt(2.8)]).toEqual([expect.closeTo(0.45, 1), expect.closeTo(1, 2)])
  })

  test('Tau waits at the first of a run of coughs, and does not stutter at the rest', () => {
    const cough = NOISES.cough(0.55, { seed: 1, level: -20 })
    const room = inRoom({ seconds: 5.5, tau: [[0, tone(300, 4.5)]], sounds: [1, 2, 3, 4].map((at) => [at, cough]) })
    expect([room.heard.length, room.hesitations.length, room.played.length]).toEqual([0, 1, 1])
  })

  test('Tau waits a moment at a jet of air, which starts like an S, and then says all that it had to', () => {
    const hiss = NOISES.hiss(3, { seed: 1, level: -22 })
    const { heard, hesitations, output } = inRoom({ seconds: 4, tau: [[0, tone(300, 3)]], sounds: [[1, hiss]] })
    expect([heard.length, hesitations.length]).toEqual([0, 1])
    expect(secondsOf(output.filter((x) => x !== 0))).toBeGreaterThan(3)
    expect(output.findLastIndex((x) => x !== 0) / CLIP_RATE).toBeLessThan(3.5)
  })

  test('finds a question in a workshop, with its first sound, a pause and then the end', async (context) => {
    await withVoices(context)
    for (const [seed, speaker] of SPEAKERS.entries()) {
      const [rate, question] = [[44_100, 48_000, 16_000][seed], await spoken('Should I open the bleed valve?', speaker)]
      const { onset, end } = boundsOf(question)
      const sounds = [
        [0, NOISES.workshop(end + 3, { seed, rate, level: -40 })],
        [1.5, await resampled({ samples: atLevel(question, -23), rate: CLIP_RATE }, rate)],
      ]
      const room = inRoom({ seconds: end + 3, rate, sounds })
      expect(typesOf(room)).toEqual(['speech', 'pause', 'end'])
      const [, pause, over] = room.heard
      expect(1.5 + onset - (pause.time - secondsOf(pause.clip))).toBeGreaterThan(0.2)
      expect(Math.abs(pause.time - 1.5 - end - 0.25)).toBeLessThan(0.15)
      expect(Math.abs(over.time - 1.5 - end - 0.75)).toBeLessThan(0.2)
      expect(over.clip).toBe('as-paused')
    }
  })

  test('a pause for thought is taken back, and the clip has both halves', () => {
    const room = inRoom({ seconds: 5, sounds: [0, 1.6].map((at) => [at, VOICE_LIKE]) })
    expect(typesOf(room)).toEqual(['speech', 'pause', 'speech', 'pause', 'end'])
    expect(secondsOf(room.heard[3].clip)).toBeGreaterThan(3)
  })

  test('a turn ends when its clip is full, and the next carries on from there', () => {
    const { heard } = inRoom({ seconds: 25, sounds: Array.from({ length: 19 }, (_, i) => [i * 1.2, VOICE_LIKE]) })
    const [full, rest] = [heard.find(({ type }) => type === 'end'), heard.findLast(({ type }) => type === 'pause')]
    expect(secondsOf(full.clip)).toBe(MAX_CLIP_SECONDS)
    expect(rest.time - secondsOf(rest.clip)).toBeCloseTo(full.time, 1)
  })
})

describe('Tau’s echo, with no help from the browser', () => {
  test.for([0.02, 0.12, 0.25, 0.4])(
    'is no turn and no hindrance after %f s, nor once Tau stops',
    async (delay, context) => {
      await withVoices(context)
      const words = await tausWords()
      for (const gain of [-3, -18]) {
        const echo = { ...anyEcho(seeded(delay * 100 - gain), gain), delay }
        const stop = gain === -3 ? secondsOf(words) + 1 : 3.1
        const room = inRoom({ seconds: stop + 1.5, tau: [[0.3, words]], echo, orders: [[stop, { type: 'stop' }]] })
        expect([room.heard, room.hesitations, room.played.length]).toEqual([[], [], 1])
      }
    },
  )

  test('is no turn when the microphone opens in mid-sentence', async (context) => {
    await withVoices(context)
    for (const seed of [1, 2, 3]) {
      const orders = [[1 + seed / 3, { type: 'listen', id: 2, talk: 'hands-free' }]]
      const echo = anyEcho(seeded(seed), -8)
      const room = inRoom({ seconds: 4, talk: null, tau: [[0, await tausWords()]], echo, orders })
      expect([room.heard, room.stops]).toEqual([[], []])
    }
  })

  test('is no turn when headphones are pulled out in mid-sentence', async (context) => {
    await withVoices(context)
    const words = await tausWords()
    for (const seed of [1, 2, 3]) {
      const echo = { ...anyEcho(seeded(seed), -8), at: 2.5 + seed / 3 }
      const room = inRoom({ seconds: secondsOf(words) + 3, tau: [[0.3, words]], echo })
      expect([room.heard, room.played.length]).toEqual([[], 1])
    }
  })
})

describe('a voice over Tau', () => {
  test.for([
    ['in a headset', null],
    ['beside a loudspeaker', -15],
  ])('stops it within 200 ms %s', async ([, gain], context) => {
    await withVoices(context)
    const [words, random, delays] = [await tausWords(), seeded(1), {}]
    for (const speaker of SPEAKERS)
      for (const text of INTERRUPTIONS.slice(0, 8)) {
        const echo = gain === null ? [] : anyEcho(random, gain)
        delays[`${speaker}: ${text}`] = interrupting(words, await spoken(text, speaker), 2.5 + random(), echo).delay
      }
    expect(Object.entries(delays).filter(([, delay]) => !(delay > 0 && delay <= 0.2))).toEqual([])
  })

  test.for([
    ['a breath and a creaky vowel', 'john', 'Help!'],
    ['a vowel as steady as a motor', 'kristin', 'I need help, my hand is caught.'],
    ['a consonant long before its vowel', 'john', 'Excuse me.'],
  ])('stops it within 200 ms of %s, even in its first words', async ([, speaker, text], context) => {
    await withVoices(context)
    const { delay } = interrupting(await tausWords(), await spoken(text, speaker), 0.9, [])
    expect(delay).toBeGreaterThan(0)
    expect(delay).toBeLessThanOrEqual(0.2)
  })

  test('stops it within 200 ms of a soft opening under the echo of its first words', async (context) => {
    await withVoices(context)
    const [words, random] = [await tausWords(), seeded(2)]
    for (const text of ['Skip this step.', 'Excuse me.', 'Please slow down.'])
      for (const at of [0.45, 0.8]) {
        const { delay } = interrupting(words, await spoken(text, 'norman'), at, anyEcho(random, -10))
        expect(delay, `${text} at ${at}`).toBeLessThanOrEqual(0.2)
      }
  })

  test.for(['Help!', 'Wait.', 'Why?', 'The needle is stuck.'])(
    'stops it within 200 ms of “%s” over a coasting motor that is nearly as loud',
    async (text, context) => {
      await withVoices(context)
      const [words, motor] = [await tausWords(), [[0.2, motorSound(8)]]]
      for (const speaker of SPEAKERS)
        for (const at of [2.7, 3.5]) {
          const { delay, stops } = interrupting(words, await spoken(text, speaker), at, [], 1.2, motor)
          expect(stops.at(-1), `${speaker} at ${at}`).toBeGreaterThan(at)
          expect(delay, `${speaker} at ${at}`).toBeLessThanOrEqual(0.2)
        }
    },
  )

  test('is taken for a turn over that motor, though its one clear vowel is nearly level', async (context) => {
    await withVoices(context)
    const [clip, motor] = [await spoken('Excuse me.', 'john'), [[0.2, motorSound(8)]]]
    expect(interrupting(await tausWords(), clip, 3.73234, [], 1.6, motor).delay).toBeLessThanOrEqual(0.2)
  })

  test('is heard from its first word, and without Tau’s, even in the greeting’s first second', async (context) => {
    const hear = await loadRecogniser(modelDir(await withVoices(context, RECOGNISER), RECOGNISER))
    for (const [seed, speaker] of SPEAKERS.entries()) {
      const [clip, echo] = [await spoken('What do I do next?', speaker), anyEcho(seeded(seed), -10)]
      const { heard } = interrupting(await tausWords(), clip, 0.8 + 1.2 * seed, echo, 3)
      const { text } = await hear(heard.findLast(({ type }) => type === 'pause').clip, [])
      expect(text).toMatch(/^what do I do next\W*$/i)
    }
  })
})

describe('push-to-talk', () => {
  test('keeps only what is said while the button is down, and a short tail', () => {
    const { heard } = inRoom({ seconds: 4, sounds: [0, 1.4].map((at) => [at, VOICE_LIKE]), ...pressed(1.7, 2.9) })
    expect(heard).toMatchObject([{ type: 'end', time: expect.closeTo(3.15, 1) }])
    expect(secondsOf(heard[0].clip)).toBeCloseTo(1.45, 1)
    expect(boundsOf(heard[0].clip).end).toBeGreaterThan(1.2)
  })

  test('gives nothing for a tap, for silence or for a steady room', () => {
    const cases = [
      { sounds: [[0, VOICE_LIKE]], ...pressed(0.5, 0.6) },
      pressed(0, 2),
      ...['room', 'hum'].map((name) => ({ sounds: [[0, NOISES[name](3)]], ...pressed(0.5, 2.5) })),
    ]
    for (const each of cases) expect(inRoom({ seconds: 3, ...each }).heard).toMatchObject([{ type: 'end', clip: null }])
  })

  test('keeps a murmur and a whisper, even as the microphone opens', async (context) => {
    await withVoices(context)
    const [speech, random] = [await spoken('Give me a hint.'), seeded(1)]
    const whisper = speech.map((x) => (random() < 0.5 ? x : -x))
    for (const clip of [speech, whisper])
      for (const at of [0, 1]) {
        const { heard } = inRoom({ seconds: at + 2, sounds: [[at, atLevel(clip, -60)]], ...pressed(at, at + 1.5) })
        expect(heard[0].clip).toBeInstanceOf(Int16Array)
      }
  })

  test('a finger that slips does not cut the turn in two', () => {
    const orders = [...pressed(0.3, 0.9).orders, ...pressed(1, 1.7).orders]
    const { heard } = inRoom({ seconds: 3, talk: 'push-to-talk', sounds: [[0, VOICE_LIKE]], orders })
    expect(heard.map(({ clip }) => secondsOf(clip))).toEqual([expect.closeTo(1.65, 1)])
  })
})
