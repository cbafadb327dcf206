import { toWav } from '../../apps/server/src/voice/endpoint/wav.ts'
import { RECOGNISER } from '../../apps/server/src/voice/hearing/model.ts'
import { VOICE } from '../../apps/server/src/voice/speaking/model.ts'
import { startMockSpeech, toneFor, VOICE_LIKE } from '../support/mock-speech.ts'
import { NO_WEBGL, test } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'
import { atLevel } from '../support/room.ts'
import { Site } from '../support/site.ts'
import { SPEAKER_MODELS, spoken } from '../support/speakers.ts'
import { realModels } from '../support/speech-models.ts'
import { voiceOf } from '../support/voice-player.ts'
import { NOISES } from '../support/workshop-noise.ts'

test.use(NO_WEBGL)

const PRACTICE = { kind: 'Practice' }
const rolesOf = (site) => site.sql('select role from agent_transcripts order by line').map(({ role }) => role)

const withModels = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use, testInfo) => {
    const models = await realModels(testInfo, RECOGNISER, VOICE, ...SPEAKER_MODELS)
    const site = await new Site({ LOCKSTEP_MODELS: models }).start()
    await use(site)
    await site.remove()
  },
})

const GREETING = 'Hello, this is Tau. We can talk while you work. What would you like to ask?'

/** Replies are drawn out, so that a slow machine still finds Tau in the middle of one. */
function drawl(response, { input }) {
  const tone = toneFor(GREETING.includes(input) ? input : input.repeat(6))
  response.setHeader('content-type', 'audio/wav').end(toWav(tone))
}

const withEndpoint = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: as above
  site: async ({}, use) => {
    const endpoint = await startMockSpeech({ say: drawl })
    const site = await new Site(endpoint.env).start()
    await use(site)
    await site.remove()
    endpoint.close()
  },
})

withModels(
  'noise, silence and Tau’s echo get no reply, while a voice stops Tau and gets one',
  { tag: '@speech' },
  async ({ player, site, page }) => {
    const question = atLevel(await spoken('Why do I need my own lock?', 'kristin'), -20)
    const { mic, tau, is, starts, soundAfter } = await voiceOf(player)
    const sent = []
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload).slice(0, 40))))
    const clipsSent = () => sent.filter((frame) => frame.includes('voice:hear')).length
    await player.arrives(site.url, PRACTICE)
    await mic.echo({ delay: 0.18, gain: 0.4 })
    await starts()

    await test.step('the greeting’s echo, silence and a workshop are not a turn', async () => {
      await mic.passes(1.5)
      for (const name of ['cough', 'clanks', 'hiss', 'beeps']) await mic.noise(NOISES[name](1.5, { level: -24 }))
      await mic.passes(1)
      expect([clipsSent(), rolesOf(site)]).toEqual([0, ['coach']])
    })

    await test.step('a voice stops Tau, though the page is too busy to notice', async () => {
      const before = await mic.now()
      await tau.says('Explain what stored energy is.')
      await soundAfter(before)
      const reply = await tau.replyTo(() => mic.say(question, { frozen: true }))
      const [said] = await mic.said()
      const cut = (await mic.played()).findLast(({ from }) => from < said.to)
      expect(cut.to).toBeLessThan((said.from + said.to) / 2)
      await expect(page.getByRole('article', { name: 'You' }).last()).toHaveText(/^why do I need my own lock\W*$/i)
      await expect(reply).toContainText(/lock/i)
      await soundAfter(said.to)
      // On a slow machine the reply may be over, and the button dimmed.
      await tau.voice.stop.click({ force: true })
    })

    await test.step('the machine’s own sounds are no turn', async () => {
      const clips = clipsSent()
      expect(clips).toBeGreaterThan(0)
      await mic.overhears()
      await player.doesSteps(1, 4)
      const overheard = await mic.overheard()
      await player.opensBleed()
      await expect.poll(mic.overheard).toBeGreaterThan(overheard + 0.2)
      await mic.passes(2)
      await is('listening')
      expect(clipsSent()).toBe(clips)
    })
  },
)

withEndpoint('sound that standby has suspended starts again, or the trainee is told', async ({ player, site }) => {
  const { mic, tau, is, isTold, soundAfter, asks } = await voiceOf(player)
  await player.arrives(site.url, PRACTICE)
  await tau.presses(tau.voice.start)
  await soundAfter(0)
  await mic.standby()
  await is('listening')
  await expect(tau.voice.notice).toBeHidden()

  await mic.passes(0.5)
  await mic.standby()
  await asks(VOICE_LIKE)
  await mic.standby({ stuck: true })
  await isTold('sound-blocked')
  await is('listening')

  await mic.wakes()
  const before = await mic.now()
  await tau.presses(tau.button('Hint'))
  await expect.poll(async () => (await mic.played()).at(-1).to).toBeGreaterThan(before + 1)
  await tau.voice.stop.click()
  await asks(VOICE_LIKE)
  expect(await mic.calls()).toBe(1)
})
