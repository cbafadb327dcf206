import { toWav } from '../../apps/server/src/voice/endpoint/wav.ts'
import { RECOGNISER } from '../../apps/server/src/voice/hearing/model.ts'
import { VOICE } from '../../apps/server/src/voice/speaking/model.ts'
import { expectAccessible } from '../support/axe.ts'
import { FakeMicrophone } from '../support/fake-microphone.ts'
import { test as base } from '../support/fixtures.ts'
import { Headset } from '../support/headset.ts'
import { HeadsetPlayer } from '../support/headset-player.ts'
import { attractOf, awkwardTargets, LANDSCAPE, opensKiosk, PORTRAIT, signsIn } from '../support/kiosk.ts'
import { startMockSpeech, toneFor, VOICE_LIKE } from '../support/mock-speech.ts'
import { PanelPlayer } from '../support/panel-player.ts'
import { expect, PHONE } from '../support/player.ts'
import { School } from '../support/school.ts'
import { expectUsable } from '../support/screens.ts'
import { Site } from '../support/site.ts'
import { SPEAKER_MODELS, spoken } from '../support/speakers.ts'
import { realModels } from '../support/speech-models.ts'
import { press, sees, text } from '../support/vr-panels.ts'
import { tauOf } from './tau-panel.ts'

const QUESTION = 'Why do I need a hasp?'
/** Tau goes on for long enough to be looked at on any machine. */
const drawl = (response, { input }) => response.end(toWav(toneFor(input.repeat(6) + ' '.repeat(100), 8000)))

async function withSite(env, use) {
  const site = await new Site(env).start()
  await use(site)
  await site.remove()
}

// What is on screen does not depend on the models, so only the headset's test runs them.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  speech: async ({}, use) => {
    const speech = await startMockSpeech({ words: QUESTION, say: drawl })
    await use(speech)
    speech.close()
  },
  site: ({ speech }, use) => withSite(speech.env, use),
})

async function inWords(page, site, device?) {
  const microphone = await FakeMicrophone.on(page, device)
  const player = new PanelPlayer(page)
  await player.arrives(site.url, { kind: 'Practice' })
  const tau = tauOf(player)
  return { microphone, player, tau, voice: tau.voice }
}

async function reads({ label, advice }, name, words) {
  await expect(label).toHaveText(name)
  await expect(advice).toContainText(words)
}

async function hushes(voice) {
  await voice.is('speaking')
  await voice.stop.click()
  await voice.is('listening')
}

/** How many different looks the orb has in so many frames. */
const looksOf = ({ orb }, frames = 20) =>
  orb.evaluate(async (orb, frames) => {
    const looks = new Set()
    for (let i = 0; i < frames; i++) looks.add(await new Promise(requestAnimationFrame).then(() => orb.innerHTML))
    return looks.size
  }, frames)

test('each of the five states is written under the orb, and both sides are captioned', async ({
  player: _,
  page,
  site,
  speech,
}) => {
  const { microphone, tau, voice } = await inWords(page, site, 'unanswered')
  const log = tau.panel.getByRole('log')
  await voice.start.click()
  await reads(voice, 'Waiting', 'Allow the microphone')
  await expect(voice.micOn).toBeHidden()
  await expectAccessible(page, 'waiting for permission')

  await microphone.becomes('scripted')
  await reads(voice, 'Speaking', 'You can interrupt')
  await expect(log).toHaveAttribute('aria-live', 'off')
  await expectAccessible(page, 'speaking')
  expect(await looksOf(voice)).toBe(1)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect.poll(() => looksOf(voice)).toBeGreaterThan(10)

  await hushes(voice)
  await reads(voice, 'Listening', 'A pause ends your turn')
  await expect(voice.micOn).toBeVisible()
  // In silence it comes to rest.
  await expect.poll(() => looksOf(voice)).toBe(1)
  await expectAccessible(page, 'listening')
  const [orb, label] = [await voice.orb.boundingBox(), await voice.label.boundingBox()]
  expect(label.y).toBeGreaterThanOrEqual(orb.y + orb.height)

  await voice.pushToTalk.check()
  await reads(voice, 'Ready', 'while you hold the button')
  await expectUsable(page, 'push-to-talk')
  await tau.button('Fold Tau away').click()
  await page.keyboard.down('F2')
  await reads(voice, 'Listening', 'Let go to end your turn')
  await microphone.say(VOICE_LIKE)
  await page.keyboard.up('F2')
  await expect(voice.captions).toContainText(/You Why do I need a hasp\?\s*Tau .*hasp/)
  await expect(voice.micOn).toBeVisible()
  await hushes(voice)

  await voice.mute.click()
  await reads(voice, 'Muted', 'The microphone is off')
  await expect(voice.micOn).toBeHidden()
  expect(await microphone.liveTracks()).toBe(0)
  await expectUsable(page, 'muted, and folded away')
  await tau.button('Show Tau').click()
  await expect(log).toContainText(QUESTION)
  await expect(await tau.says('What is a tag for?')).toContainText('tag')

  speech.hear = 'hang'
  await voice.unmute.click()
  await hushes(voice)
  await page.keyboard.down('F2')
  await microphone.say(VOICE_LIKE)
  await page.keyboard.up('F2')
  await reads(voice, 'Thinking', 'An answer is coming')
  expect(await looksOf(voice)).toBeGreaterThan(10)
  await expectAccessible(page, 'thinking')
  await voice.end.click()
  await expect(voice.area).toBeHidden()
  await expect(log).not.toHaveAttribute('aria-live')
})

