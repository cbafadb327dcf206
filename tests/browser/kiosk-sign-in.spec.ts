import { rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { wholeBrowser } from '../../scripts/browser.ts'
import { expectAccessible } from '../support/axe.ts'
import { attractOf, opensKiosk, tapsPin } from '../support/kiosk.ts'
import { isHome, practises, TOUCH_SCREEN, test } from '../support/kiosk-fixtures.ts'
import { expect } from '../support/player.ts'
import { tauOf } from './tau-panel.ts'

/** What Chromium's fake camera shows. */
const FILM = join(tmpdir(), `lockstep-camera-${process.pid}.mjpeg`)
const CAMERA = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${FILM}`]

test.use({ launchOptions: wholeBrowser('--disable-3d-apis', ...CAMERA), ...TOUCH_SCREEN })
test.afterAll(() => rmSync(FILM, { force: true }))

test('a trainee signs in by PIN, by a card at the camera, or by a scanner', async ({
  player,
  school,
  site,
  page,
  context,
  browser,
}) => {
  const group = await school.startsClass()
  await school.startsClass([], 'Night shift')
  const [first, second] = group.trainees
  const alert = page.getByRole('alert')
  const liveCameras = () => page.evaluate(() => window.cameras.map(({ active }) => active))
  await page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
    window.cameras = []
    navigator.mediaDevices.getUserMedia = async (wanted) => window.cameras[window.cameras.push(await open(wanted)) - 1]
  })
  const desk = await browser.newPage({ viewport: { width: 1280, height: 720 } })
  await school.admin.lends(desk.context())
  await desk.goto(`${site.url}/console.html#/classes/${group.id}/cards`)
  const card = desk.getByRole('article', { name: 'Second Trainee' })
  await card.waitFor()
  await desk.screenshot({ path: FILM, type: 'jpeg', clip: { x: 0, y: 0, width: 640, height: 40 } })
  await opensKiosk(page, school)

  await test.step('by PIN, with each slip named', async () => {
    await page.touchscreen.tap(1200, 100)
    await tapsPin(page, '01000000')
    await player.presses('Sign in')
    await expect(alert).toHaveText('Choose your class first.')
    await page.getByRole('radio', { name: group.name }).tap()
    await player.presses('Sign in')
    await expect(alert).toContainText('PIN')
    await expect(page.getByLabel('PIN', { exact: true })).toHaveValue('')
    await tapsPin(page, `${first.card.pin}7`)
    await player.button('Backspace').tap()
    await player.presses('Sign in')
    await isHome(page, 'First Trainee')
  })

  await test.step('by a scanner, which types into Ask Tau and sends Tau nothing', async () => {
    await practises(player)
    await tauOf(player).box.tap()
    await page.keyboard.type(`https://an-older-address.example/#card=${second.card.token}\n`)
    await isHome(page, 'Second Trainee')
    expect(JSON.stringify(site.sql('select * from agent_transcripts'))).not.toContain('#card')
    await player.presses('Next trainee')
    await expect(attractOf(page)).toBeVisible()
    await page.keyboard.type(`${site.url}/#card=${first.card.token.slice(0, -4)}AAAA`)
    await expect(alert).toContainText('That card is not valid')
  })

  await test.step('by the camera, which is on only while it is wanted', async () => {
    await context.grantPermissions([])
    await player.presses('Scan your card instead')
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('not allowed to use the camera')
    await player.presses('Use my PIN instead')
    await context.grantPermissions(['camera'])
    expect(await liveCameras()).toEqual([])
    await player.presses('Scan your card instead')
    await expect.poll(liveCameras).toEqual([true])
    await expectAccessible(page, 'camera')
    await player.presses('Use my PIN instead')
    await expect.poll(liveCameras).toEqual([false])

    await card.evaluate((held) => {
      held.style.cssText =
        'position: fixed; inset: 150px auto auto 120px; z-index: 9; rotate: 12deg; scale: 1.6; filter: blur(0.4px)'
    })
    await desk.screenshot({ path: FILM, type: 'jpeg', clip: { x: 0, y: 0, width: 640, height: 480 } })
    await player.presses('Scan your card instead')
    await isHome(page, 'Second Trainee')
  })
  await desk.close()
})
