import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { spokenSentencesOf } from '@lockstep/coach/spoken'
import { MAX_CLIP_BYTES } from '@lockstep/protocol/voice'
import { describe, expect, onTestFinished, test } from 'vitest'
import { typed } from '../../../../tests/support/guest.ts'
import { MOCK_KEY, MOCK_RATE, startMockSpeech, VOICE_LIKE } from '../../../../tests/support/mock-speech.ts'
import { Site } from '../../../../tests/support/site.ts'
import { SPEAKER_MODELS, SPEAKERS, spoken } from '../../../../tests/support/speakers.ts'
import { realModels } from '../../../../tests/support/speech-models.ts'
import { bytesOf, LIVE, speechOf, Talker } from '../../../../tests/support/talker.ts'
import { RECOGNISER } from './hearing/model.ts'
import { VOICE } from './speaking/model.ts'
import { MOST_AT_ONCE } from './voice-events.ts'

const PATIENT = { timeout: 60_000 }

async function siteWith(env = {}) {
  const site = await new Site(env).start()
  onTestFinished(() => site.remove())
  return site
}

async function withEndpoint(options, env = {}) {
  const mock = await startMockSpeech(options)
  onTestFinished(() => mock.close())
  return { mock, site: await siteWith({ ...mock.env, ...env }) }
}

function arrives(site) {
  const talker = new Talker(site)
  onTestFinished(() => talker.leave())
  return talker.connect()
}

describe('with no speech service', () => {
  test('the server says so, tells its installer once, and goes on coaching', async () => {
    const site = await siteWith()
    const talker = await arrives(site)
    expect(site.stderr).not.toMatch(/speech/i)
    for (let i = 0; i < 2; i++)
      expect(await talker.voice('open')).toEqual({ ok: true, hears: false, speaks: false, browserMayHear: false })
    expect(await talker.hear(VOICE_LIKE)).toEqual({ ok: true, heard: 'unavailable' })
    expect(await talker.say(await talker.greeted())).toEqual({ ok: true, sound: null, why: 'unavailable' })
    expect((await talker.reply(typed('what is a hasp'), LIVE)).content).toMatch(/^A hasp is/)
    expect(site.stderr.match(/lockstep models install/g)).toHaveLength(1)
  })
})

describe('what the server will hear and say', () => {
  test('is nothing, for a tenant on the PILOT tier', async () => {
    const { mock, site } = await withEndpoint()
    const talker = await arrives(site)
    const greeting = await talker.greeted()
    site.setSetting('tier', 'PILOT')
    const answers = [
      ...[await talker.voice('open'), await talker.hear(VOICE_LIKE), await talker.say(greeting)],
      ...[await talker.ask({ trigger: 'voice', line: 'greeting' }), await talker.ask({ trigger: 'hint' }, LIVE)],
    ]
    expect(answers.map(({ code }) => code)).toEqual(answers.map(() => 'AGENT_MODE_NOT_AVAILABLE'))
    expect(mock.asked).toEqual({ hear: [], say: [] })
  })

  test('is no clip that is overlong or malformed, and the connection carries on', async () => {
    const { mock, site } = await withEndpoint()
    const talker = await arrives(site)
    for (const [clip, cause] of [
      [Buffer.alloc(MAX_CLIP_BYTES + 2), /over 20 seconds/],
      [Buffer.alloc(3), /whole 16-bit samples/],
      [Buffer.alloc(0), /whole 16-bit samples/],
      ['UklGRg==', /binary/],
      [[1, 2, 3, 4], /binary/],
      [{ length: 1e9 }, /binary/],
      [undefined, /clip/],
    ]) {
      const refusal = { ok: false, code: 'BAD_MESSAGE', message: expect.stringMatching(cause) }
      expect(await talker.voice('hear', { clip })).toEqual(refusal)
    }
    expect(mock.asked.hear).toEqual([])
    expect(await talker.hear(VOICE_LIKE)).toMatchObject({ heard: 'words' })
  })

  test('is no clip too large for one message, which ends the connection and loses nothing of the run', async () => {
    const talker = await arrives((await withEndpoint()).site)
    talker.trainee.startsStep(3)
    await talker.send()
    await expect(talker.voice('hear', { clip: Buffer.alloc(2_000_000) })).rejects.toThrow(/disconnected/)
    await talker.connect()
    expect(talker.opened.storedSeq).toBe(talker.trainee.log.length)
  })

  test('is only a live reply that is in this run’s transcript', async () => {
    const { mock, site } = await withEndpoint()
    const [talker, other] = [await arrives(site), await arrives(site)]
    const [greeting, inText] = [await talker.greeted(), await talker.reply({ trigger: 'hint' })]
    site.breakTranscripts()
    expect(await talker.ask({ trigger: 'hint' }, { ...LIVE, requestId: 'never-saved' })).toMatchObject({ ok: false })
    const answers = [
      ...[await talker.say({ requestId: 'never-saved' }), await talker.say(inText)],
      ...[await talker.say(greeting, 3), await other.say(greeting)],
    ]
    expect(answers.map(({ code }) => code)).toEqual(answers.map(() => 'NOT_FOUND'))
    expect(mock.asked.say).toEqual([])
    expect((await talker.say(greeting)).sound.rate).toBe(MOCK_RATE)
  })
})

