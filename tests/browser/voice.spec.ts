import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { RECOGNISER } from '../../apps/server/src/voice/hearing/model.ts'
import { loadRecogniser } from '../../apps/server/src/voice/hearing/recogniser.ts'
import { VOICE } from '../../apps/server/src/voice/speaking/model.ts'
import { spokenSentencesOf } from '../../packages/coach/src/spoken/index.ts'
import { wordsInCommon, wordsOf } from '../../packages/coach-hud/src/voice/echo.ts'
import { lightBrowser, loopbackAs, wholeBrowser } from '../../scripts/browser.ts'
import { deleteBrowserSpeech, installBrowserSpeech } from '../support/browser-speech.ts'
import { fakeDeviceArgs, writeWav } from '../support/fake-microphone.ts'
import { startMockSpeech, VOICE_LIKE } from '../support/mock-speech.ts'
import { NAME } from '../support/network.ts'
import { test as base, PanelPlayer } from '../support/panel-player.ts'
import { expect, Player } from '../support/player.ts'
import { Site } from '../support/site.ts'
import { SPEAKER_MODELS, spoken } from '../support/speakers.ts'
import { realModels } from '../support/speech-models.ts'
import { Talker } from '../support/talker.ts'
import { leaveUndrawn } from '../support/undrawn.ts'
import { voiceOf } from '../support/voice-player.ts'
import { Wire } from '../support/wire.ts'
import { overWorkshop } from '../support/workshop-noise.ts'

const LIVE = 'LIVE_CONVERSATIONAL'
const PRACTICE = { kind: 'Practice' }

/** `site` has a made-up speech endpoint and no models, unless a test restarts it. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  endpoint: async ({}, use) => {
    const endpoint = await startMockSpeech({ words: 'Thank you' })
    await use(endpoint)
    endpoint.close()
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  serve: async ({}, use) => {
    const sites = []
    await use((env) => {
      sites.push(new Site(env))
      return sites.at(-1).start()
    })
    for (const site of sites) await site.remove()
  },
  site: async ({ endpoint, serve }, use) => use(await serve(endpoint.env)),
})

test.use({
  launchOptions: lightBrowser('--disable-3d-apis', loopbackAs(NAME)),
})

/** Has the server load its models, before a browser takes the processor from them. */
async function warmed(site) {
  const first = await new Talker(site).connect()
  expect(await first.voice('open')).toMatchObject({ hears: true, speaks: true })
  await first.voice('close')
  first.leave()
  return site
}

const transcriptOf = (site) =>
  site
    .sql('select role, content, details from agent_transcripts order by line')
    .map(({ details, ...line }) => ({ ...JSON.parse(details), ...line }))
const setFor = (site, name, value) =>
  site.sql(`update tenants set settings = json_set(settings, '$.${name}', json(?))`, JSON.stringify(value))

/** Counts the scene's draw calls under the state that voice is in. A frame is drawn only when something has moved. */
function countDraws() {
  const draws = {}
  Object.assign(window, { draws })
  const { drawElements } = WebGL2RenderingContext.prototype
  WebGL2RenderingContext.prototype.drawElements = function (...asked) {
    const state = document.querySelector('[data-voice-state]')?.dataset.voiceState
    draws[state] = (draws[state] ?? 0) + 1
    drawElements.apply(this, asked)
  }
}

