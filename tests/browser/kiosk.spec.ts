import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expectAccessible } from '../support/axe.ts'
import { attractOf, awkwardTargets, keysOf, LANDSCAPE, opensKiosk, PORTRAIT, signsIn } from '../support/kiosk.ts'
import { isHome, practises, TOUCH_SCREEN, test } from '../support/kiosk-fixtures.ts'
import { toursKiosk } from '../support/kiosk-tour.ts'
import { NO_WEBGL, PanelPlayer } from '../support/panel-player.ts'
import { expect, TouchPlayer } from '../support/player.ts'
import { PASSWORD } from '../support/school.ts'
import { tauOf } from './tau-panel.ts'

test.use({ ...NO_WEBGL, ...TOUCH_SCREEN })

const warningOf = (page) => page.getByRole('alertdialog', { name: 'Are you still there?' })
const waitsIn = (site) => site.actions().filter(({ type }) => type === 'wait').length

async function walksAway(page, time = '10:00') {
  await page.clock.fastForward(time)
  await expect(attractOf(page)).toBeVisible()
}

test('every screen of a kiosk fits a finger both ways up, and has no door that strands it', { tag: '@long' }, async ({
  player,
  school,
  page,
}) => {
  const seen = []
  player.onMoment = async (name) => {
    seen.push(name)
    for (const size of [PORTRAIT, { width: 1280, height: 800 }, LANDSCAPE]) {
      await page.setViewportSize(size)
      expect.soft(await awkwardTargets(page), `${name} at ${size.width}`).toEqual([])
    }
    const doors = page.locator('a:is([target], [download], [href^="/c"]):visible')
    expect.soft(await doors.or(page.getByRole('button', { name: /^(Save|Copy)/ })).allTextContents(), name).toEqual([])
    if (['attract', 'guest', 'class-code', 'ask-tau', 'tag', 'replay'].includes(name))
      await expectAccessible(page, name)
  }
  await toursKiosk(player, school)
  expect(seen).toEqual(expect.arrayContaining(['attract', 'sign-in', 'tag', 'debrief', 'replay']))
})

test('the on-screen keyboard writes a tag and asks Tau, covers neither, and gives way to a real one', async ({
  player,
  school,
  site,
  page,
}) => {
  const [keys, tau] = [keysOf(page), tauOf(player)]
  const field = (name) => page.getByRole('textbox', { name, exact: true })
  async function isAboveKeys(locator) {
    await expect(locator).toBeInViewport({ ratio: 0.99 })
    const [{ y, height }, board] = [await locator.boundingBox(), await keys.board.boundingBox()]
    expect(y + height).toBeLessThanOrEqual(board.y)
  }
  await opensKiosk(page, school)
  await player.does('Practise as guest', 'Start AC-100: Clear the jam')

  await player.button('Tag').tap()
  await keys.taps('Z', 'o', 'Accents', 'ë', ' ', 'Accents', 'Ł', 'x', 'Backspace', 'u')
  await expect(field('Name')).toHaveValue('Zoë Łu')
  await field('Name').evaluate((input) => input.setSelectionRange(3, 3))
  await keys.taps('-', 'Shift', 'a', 'Next', 'Next', 'J', 'Symbols', '#', '4')
  await isAboveKeys(field('Job'))
  await keys.taps('Done')
  await expect(keys.board).toBeHidden()
  await expect
    .poll(() => site.actions().find(({ type }) => type === 'write'))
    .toMatchObject({ name: 'Zoë-a Łu', job: 'J#4' })

  await tau.box.tap()
  await keys.taps(...'Hasp?')
  const reply = await tau.replyTo(() => keys.taps('Send'))
  await expect(page.getByRole('log')).toContainText('Hasp?')
  await isAboveKeys(reply.locator('p').first())
  await isAboveKeys(tau.box)

  await page.keyboard.type('ok')
  await expect(keys.board).toBeHidden()
  await tau.box.tap({ position: { x: 100, y: 20 } })
  await keys.taps('?')
  await expect(tau.box).toHaveValue('ok?')
})