describe('a talking class', () => {
  test('has each sentence made once, however many ask for it', async () => {
    const { mock, site } = await withEndpoint()
    const talkers = await Promise.all([1, 2, 3].map(() => arrives(site)))
    await Promise.all(talkers.map(async (talker) => talker.listensTo(await talker.greeted())))
    expect(mock.asked.say.map(({ input }) => input)).toEqual(spokenSentencesOf((await talkers[0].greeted()).content))
  })

  test('finds the hint for each new miss spoken already, and nothing of that is in the transcript', async () => {
    const { mock, site } = await withEndpoint()
    const talker = await arrives(site)
    const made = () => mock.asked.say.map(({ input }) => input)
    talker.trainee.startsStep(3)
    await talker.send()
    await talker.voice('open')
    // The hand-backs are the last thing on a run's list.
    await expect.poll(made, PATIENT).toContain('Ask me more if you like.')
    expect(talker.rows('agent_transcripts')).toEqual([])

    const before = made()
    talker.trainee.places('HASP', 'V-1', { y: 70 })
    await talker.send()
    const hint = spokenSentencesOf((await talker.reply({ trigger: 'failure' }, LIVE)).content)
    expect(before).toContain(hint[0])
  })

  test('has the whole of its next hint made ready as the run moves on', async () => {
    const { mock, site } = await withEndpoint()
    const [talker, twin] = [await arrives(site), await arrives(site)]
    await talker.voice('open')
    for (const { trainee } of [talker, twin]) trainee.startsStep(3).places('HASP', 'V-1', { y: -70 })
    await Promise.all([talker.send(), twin.send()])
    const hint = spokenSentencesOf((await twin.reply({ trigger: 'hint' }, LIVE)).content)
    await expect.poll(() => mock.asked.say.map(({ input }) => input), PATIENT).toEqual(expect.arrayContaining(hint))
  })

  test('cannot be crowded out by one person, who meanwhile acts and types as ever', async () => {
    const { site } = await withEndpoint({ hear: 'hang' })
    const talker = await arrives(site)
    for (let i = 0; i < MOST_AT_ONCE.hear; i++) talker.hear(VOICE_LIKE).catch(() => {})
    expect(await talker.hear(VOICE_LIKE)).toEqual({ ok: true, heard: 'busy' })

    talker.trainee.startsStep(3)
    expect(await talker.send()).toMatchObject({ ok: true })
    expect((await talker.reply({ trigger: 'hint' })).directness).toBe('orient')
    expect((await talker.reply({ trigger: 'voice', line: 'busy' }, LIVE)).content).toMatch(/again in a moment\?$/)
  })
})

