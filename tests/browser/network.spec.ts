import { X509Certificate } from 'node:crypto'
import { expectAccessible } from '../support/axe.ts'
import { test } from '../support/device-browser.ts'
import { Headset } from '../support/headset.ts'
import { authorityOf, LAN, locally, NAME, request, startProxy } from '../support/network.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'

const row = (page, name) => page.getByRole('region', { name })
const checked = (page) => expect(page.getByRole('status')).toHaveText(/see to|is ready/)
const picture = (page, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true })
const fitsWidth = async (page) =>
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width)

test('over plain HTTP a whole run is passed and saved, and the page explains what is missing', async ({
  serve,
  device,
}) => {
  const site = await serve()
  const { page, player } = await device()
  const url = `http://${NAME}:${site.port}`
  await player.arrives(url)
  expect(await page.evaluate(() => [isSecureContext, typeof crypto.subtle])).toEqual([false, 'undefined'])
  await player.presses('Hint')
  await expect(player.replies.last()).toBeVisible()
  await player.passes()
  await expect.poll(() => site.sql('select verdict from runs')).toEqual([{ verdict: 'passed' }])

  await page.goto(url)
  await expect(page.getByRole('note')).toContainText('plain HTTP, so the browser allows no VR and no offline use')
  await picture(page, 'plain-start')
  await page.getByRole('link', { name: 'See what is missing' }).click()
  await checked(page)
  await expect(row(page, 'Secure context')).toContainText(/Fails.*plain HTTP.*To mend:.*--lan/)
  for (const name of ['Offline use', 'VR', 'Microphone']) await expect(row(page, name)).toContainText('plain HTTP')
  await expect(row(page, '3D picture')).toContainText(/Fails.*Parts panel/)
  await expect(row(page, 'Socket')).toContainText('WebSockets get through')
  await page.setViewportSize({ width: 320, height: 640 })
  await fitsWidth(page)
  await expectAccessible(page, 'the check over plain HTTP')
  await picture(page, 'plain-phone')
})

test('past a certificate warning the app runs, claims no offline use, and says how to trust it', async ({
  serve,
  device,
}) => {
  const site = await serve(...LAN)
  const { page, player } = await device({ whole: true })
  await page.goto(`http://${NAME}:${site.port}/?picture=off`)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Trust this server')
  await expect(page.getByRole('main')).toContainText(new X509Certificate(authorityOf(site)).fingerprint256)
  await expectAccessible(page, 'the page about trust')
  await picture(page, 'trust')

  await page.getByRole('link', { name: 'Go on to Lockstep' }).click()
  await expect(page.locator('body')).toContainText('ERR_CERT_AUTHORITY_INVALID')
  await page.locator('#details-button').click()
  await page.locator('#proceed-link').click()
  await expect(page.getByRole('main')).toContainText('the browser will not keep Lockstep for offline use')
  await expect(page.getByRole('main')).not.toContainText('Ready to work offline')
  await picture(page, 'untrusted-start')
  await player.presses('Practise as guest')
  await player.doesSteps(1, 2)
  await player.saved()
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([])

  await page.goto(`${site.url}/check`)
  await expect(row(page, 'Offline use')).toContainText(/Fails.*refused the service worker/)
  await expect(row(page, 'Secure context')).toContainText(/Limited.*not to trust the certificate/)
  await expect(row(page, 'Secure context').getByRole('link')).toHaveAttribute('href', '/trust')
  await checked(page)
  await picture(page, 'untrusted')
})

test('a device that trusts the authority passes the check, is ready for offline use, and follows a card', async ({
  serve,
  device,
}) => {
  const site = await serve(...LAN)
  const args = ['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream']
  const { page, context, player } = await device({ trusts: site, webgl: true, args })
  const loaded = []
  page.on('response', (response) => response.url().endsWith('.js') && loaded.push(response))
  await page.addInitScript(() => {
    const real = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices)
    if (real) navigator.mediaDevices.getUserMedia = async (wanted) => (window.stream = await real(wanted))
  })
  await page.goto(`${site.url}/check`)
  await checked(page)
  for (const name of ['Secure context', 'Server address', 'Socket', 'Offline use', 'Storage', 'Clock'])
    await expect(row(page, name)).toContainText('Works')
  await expect(row(page, '3D picture')).toContainText('WebGL 2 draws')
  await expect(row(page, 'VR')).toContainText('finds no headset')
  const code = (await Promise.all(loaded.map((response) => response.text()))).join('')
  expect([/Secure context/.test(code), /WebGLRenderer|run:append/.test(code)]).toEqual([true, false])

  expect(await page.evaluate(() => window.stream)).toBeUndefined()
  await player.presses('Test the microphone')
  await expect(row(page, 'Microphone')).toContainText('Sound came in')
  expect(await page.evaluate(() => window.stream.active)).toBe(false)
  await player.presses('Ask to keep it for good')
  await expect(row(page, 'Storage')).toContainText(/has agreed|would not promise/)
  await expectAccessible(page, 'the check')
  await picture(page, 'trusted')

  await page.goto(`${site.url}/?picture=off`)
  await expect(page.getByRole('main')).toContainText('Ready to work offline')

  const school = await School.open(locally(site))
  const { id } = await school.startsClass(['First Trainee'])
  await school.admin.lends(context)
  await page.goto(`${locally(site).url}/console.html#/classes/${id}/cards`)
  await expect(page.getByRole('textbox')).toHaveValue(site.url)
  await expect(page.getByRole('article', { name: 'First Trainee' })).toContainText(`${NAME}:${site.port}`)
  const [{ token }] = await school.admin.get(`/api/classes/${id}/cards`)
  // As someone would type it, with no https://.
  await page.goto(`http://${NAME}:${site.port}/?picture=off#card=${token}`)
  await expect(page.getByRole('main')).toContainText('First Trainee')
  expect(new URL(page.url()).origin).toBe(site.url)

  await site.kill()
  await page.goto(`${site.url}/check`)
  await expect(row(page, 'Server address')).toContainText('does not answer')
  await expect(row(page, 'Socket')).toContainText('Fails')
  await expect(row(page, 'Offline use')).toContainText('The app is stored on this device')
})

