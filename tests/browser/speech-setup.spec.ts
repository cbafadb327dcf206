import { expectAccessible } from '../support/axe.ts'
import { test } from '../support/device-browser.ts'
import { startMockSpeech } from '../support/mock-speech.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'
import { isolatedEnv } from '../support/site.ts'

const picture = (page, name) => page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true })

test('an admin sees what speech the server has, and is warned before letting browsers listen', async ({
  serve,
  device,
}) => {
  const site = await serve()
  const school = await School.open(site)
  const { page, context } = await device({ serviceWorkers: 'block', viewport: { width: 1200, height: 1150 } })
  await school.admin.lends(context)
  await page.goto(`${site.url}/console.html#/admin/settings`)
  const card = page.getByRole('region', { name: 'Speech' })
  const [allow, services] = [card.getByRole('checkbox'), card.getByRole('definition')]
  await expect(services).toHaveText([/^Nothing/, /^The browser’s own/])
  await expect(card).toContainText('lockstep models install')
  await expect(allow).not.toBeChecked()
  await expect(allow).toHaveAccessibleName(/Some browsers send the audio to their maker/)
  await expectAccessible(page, 'the settings, with no speech')
  await picture(page, 'none')

  await allow.check()
  await card.getByRole('button', { name: 'Save' }).click()
  await expect(card.getByRole('status')).toContainText('Saved')
  await expect(services).toHaveText([/^The browser’s own/, /^The browser’s own/])
  // Another card's save leaves it be.
  await school.admin.patch('/api/admin/settings', { pressureUnit: 'psi' })

  const mock = await startMockSpeech()
  try {
    await site.kill()
    site.env = isolatedEnv(mock.env)
    await site.start()
    await page.reload()
    await expect(services).toHaveText([/^The configured speech service.*browser/, /^The configured speech service/])
    await expect(card).toContainText('What trainees say is sent to')
    await expect(card).not.toContainText('models install')
    await expect(allow).toBeChecked()
    await page.setViewportSize({ width: 320, height: 900 })
    await card.scrollIntoViewIfNeeded()
    expect(await card.evaluate((one) => one.getBoundingClientRect().right)).toBeLessThanOrEqual(320)
    await card.screenshot({ path: test.info().outputPath('endpoint-phone.png') })
  } finally {
    mock.close()
  }

  await page.goto(`${site.url}/console.html#/admin/audit`)
  await expect(page.getByRole('row', { name: /recognition by the browser/ })).toContainText('Site Admin')
  school.close()
})

test('the check says whether this browser can take a trainee’s voice, and opens nothing unasked', async ({
  serve,
  device,
}) => {
  const site = await serve()
  const args = ['--use-fake-device-for-media-stream']
  const { page, context } = await device({ whole: true, serviceWorkers: 'block', args })
  await page.addInitScript(() => {
    const real = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)
    navigator.mediaDevices.getUserMedia = (wanted) => {
      sessionStorage.opened = 'yes'
      return real(wanted)
    }
    if (location.search === '?old') delete window.AudioWorkletNode
    if (location.search === '?unplugged') navigator.mediaDevices.enumerateDevices = async () => []
    speechSynthesis.getVoices = () => [{ name: 'Online', lang: 'en-US', localService: false }]
  })
  const microphone = page.getByRole('region', { name: 'Microphone' })
  async function expectFinding(query, words) {
    await page.goto(`${site.url}/check${query}`)
    await expect(microphone).toContainText(words)
  }
  await expectFinding('?old', 'cannot capture sound')
  await expectFinding('?unplugged', 'No microphone was found')
  // To grant one thing is to deny the rest.
  await context.grantPermissions(['geolocation'])
  await expectFinding('', 'not allowed to use it')
  await context.grantPermissions(['microphone'])
  await expectFinding('', 'can capture sound for talking to Tau')
  await expect(page.getByRole('region', { name: 'Browser speech' })).toContainText('only English voices are online')
  expect(await page.evaluate(() => sessionStorage.opened)).toBeUndefined()
  await picture(page, 'check')

  await microphone.getByRole('button').click()
  await expect(microphone).toContainText(/Works.*Sound came in/)
  expect(await page.evaluate(() => sessionStorage.opened)).toBe('yes')
})
