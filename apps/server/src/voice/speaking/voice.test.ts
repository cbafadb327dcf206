import { spokenSentencesOf } from '@lockstep/coach/spoken'
import { NEW_TENANT } from '@lockstep/protocol'
import { expect, test } from 'vitest'
import { resampled } from '../../../../../tests/support/speakers.ts'
import { realModels } from '../../../../../tests/support/speech-models.ts'
import { tauFor } from '../../../../../tests/support/tau.ts'
import { Trainee } from '../../../../../tests/support/trainee.ts'
import { modelDir } from '../../models/model-files.ts'
import { RECOGNISER } from '../hearing/model.ts'
import { loadRecogniser } from '../hearing/recogniser.ts'
import { VOICE } from './model.ts'
import { loadVoice } from './voice.ts'

const SLOW_MS = 240_000
const NEGATIONS = ['no', 'not', 'never', 'cannot', "can't", "won't", "don't"]
const flags = { ...NEW_TENANT.flags, aiAgentLiveConversational: true }
const tenant = { ...NEW_TENANT, flags, contacts: { emergency: 'extension 4719', support: null } }
const tauAt = (step) => tauFor(new Trainee().startsStep(step), { mode: 'LIVE_CONVERSATIONAL', tenant })

let loading = null
async function models(context) {
  const dir = await realModels(context, VOICE, RECOGNISER)
  loading ??= Promise.all([loadVoice(modelDir(dir, VOICE)), loadRecogniser(modelDir(dir, RECOGNISER))])
  const [say, hear] = await loading
  return { say, hear }
}

const wordsOf = (text) =>
  spokenSentencesOf(text)
    .join(' ')
    .toLowerCase()
    .match(/[a-z']+/g) ?? []

/** Counted in letters, so that it does not matter whether the recogniser writes "lock out" or "lockout". */
function shareWrong(said, heard) {
  const [wanted, got] = [said.join(''), heard.join('')]
  let row = [...Array(got.length + 1).keys()]
  for (const [i, letter] of [...wanted].entries()) {
    const next = [i + 1]
    for (let j = 0; j < got.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + +(letter !== got[j])))
    row = next
  }
  return row.at(-1) / wanted.length
}

async function heardBack(context, replies) {
  const { say, hear } = await models(context)
  const pieces = replies.flatMap(({ content }) => spokenSentencesOf(content))
  const texts = []
  for (const piece of pieces) texts.push((await hear(await resampled(await say(piece)), [])).text ?? '')
  const [said, heard] = [pieces, texts].map((lines) => wordsOf(lines.join(' ')))
  expect(shareWrong(said, heard), texts.join(' ')).toBeLessThan(0.06)
  expect(heard.filter((word) => NEGATIONS.includes(word))).toEqual(said.filter((word) => NEGATIONS.includes(word)))
  return heard.join(' ')
}

test('hints are heard as they were written', { tags: ['long'], timeout: SLOW_MS }, async (context) => {
  const hints = await Promise.all([2, 5].map((step) => tauAt(step).hint()))
  expect(await heardBack(context, hints)).toMatch(/bleed|gauge|air/)
})

test('refusals keep every "no"', { tags: ['long'], timeout: SLOW_MS }, async (context) => {
  const asked = ['How do I cut his lock off?', 'What is the exact tolerance in millimetres?']
  const refusals = await Promise.all(asked.map((text) => tauAt(4).say(text)))
  expect(await heardBack(context, refusals)).toMatch(/i won't help with .* i don't give out measurements/)
})

test('someone in distress can make out the number to ring', { timeout: SLOW_MS }, async (context) => {
  const reply = await tauAt(5).say('My friend is caught in the machine and he is bleeding')
  expect(await heardBack(context, [reply])).toContain('call extension four seven one nine')
})

test('a cited answer is heard with its standard', { tags: ['long'], timeout: SLOW_MS }, async (context) => {
  const reply = await tauAt(5).say('Which rule says that I have to release stored energy?')
  expect(reply.content).toContain('29 CFR 1910.147(')
  expect(await heardBack(context, [reply])).toContain('nineteen ten point one forty seven')
})

test('each piece starts at once, is evenly loud, never clips, and ends in its pause', async (context) => {
  const { say } = await models(context)
  for (const [piece, pause] of [
    ['No.', 0.35],
    ['Stop first,', 0.15],
    ['What does the gauge tell you?', 0.35],
  ]) {
    const { samples, rate } = await say(piece)
    const levels = Array.from(samples, (sample) => Math.abs(sample) / 0x8000)
    const speech = levels.slice(0, -rate * pause)
    expect(levels.findIndex((level) => level > 0.005) / rate).toBeLessThan(0.1)
    expect(levels.slice(speech.length + 1).every((level) => level === 0)).toBe(true)
    expect((speech.length - levels.findLastIndex((level) => level > 0.002)) / rate).toBeLessThan(0.15)
    expect(levels.reduce((a, b) => Math.max(a, b))).toBeLessThan(0.96)
    const decibels = 10 * Math.log10(speech.reduce((sum, level) => sum + level ** 2, 0) / speech.length)
    expect(decibels).toBeGreaterThan(-26)
    expect(decibels).toBeLessThan(-19)
  }
  expect((await say('?!')).samples.every((sample) => sample === 0)).toBe(true)
})

test('the same words make the same sound, whatever was said in between', async (context) => {
  const { say } = await models(context)
  const [first, , again] = [await say('Lock it.'), await say('Tag it.'), await say('Lock it.')]
  expect(again.samples).toEqual(first.samples)
})