test('the check finds a headset, a proxy that is not set up, a wrong clock and blocked storage', async ({
  serve,
  device,
}) => {
  const proxy = await startProxy({ websockets: false })
  const site = await serve()
  proxy.target = site.port
  const { page } = await device({ serviceWorkers: 'block' })
  await Headset.on(page)
  await page.clock.setSystemTime(Date.now() - 3 * 24 * 3600_000)
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked by policy', 'SecurityError')
    }
  })
  await page.goto(`${proxy.url}/check`)
  await expect(row(page, 'Server address')).toContainText(`--url ${proxy.url}`)
  await expect(row(page, 'Socket')).toContainText(/Limited.*WebSockets are blocked/)
  await expect(row(page, 'Clock')).toContainText('3 days behind the server')
  await expect(row(page, 'Storage')).toContainText(/Fails.*Nothing can be saved/)
  await page.getByRole('button', { name: 'Try entering VR' }).click()
  await expect(row(page, 'VR')).toContainText('A VR session started and ended')
  await picture(page, 'proxy')

  await site.kill()
  await serve('--url', proxy.url, '--proxy')
  await page.reload()
  await expect(row(page, 'Server address')).toContainText(/Works.*through its proxy/)
  proxy.close()
})

const MUTE_BROWSERS = {
  'no speech at all': () => {
    for (const name of Object.getOwnPropertyNames(window)) if (/speech/i.test(name)) delete window[name]
  },
  'no voices': () => {
    speechSynthesis.getVoices = () => []
  },
}
for (const [lack, deprive] of Object.entries(MUTE_BROWSERS))
  test(`with ${lack}, and audio suspended mid-run, captions and Tau’s text carry the lesson`, async ({
    serve,
    device,
  }) => {
    const site = await serve()
    const { page, player } = await device({ serviceWorkers: 'block' })
    await page.addInitScript(deprive)
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super()
          window.audio = this
        }
      }
    })
    await player.arrives(site.url)
    await player.doesSteps(1, 2)
    // As after a headset's standby: it stops, and will not start again.
    await page.evaluate(() => {
      window.audio.resume = () => Promise.reject(new DOMException('No output', 'InvalidStateError'))
      return window.audio.suspend()
    })
    await player.missesWithHasp()
    await player.presses('Hint')
    await expect(player.replies.last()).toContainText(/hasp|hole|handle/i)
    await player.doesSteps(3, 4)
    await player.opensBleed()
    await expect(player.notices).toContainText(/\[.*hiss.*\]/i)
    await expect(player.card).toContainText('No sound.')
    await player.presses('Confirm no air left')
    await player.doesSteps(6, 6)
    expect(await page.evaluate(() => window.audio.state)).toBe('suspended')
    await player.saved()

    await page.goto(`${site.url}/check`)
    await expect(row(page, 'Browser speech')).toContainText(
      lack === 'no voices' ? 'No English voice' : 'cannot speak. The browser has no speech recognition',
    )
  })

test('what names a build is never served stale, and what is named by its content is kept', async ({ serve }) => {
  const site = await serve()
  const lifetime = async (path) => {
    const { status, headers } = await request(site.url + path, { headers: { 'accept-encoding': 'br, gzip' } })
    return [status, headers['cache-control']]
  }
  for (const path of ['/', '/console.html', '/check', '/sw.js', '/build.json', '/manifest.webmanifest'])
    expect(await lifetime(path), path).toEqual([200, 'no-cache'])
  const [script] = /\/assets\/[\w.-]+\.js/.exec((await request(site.url)).text)
  expect(await lifetime(script)).toEqual([200, 'public, max-age=31536000, immutable'])
  expect(await lifetime('/assets/from-the-next-build.js')).toEqual([404, undefined])
})