test(
  'a question spoken during the bleed-down gets the right hint, written and aloud, as the needle falls',
  { tag: '@speech' },
  async ({ serve }, testInfo) => {
    const models = await realModels(testInfo, RECOGNISER, VOICE, ...SPEAKER_MODELS)
    const site = await warmed(await serve({ LOCKSTEP_MODELS: models }))
    const question = await spoken('I am stuck. What should I do next?', 'kristin')
    const wav = testInfo.outputPath('microphone.wav')
    writeWav(wav, new Int16Array(0))
    const browser = await chromium.launch(wholeBrowser(...fakeDeviceArgs(wav)))
    try {
      const page = await browser.newPage({ deviceScaleFactor: 0.4 })
      const errors = []
      page.on('pageerror', (error) => errors.push(error))
      const player = new Player(page)
      const { mic, tau, is, starts, soundAfter } = await voiceOf(player, 'chromium')
      await page.addInitScript(leaveUndrawn)
      await page.addInitScript(countDraws)
      // The steps before are quicker with no picture.
      const withNoPicture = new PanelPlayer(page)
      await withNoPicture.arrives(site.url, PRACTICE)
      await withNoPicture.doesSteps(1, 4)
      await starts()
      await page.goto(page.url().replace('picture=off', 'quality=low'))
      await player.still()
      await player.goesTo('BV-1')

      // Barely open, so that the fall outlasts the conversation on any machine.
      await player.turns('BV-1', 90, 77)
      const needle = async () => Number(/near ([\d.]+) bar/.exec(await player.card.textContent())?.[1])
      await expect.poll(needle).toBeLessThan(6)
      await player.saved()
      const [actions, before, askedAt] = [site.actions(), await needle(), await mic.now()]
      await page.evaluate(() => Object.assign(draws, { listening: 0, speaking: 0 }))
      writeWav(wav, overWorkshop(question, { snr: 20, seed: 1, before: 1.5, after: 2 }))
      const caption = await tau.presses(tau.voice.unmute)
      await soundAfter(askedAt)
      await is('listening')

      const [, asked, hint, ...others] = transcriptOf(site)
      expect(others).toEqual([])
      expect(asked).toMatchObject({
        role: 'trainee',
        agentMode: LIVE,
        content: expect.stringMatching(/stuck.*do next/i),
      })
      expect(hint).toMatchObject({ role: 'coach', agentMode: LIVE, messageClass: 'HINT_REQUEST' })
      expect(hint.simulationContext.activeStepId).toBe('LOTO_STEP_05')
      expect(hint.content).toMatch(/already past the valve|now that the supply is shut/)
      await expect(page.getByRole('article', { name: 'You' })).toHaveText(asked.content)
      await expect(caption).toContainText(hint.content.replaceAll('*', ''))

      const drawn = await page.evaluate(() => draws)
      expect(Math.min(drawn.listening, drawn.speaking)).toBeGreaterThan(0)
      const after = await needle()
      expect(after).toBeLessThan(before)
      // The card reads to half a bar, and each half takes longer than the last.
      await expect.poll(needle, { timeout: 180_000 }).toBeLessThan(after)
      expect([site.actions(), errors]).toEqual([actions, []])

      // The recording is read on the page's thread, which falls behind the sound while it draws.
      await is('listening')
      const heardOut = await page.evaluate(() => fakeMicrophone.context.currentTime)
      await expect.poll(mic.now, { timeout: 180_000 }).toBeGreaterThan(heardOut)
      const played = await mic.recording(askedAt)
      await page.close()
      const hear = await loadRecogniser(join(models, RECOGNISER.name))
      const [written, heard] = [hint.content, (await hear(played, ['BV-1', 'PG-1'])).text].map((text) =>
        wordsOf(spokenSentencesOf(text).join(' ')),
      )
      const share = wordsInCommon(heard, written) / Math.max(heard.length, written.length)
      expect(share, `Written: ${written.join(' ')}\nHeard: ${heard.join(' ')}`).toBeGreaterThanOrEqual(0.85)
    } finally {
      await browser.close()
    }
  },
)

test(
  'the server’s own models take over from an endpoint that fails',
  { tag: '@speech' },
  async ({ player, endpoint, serve }, testInfo) => {
    const models = await realModels(testInfo, RECOGNISER, VOICE, ...SPEAKER_MODELS)
    const site = await serve({ ...endpoint.env, LOCKSTEP_MODELS: models })
    const { tau, starts, asks } = await voiceOf(player)
    await player.arrives(site.url, PRACTICE)
    await starts()
    expect(endpoint.asked.say[0].input).toMatch(/Tau/)
    Object.assign(endpoint, { hear: 'fail', say: 'fail' })
    const { reply } = await asks(await spoken('Why do I need my own lock?'))
    expect(endpoint.asked.hear).toHaveLength(1)
    await expect(player.page.getByRole('article', { name: 'You' })).toContainText(/my own lock/i)
    await expect(reply).toContainText(/lock/i)
    await expect(tau.voice.notice).toBeHidden()
  },
)