test('a trainee who walks away is warned, leaves nothing on show, and carries on later', async ({
  player,
  school,
  site,
  page,
}) => {
  const [tau, warning] = [tauOf(player), warningOf(page)]
  const group = await school.startsClass()
  const [first, second] = group.trainees
  const zoom = () => page.evaluate(() => visualViewport.scale).catch(() => null)
  const traces = /First Trainee|private|Carry on/
  await opensKiosk(page, school)
  await signsIn(page, first.card.pin)
  await practises(player)
  const run = page.url()
  await player.presses('Wait 1 min')
  await tau.says('a private question')
  await tau.chooses('Plain language')
  await tau.box.fill('a private draft')
  await player.does('Menu', 'Turn sound off')
  await school.admin.post(`/api/classes/${group.id}/messages`, { text: 'A private word', personId: first.id })
  await expect(page.getByText('A private word')).toBeVisible()

  await test.step('the warning counts down, and any key or its button buys the whole time again', async () => {
    await page.mouse.move(5, 5)
    await page.clock.fastForward('04:30')
    await expect(warning).toContainText(/clears in (30|2\d) seconds/)
    await page.keyboard.press('x')
    await expect(warning).toBeHidden()
    await page.clock.fastForward('04:30')
    await expect(warning).toBeVisible()
    await expectAccessible(page, 'idle warning')
    await player.button('I’m still here').tap()
    await page.clock.fastForward('04:00')
    await player.presses('Close')
  })

  await test.step('neither Back, a reload nor the next person finds anything', async () => {
    await walksAway(page)
    expect(waitsIn(site)).toBe(1)
    for (const move of [() => page.goBack(), () => page.reload(), () => page.goto(run)]) {
      await move()
      await expect(attractOf(page)).toBeVisible()
      await expect(page.locator('body')).not.toContainText(traces)
    }
    await page.goto(run.replace(/\/(\?.*)?#\/run/, '/replay.html#'))
    await signsIn(page, second.card.pin)
    await player.presses('Free practice')
    await expect(page.locator('body')).not.toContainText(traces)
    await practises(player)
    await expect(tau.box).toHaveValue('')
    await expect(page.locator('body')).not.toContainText(traces)
    await player.presses('Tau’s settings')
    await expect(page.getByLabel('Plain language')).not.toBeChecked()
    await player.presses('Menu')
    await expect(player.button('Turn sound off')).toBeVisible()
    await player.presses('Next trainee')
  })

  await test.step('their run and their conversation are there when they come back', async () => {
    await signsIn(page, first.card.pin)
    await player.presses('Your runs')
    await page.getByRole('link', { name: /^Carry on/ }).tap()
    await expect(page.getByRole('log')).toContainText('a private question')
    expect(new URL(page.url()).hash).toBe(new URL(run).hash)
    await page.locator('.room').getByRole('button').tap()
    await player.does('Menu', 'Next trainee')
  })

  await test.step('the next guest gets neither the last one’s run nor their pinch zoom', async () => {
    await player.does('Practise as guest', 'Start AC-100: Clear the jam', 'Wait 1 min', 'Menu')
    await page.getByRole('link', { name: /^Leave/ }).tap()
    await expect(page.getByRole('link', { name: /^Carry on/ })).toBeVisible()
    const finger = new TouchPlayer(page)
    const apart = (gap) => [250 - gap, 250 + gap].map((x) => ({ x, y: 100 }))
    await finger.touch('touchStart', ...apart(50))
    for (const gap of [70, 90, 120, 150]) await finger.touch('touchMove', ...apart(gap))
    await finger.up()
    await expect.poll(zoom).toBeGreaterThan(1.5)
    await walksAway(page)
    await expect.poll(zoom).toBe(1)
    await player.presses('Practise as guest')
    await expect(page.getByText('No account')).toBeVisible()
    await expect(page.locator('body')).not.toContainText(traces)
    expect(waitsIn(site)).toBe(2)
  })
})

test('watching a bleed-down, a video or Show me, or sitting out a pause, is not idling', async ({
  player,
  school,
  page,
}) => {
  const [tau, warning] = [tauOf(player), warningOf(page)]
  const group = await school.startsClass(['First Trainee'])
  const pauses = (paused) => school.admin.put(`/api/classes/${group.id}/pause`, { paused })
  // Each jump is longer than the kiosk would wait, and a reset would take the thing watched off the screen.
  async function watches(thing) {
    await expect(thing).toBeVisible()
    await page.clock.fastForward('06:00')
    await expect(warning).toBeHidden()
    await expect(page.locator('.who')).toBeVisible()
  }
  await opensKiosk(page, school)
  await signsIn(page, group.trainees[0].card.pin)
  await practises(player, 'Learn')
  await tau.chooses('Media', 'On request')
  await tau.presses(tau.button('Hint'))
  await tau.panel
    .getByRole('button', { name: /^Watch/ })
    .first()
    .tap()
  await expect(page.locator('video')).toHaveAttribute('controlslist', /nodownload/)
  await expect(page.locator('video')).toHaveJSProperty('paused', false)
  await page.locator('video').evaluate((video) => Object.assign(video, { loop: true }))
  await watches(page.locator('video'))
  await player.presses('Close')

  await tau.presses(tau.switchTo('Show me'))
  await tau.offer('Proceed').tap()
  await watches(page.getByRole('region', { name: /^Demonstration/ }))
  await page.keyboard.press('Escape')

  await player.doesSteps(1, 4)
  await player.goesTo('BV-1')
  // Time stands still, so that the needle cannot come to rest first on a slow machine.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 20_000))
  await player.opensBleed()
  await watches(player.card)
  await page.clock.resume()

  await pauses(true)
  await watches(page.getByRole('dialog', { name: /paused/i }))
  await walksAway(page, '01:00:00')
})

test('the attract screen moves for a moment in each half minute, and not at all with reduced motion', async ({
  player: { page },
  school,
}) => {
  const moving = () => page.evaluate(() => document.getAnimations().length)
  await opensKiosk(page, school)
  expect(await moving()).toBe(0)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await page.reload()
  await expect(attractOf(page)).toBeVisible()
  const card = page.locator('.attract-card')
  const before = await card.boundingBox()
  await page.clock.fastForward('00:30')
  await expect.poll(() => card.boundingBox()).not.toEqual(before)
  await expect.poll(moving).toBe(0)
})

test('staff who leave a kiosk in the console are signed out', async ({ player, school, site, page }) => {
  await opensKiosk(page, school)
  await page.goto(`${site.url}/console.html`)
  await page.getByLabel('Password').fill(PASSWORD)
  await page.getByRole('textbox').first().fill('admin@northfieldworks.exampl')
  await page
    .getByRole('textbox')
    .first()
    .tap({ position: { x: 280, y: 20 } })
  await keysOf(page).taps('e', 'Next', 'Done')
  await expect(page.getByText('Site Admin')).toBeVisible()
  await expect(player.button('Finish')).toBeVisible()
  await walksAway(page)
  await page.goto(`${site.url}/console.html`)
  await expect(page.getByLabel('Password')).toBeVisible()
})

test('a page that falls over reloads into the same run, and gives up if that never helps', async ({
  player,
  school,
  site,
  page,
}) => {
  const { trainees } = await school.startsClass(['First Trainee'])
  async function reloadsAfter(act) {
    await Promise.all([page.waitForEvent('load'), act()])
    await player.still()
    expect(page.url()).toBe(run)
  }
  async function fallsOver() {
    await page.evaluate(() => {
      HTMLDialogElement.prototype.showModal = () => {
        throw new Error('Broken on purpose')
      }
    })
    await player.presses('Menu')
  }
  await opensKiosk(page, school)
  await signsIn(page, trainees[0].card.pin)
  await practises(player)
  const run = page.url()
  // The run cannot be shown without this download, which fails for as long as the first page lasts.
  let pages = 0
  page.on('request', (request) => request.isNavigationRequest() && pages++)
  await page.route('**/assets/parts-panel-*.js', (route) => (pages === 1 ? route.abort() : route.continue()))
  await page.reload({ waitUntil: 'commit' })
  await expect.poll(() => pages).toBe(2)
  await player.presses('Wait 1 min')
  await reloadsAfter(fallsOver)
  await player.presses('Wait 1 min')
  await reloadsAfter(fallsOver)
  await fallsOver()
  await expect(page.getByRole('heading', { name: 'This screen keeps failing' })).toBeVisible()
  await expectAccessible(page, 'fallen')
  await reloadsAfter(() => player.presses('Try again'))
  await player.saved()
  expect([site.sql('select 1 from runs').length, waitsIn(site)]).toEqual([1, 2])
})

test('after a crash the same trainee has the same run, unless the idle time has passed', async ({
  playwright,
  school,
  site,
}) => {
  const profile = mkdtempSync(join(tmpdir(), 'lockstep-profile-'))
  const launches = () => playwright.chromium.launchPersistentContext(profile, NO_WEBGL.launchOptions)
  const { trainees } = await school.startsClass(['First Trainee'])
  let browser = await launches()
  async function opensStartAddress() {
    const player = new PanelPlayer(await browser.newPage())
    await player.page.goto(site.url)
    return player
  }
  async function carriesOn() {
    const player = await opensStartAddress()
    await expect(player.page.locator('.who')).toContainText('First Trainee')
    await player.presses('Wait 1 min')
    await player.saved()
    return player
  }
  try {
    const player = new PanelPlayer(await browser.newPage())
    await opensKiosk(player.page, school)
    await signsIn(player.page, trainees[0].card.pin)
    await practises(player)
    await player.presses('Wait 1 min')
    await player.saved()
    const devtools = await browser.newCDPSession(player.page)
    await Promise.all([player.page.waitForEvent('crash'), void devtools.send('Page.crash').catch(() => {})])
    await carriesOn()

    await browser.close()
    browser = await launches()
    const { page: last } = await carriesOn()

    // A browser that dies has not always written down which run was on screen, or the cookie.
    await last.goto(`${site.url}/healthz`)
    await last.evaluate(() => localStorage.setItem('lockstep.v1.kioskVisit', `{"touchedAt":${Date.now() - 120_000}}`))
    await (await carriesOn()).page.close()
    expect([site.sql('select 1 from runs').length, waitsIn(site)]).toEqual([1, 4])

    await browser.clearCookies({ name: /session/ })
    const { page: signedOut } = await opensStartAddress()
    await expect(signedOut.getByText('Sign in again to carry on')).toBeVisible()
    await signedOut.getByLabel('PIN', { exact: true }).fill(trainees[0].card.pin)
    await signedOut.keyboard.press('Enter')
    await isHome(signedOut, 'First Trainee')

    await browser.close()
    browser = await launches()
    await browser.clock.install({ time: Date.now() + 6 * 60_000 })
    const { page } = await opensStartAddress()
    await expect(attractOf(page)).toBeVisible()
    expect((await (await page.request.get(`${site.url}/api/me`)).json()).me).toBeNull()
  } finally {
    await browser.close()
    rmSync(profile, { recursive: true, force: true })
  }
})