test('the talk button needs no holding, never sticks down, and says when words were not saved', async ({
  player: _,
  page,
  site,
}) => {
  const { microphone, player, tau, voice } = await inWords(page, site)
  // An arrow key that passes over Voice is no press of a button.
  await tau.button('Tau’s settings').click()
  await tau.panel.getByLabel('Text', { exact: true }).press('ArrowLeft')
  await voice.is('muted')
  expect(await microphone.calls()).toBe(0)
  await voice.pushToTalk.check()
  await tau.button('Done').click()
  await voice.unmute.click()
  await hushes(voice)

  // As a screen reader does it.
  const clicks = () => voice.hold.evaluate((button) => button.click())
  await clicks()
  await reads(voice, 'Listening', 'Press again')
  await microphone.say(VOICE_LIKE)
  await tau.replyTo(clicks)
  await hushes(voice)

  const holds = {
    mouse: () => voice.hold.hover().then(() => page.mouse.down()),
    key: () => page.keyboard.down('Space'),
  }
  const endings = [
    [holds.mouse, () => page.mouse.move(5, 5).then(() => page.mouse.up())],
    [holds.key, () => page.keyboard.up('Space')],
    [holds.key, () => tau.box.focus().then(() => page.keyboard.up('Space'))],
    [() => page.keyboard.down('F2'), () => page.evaluate(() => dispatchEvent(new Event('blur')))],
  ]
  for (const [hold, end] of endings) {
    await voice.hold.focus()
    await hold()
    await expect(voice.hold).toContainText('Let go to send')
    await microphone.passes(0.4)
    await end()
    await expect(voice.hold).toContainText('Hold to talk')
    await voice.is('listening')
  }
  await page.keyboard.up('F2')

  site.breakTranscripts()
  await tau.button('Fold Tau away').click()
  await clicks()
  await microphone.say(VOICE_LIKE)
  await clicks()
  await expect(tau.panel.getByRole('alert')).toContainText('could not be saved')
  await expect(voice.captions).toHaveText(`You ${QUESTION}`)
  site.mendTranscripts()
  await tau.button('Try again').click()
  await expect(player.replies).toHaveCount(3)

  // Tau does not say this reply aloud, so a screen reader must.
  await tau.says('I want to hurt myself')
  await expect(voice.area.locator('[aria-live="assertive"]')).toContainText('instructor')

  await microphone.unplug()
  await expect(voice.notice).toContainText(/Check its plug.*run carry on/)
  await expectAccessible(page, 'a notice')
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1 })

  test('one finger holds the talk button while another turns the valve', async ({ player, page, site }) => {
    const microphone = await FakeMicrophone.on(page)
    const { voice } = tauOf(player)
    await player.arrives(site.url, { kind: 'Practice' })
    await player.goesToByList('Ball valve V-1')
    await player.presses('Tau’s settings')
    await page.getByLabel('Voice', { exact: true }).tap()
    await voice.pushToTalk.tap()
    await player.presses('Done')
    await hushes(voice)
    await player.still()
    const [first, ...rest] = await player.leverPath('V-1', 0, 60)
    const { x, y } = await voice.hold.boundingBox()
    const thumb = { x: x + 40, y: y + 20 }
    await player.touch('touchStart', thumb)
    await player.touch('touchStart', thumb, first)
    for (const point of rest) await player.touch('touchMove', thumb, point)
    await microphone.say(VOICE_LIKE)
    await reads(voice, 'Listening', 'Let go')
    await player.up()
    await expect(page.getByRole('log')).toContainText(QUESTION)
    await expect.poll(() => site.actions().some(({ part, type }) => part === 'V-1' && type === 'turn')).toBe(true)
  })
})