test('the microphone opens only for a press, and is released on leaving the mode or the run, or a takeover', async ({
  player,
  site,
  page,
  context,
}) => {
  const { mic, tau, is, starts } = await voiceOf(player)
  const fetched = []
  page.on('request', (request) => fetched.push(request.url()))
  await player.arrives(site.url, PRACTICE)
  await tau.presses(tau.button('Hint'))
  expect(await mic.calls()).toBe(0)
  expect(fetched.join()).not.toMatch(/live-conversation/)

  await starts()
  expect(fetched.join()).toMatch(/live-conversation/)
  await expect(tau.voice.micOn).toBeVisible()
  expect([await mic.calls(), await mic.liveTracks()]).toEqual([1, 1])
  await tau.voice.end.click()
  await expect.poll(mic.liveTracks).toBe(0)

  await tau.voice.start.click()
  await is('listening')
  await tau.voice.pushToTalk.check()
  await page.reload()
  await is('muted')
  await expect(tau.voice.pushToTalk).toBeChecked()
  await expect(player.replies).toHaveCount(2)
  await player.saved()
  expect([await mic.calls(), await mic.played()]).toEqual([0, []])
  await tau.voice.unmute.click()
  await is('listening')
  await expect(player.replies).toHaveCount(2)

  const other = await context.newPage()
  await other.goto(page.url())
  await expect(page.getByRole('alert')).toContainText('another tab')
  expect(await mic.liveTracks()).toBe(0)
  await other.close()

  await player.presses('Carry on here instead')
  await is('muted')
  await tau.voice.unmute.click()
  await expect(tau.voice.micOn).toBeVisible()
  await player.presses('Menu')
  await page.getByRole('link', { name: 'Leave, and carry on later' }).click()
  await expect.poll(mic.liveTracks).toBe(0)
})

test('nothing is spoken while the transcript cannot be written, and the words are kept', async ({
  player,
  site,
  page,
  endpoint,
}) => {
  await page.addInitScript(installBrowserSpeech)
  const { mic, tau, is, soundAfter } = await voiceOf(player)
  await player.arrives(site.url, PRACTICE)
  await player.saved()
  site.breakTranscripts()
  await tau.voice.start.click()
  await expect(page.getByRole('alert')).toContainText('could not be saved')
  endpoint.words = 'I have cut my hand and it is bleeding badly'
  await mic.say(VOICE_LIKE)
  await expect(tau.box).toHaveValue(endpoint.words)
  await expect(page.getByRole('alert').locator('strong')).toBeVisible()
  await is('listening')
  await mic.passes(1)
  expect([await mic.played(), await page.evaluate(() => browserSpeech.said), transcriptOf(site)]).toEqual([[], [], []])

  site.mendTranscripts()
  await tau.presses(tau.button('Try again'))
  await soundAfter(0)
  await expect(tau.box).toHaveValue('')
  expect(transcriptOf(site).at(-1)).toMatchObject({ agentMode: LIVE, policyFlag: 'DISTRESS' })
})

test('a pilot site offers no voice, even to a run that was in it', async ({ player, site, page }) => {
  const { mic, tau, is } = await voiceOf(player)
  await player.arrives(site.url, PRACTICE)
  await tau.voice.start.click()
  await is('speaking')
  setFor(site, 'tier', 'PILOT')
  await page.reload()
  await player.saved()
  await tau.presses(tau.button('Hint'))
  expect(transcriptOf(site).at(-1).agentMode).toBe('TEXT')
  await expect(tau.voice.start).toBeHidden()
  await expect(tau.voice.area).toBeHidden()
  await player.presses('Tau’s settings')
  await expect(tau.panel.getByRole('radio', { name: 'Text' })).toBeChecked()
  await expect(tau.panel.getByRole('radio', { name: 'Voice' })).toHaveCount(0)
  expect(await mic.calls()).toBe(0)
})

test('as each service fails the next takes over, and with all gone the run carries on', async ({
  player,
  site,
  page,
  endpoint,
}) => {
  await page.addInitScript(installBrowserSpeech)
  setFor(site, 'browserRecognition', true)
  const { mic, tau, is, isTold, starts } = await voiceOf(player)
  const saidByBrowser = () => page.evaluate(() => browserSpeech.said.map(({ text }) => text).join(' '))
  const lastReply = () => spokenSentencesOf(transcriptOf(site).at(-1).content).join(' ')
  async function hearsOut() {
    await expect.poll(saidByBrowser).toContain(lastReply())
    await is('listening')
    await mic.passes(1)
  }
  await player.arrives(site.url, PRACTICE)
  await starts()

  Object.assign(endpoint, { say: 'fail', words: 'What is a hasp for?' })
  await tau.replyTo(() => mic.say(VOICE_LIKE))
  await isTold('browser-speaks')
  await hearsOut()

  endpoint.hear = 'fail'
  await expect(await tau.replyTo(() => mic.say(VOICE_LIKE))).toContainText('I missed that')
  await isTold('browser-hears')
  await hearsOut()
  await page.evaluate(() => Object.assign(browserSpeech, { words: 'what is a tag for' }))
  await tau.replyTo(() => mic.say(VOICE_LIKE))
  await expect(page.getByRole('article', { name: 'You' }).last()).toHaveText('what is a tag for')
  await hearsOut()

  await page.evaluate(() => {
    speechSynthesis.getVoices = () => []
    browserSpeech.engines.at(-1).onerror({ error: 'network' })
  })
  await isTold('no-voice')
  expect(await mic.liveTracks()).toBe(0)
  await expect(await tau.says('what do I do now')).toHaveAttribute('data-directness', 'orient')
  await player.doesSteps(1, 2)
  await expect(player.step).toHaveText(/^Step 3/)
})