describe('with the real models', { timeout: 180_000 }, () => {
  const modelsFor = (context) => realModels(context, RECOGNISER, VOICE, ...SPEAKER_MODELS)
  const question = () => spoken('What is a hasp for?', SPEAKERS[0])

  /** The server's own children that run a speech model. */
  function speechProcesses(site) {
    const all = String(execFileSync('ps', ['-A', '-o', 'pid=,ppid=,args='])).split('\n')
    const own = all.map((line) => line.trim().split(/\s+/)).filter(([, parent]) => Number(parent) === site.process.pid)
    return own.filter((words) => /(recogniser|voice)-worker/.test(words.join(' '))).map(([pid]) => Number(pid))
  }

  test('nothing is loaded until someone talks, and no audio is stored', async (context) => {
    const site = await siteWith({ LOCKSTEP_MODELS: await modelsFor(context) })
    const talker = await arrives(site)
    await talker.reply(typed('what is a tag'))
    expect(speechProcesses(site)).toEqual([])

    expect(await talker.voice('open')).toMatchObject({ hears: true, speaks: true })
    expect(speechProcesses(site)).toHaveLength(2)
    const clip = await question()
    const reply = await talker.asksAloud(clip)
    expect(reply.content).toMatch(/hasp/)
    const sounds = await talker.listensTo(reply)
    expect(sounds.reduce((sum, { pcm, rate }) => sum + pcm.length / 2 / rate, 0)).toBeGreaterThan(4)
    const files = readdirSync(site.dataDir, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())
    const stored = Buffer.concat(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))))
    expect(stored.includes(reply.content.slice(0, 30))).toBe(true)
    for (const samples of [clip, speechOf(sounds[0]).samples]) {
      const loud = samples.findIndex((sample) => sample > 2000)
      expect(stored.includes(bytesOf(samples.subarray(loud, loud + 32)))).toBe(false)
    }
    expect(
      talker
        .rows('agent_transcripts')
        .slice(-2)
        .map(({ role, details }) => [role, JSON.parse(details).agentMode]),
    ).toEqual([
      ['trainee', LIVE.mode],
      ['coach', LIVE.mode],
    ])
  })

  test('the endpoint goes first, then the models, and when they die too the run carries on', async (context) => {
    const env = { LOCKSTEP_MODELS: await modelsFor(context) }
    const { mock, site } = await withEndpoint({ words: 'What is a tag?' }, env)
    const [talker, clip] = [await arrives(site), await question()]
    expect((await talker.say(await talker.asksAloud(clip))).sound.rate).toBe(MOCK_RATE)
    expect(speechProcesses(site)).toEqual([])

    Object.assign(mock, { hear: 'nonsense', say: 'fail' })
    const reply = await talker.asksAloud(clip)
    expect(reply.content).toMatch(/hasp/)
    expect((await talker.say(reply)).sound.rate).toBe(22_050)

    for (const pid of speechProcesses(site)) process.kill(pid, 'SIGKILL')
    expect(await talker.hear(clip)).toEqual({ ok: true, heard: 'unavailable' })
    expect(await talker.say(reply, 1)).toEqual({ ok: true, sound: null, why: 'unavailable' })
    expect((await talker.reply({ trigger: 'hint' }, LIVE)).directness).toBe('orient')
    await expect.poll(() => site.stderr, PATIENT).toMatch(/for recognition has failed.*for speaking has failed/s)
    expect(site.stderr).not.toMatch(new RegExp(`hasp|${MOCK_KEY}`))
  })

  test('models that are installed while the server runs are taken up', async (context) => {
    const [models, empty] = [await modelsFor(context), mkdtempSync(join(tmpdir(), 'lockstep-models-'))]
    onTestFinished(() => rmSync(empty, { recursive: true }))
    const talker = await arrives(await siteWith({ LOCKSTEP_MODELS: empty }))
    expect(await talker.voice('open')).toMatchObject({ hears: false, speaks: false })
    symlinkSync(join(models, RECOGNISER.name), join(empty, RECOGNISER.name))
    expect(await talker.voice('open')).toMatchObject({ hears: true, speaks: false })
  })
})