test.describe('at a kiosk', () => {
  test.use({ hasTouch: true, viewport: { width: 1280, height: 800 } })

  test('push-to-talk is the default, only words keep the visit open, and staff see what was spoken', async ({
    page,
    site,
    browser,
  }) => {
    const school = await School.open(site)
    const group = await school.startsClass(['First Trainee'])
    const microphone = await FakeMicrophone.on(page)
    await page.clock.install()
    const player = new PanelPlayer(page)
    const tau = tauOf(player)
    const { voice } = tau
    await school.admin.patch('/api/admin/settings', { tier: 'PILOT' })
    await opensKiosk(page, school, { query: '?picture=off' })
    await signsIn(page, group.trainees[0].card.pin)
    await player.does('Free practice', 'Start AC-100: Clear the jam')
    await expect(tau.box).toBeVisible()
    await expect(voice.start).toBeHidden()
    await player.presses('Tau’s settings')
    await expect(tau.panel.getByRole('radiogroup', { name: 'Answers with' })).toHaveText(/TextMedia$/)

    await school.admin.patch('/api/admin/settings', { tier: 'OPERATIONAL' })
    await school.admin.post('/api/admin/readiness')
    const flags = { aiAgentGuidedMedia: true, aiAgentLiveConversational: true }
    await school.admin.patch('/api/admin/settings', { flags })
    await page.reload()
    await voice.start.tap()
    await expect(voice.pushToTalk).toBeChecked()
    await hushes(voice)
    for (const size of [PORTRAIT, LANDSCAPE]) {
      await page.setViewportSize(size)
      expect(await awkwardTargets(page)).toEqual([])
    }

    // From here on nothing is touched. The kiosk waits five minutes, and warns for the last half of one.
    await voice.handsFree.tap()
    const warning = page.getByRole('alertdialog', { name: 'Are you still there?' })
    await page.clock.fastForward('04:30')
    await expect(warning).toBeVisible()
    await microphone.say(VOICE_LIKE)
    await expect(warning).toBeHidden()
    await voice.is('speaking')
    await expect(tau.panel.getByRole('log')).toContainText(QUESTION)
    await page.clock.fastForward('02:00')
    await microphone.noise(toneFor('A hum in the room', 16_000).samples)
    await expect(warning).toBeHidden()
    await expect(voice.micOn).toBeVisible()
    await page.clock.fastForward('02:30')
    await expect(warning).toBeVisible()
    await page.clock.fastForward('01:00')
    await expect(attractOf(page)).toBeVisible()
    expect([await microphone.calls(), await microphone.liveTracks()]).toEqual([0, 0])

    const desk = await browser.newPage()
    await school.admin.lends(desk.context())
    await desk.goto(`${site.url}/replay.html?picture=off#/${site.sql('select run_id from runs')[0].run_id}`)
    await desk.getByRole('button', { name: /^Talk \d/ }).click()
    await expect(desk.getByRole('listitem').filter({ hasText: QUESTION })).toContainText('may be misheard')
    await desk.close()
    school.close()
  })
})

const withModels = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use, testInfo) =>
    withSite({ LOCKSTEP_MODELS: await realModels(testInfo, RECOGNISER, VOICE, SPEAKER_MODELS[0]) }, use),
})

withModels.describe('in a headset', () => {
  withModels.use({ deviceScaleFactor: 0.5 })

  withModels(
    'the hand that holds the hasp asks about it, and is answered in the room',
    { tag: '@speech' },
    async ({ player, page, site }) => {
      const question = await spoken(QUESTION)
      const microphone = await FakeMicrophone.on(page)
      const headset = await Headset.on(page)
      const trainee = new HeadsetPlayer(player, headset, 'clamp-station', 'clear-jam')
      await trainee.arrives(site.url, { kind: 'Practice' })
      await press(headset, 'Voice', { panel: 'tau' })
      await sees(headset, /Speaking.*hold A or X/, 'tau')
      await press(headset, 'Stop Tau')
      await sees(headset, /Ready.*Hold A or X/, 'tau')
      expect(await headset.shows('orb')).toBe(1)

      await trainee.takes('HASP')
      await sees(headset, 'In your hand: Hasp', 'card')
      const since = await microphone.now()
      await headset.closes({ button: 'a-button' })
      await sees(headset, /Mic on.*Listening/, 'voice')
      await microphone.say(question)
      await headset.opens({ button: 'a-button' })
      await sees(headset, /need a hasp.*Speaking/, 'tau')
      const reply = site.sql("select content from agent_transcripts where role = 'coach' order by line").at(-1).content
      await sees(headset, reply.slice(0, 30), 'tau')
      await sees(headset, 'In your hand: Hasp', 'card')
      await expect.poll(async () => (await microphone.played()).at(-1).from).toBeGreaterThan(since)

      // The orb moves, and the panel is not painted again for it.
      await page.emulateMedia({ reducedMotion: 'no-preference' })
      const watch = () =>
        page.evaluate(async () => {
          const [orb] = rig.shown(({ name }) => name === 'orb')
          const [sizes, paintings] = [new Set(), new Set()]
          for (let i = 0; i < 12; i++) {
            await rig.frames(1)
            sizes.add(orb.scale.x)
            paintings.add(orb.parent.material.uniforms.map.value.version)
          }
          return { moves: sizes.size > 6, paintings: paintings.size }
        })
      await expect.poll(watch).toEqual({ moves: true, paintings: 1 })

      // With Tau's panel out of the way, the lamp stays in sight.
      await press(headset, 'Placard', { panel: 'kit' })
      await sees(headset, 'Mic on', 'voice')
      expect(await text(headset, 'tau')).toBe('')
      await press(headset, 'Close')
      await press(headset, 'Text', { panel: 'tau' })
      await expect.poll(() => microphone.liveTracks()).toBe(0)
      expect(await headset.shows('orb')).toBe(0)
    },
  )
})