test('with the network cut, the device’s own Tau answers in the browser’s voice, until the server is back', async ({
  player,
  site,
  page,
}) => {
  await page.addInitScript(installBrowserSpeech)
  const wire = await new Wire().plugInto(site)
  const { mic, tau, isTold, starts, soundAfter } = await voiceOf(player)
  const weights = page.waitForResponse(/built-in.*\.bin/)
  await player.arrives(wire.url, PRACTICE)
  await starts()
  await (await weights).finished()
  wire.cut()
  await isTold('cannot-hear')
  await tau.presses(tau.button('Hint'))
  await expect.poll(() => page.evaluate(() => browserSpeech.said.length)).toBeGreaterThan(1)

  wire.mend()
  await player.saved()
  await expect(tau.voice.notice).toBeHidden()
  const back = await mic.now()
  await tau.presses(tau.button('Hint'))
  await soundAfter(back)
  expect(transcriptOf(site).map(({ agentMode }) => agentMode)).toEqual([LIVE, LIVE, LIVE])
  wire.unplug()
})

for (const [lack, script, argument] of [
  ['no speech of its own', deleteBrowserSpeech],
  ['no voices', installBrowserSpeech, { voices: [] }],
]) {
  test(`a browser with ${lack} talks through the server, and reads when that fails`, async ({
    player,
    site,
    page,
    endpoint,
  }) => {
    await page.addInitScript(script, argument)
    const { mic, tau, isTold, starts } = await voiceOf(player)
    await player.arrives(site.url, PRACTICE)
    await starts()
    await expect(tau.voice.notice).toBeHidden()
    Object.assign(endpoint, { say: 'fail', words: 'What is a hasp for?' })
    await expect(await tau.replyTo(() => mic.say(VOICE_LIKE))).toContainText(/hasp/i)
    await isTold('cannot-speak')
    endpoint.hear = 'fail'
    await mic.say(VOICE_LIKE)
    await isTold('no-voice')
    await tau.presses(tau.button('Hint'))
  })
}

test('a microphone that is refused, absent or unplugged gets a plain notice, and Tau still speaks', async ({
  player,
  site,
}) => {
  const { mic, tau, is, isTold, soundAfter } = await voiceOf(player, 'unanswered')
  await player.arrives(site.url, PRACTICE)
  await tau.voice.start.click()
  await is('permission')
  await mic.becomes('refused')
  await isTold('microphone-refused')
  await tau.says('thanks')
  await soundAfter(0)
  await mic.becomes('absent')
  await tau.voice.unmute.click()
  await isTold('microphone-absent')
  await player.readsPlacard()
  await mic.becomes('scripted')
  await expect(await tau.presses(tau.voice.unmute)).toContainText('this is Tau')
  await expect(tau.voice.notice).toBeHidden()
  await mic.unplug()
  await isTold('microphone-lost')
})

test('plain HTTP says why there is no microphone, and a site with no speech says so', async ({ page, site, serve }) => {
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  await page.addInitScript(deleteBrowserSpeech)
  const player = new PanelPlayer(page)
  const { mic, tau, isTold, soundAfter } = await voiceOf(player)
  await player.arrives(`http://${NAME}:${site.port}`, PRACTICE)
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  await tau.voice.start.click()
  await isTold('insecure')
  await tau.says('thanks')
  await soundAfter(0)
  await player.doesSteps(1, 1)

  await player.arrives((await serve({})).url, PRACTICE)
  await tau.voice.start.click()
  await isTold('no-voice')
  await tau.presses(tau.button('Hint'))
  expect([await mic.calls(), errors]).toEqual([0, []])
})
