import { loopbackAs, wholeBrowser } from '../../scripts/browser.ts'
import { expectAccessible } from '../support/axe.ts'
import { test } from '../support/fixtures.ts'
import { Headset } from '../support/headset.ts'
import { expect } from '../support/player.ts'

const NAME = 'training.example'

test.use({
  deviceScaleFactor: 0.25,
  launchOptions: wholeBrowser(loopbackAs(NAME)),
})

test('only a headset is offered VR, and it is told why VR cannot start', async ({ page, site }) => {
  const enter = page.getByRole('button', { name: 'Enter VR' })
  await page.goto(`${site.url}/?quality=low`)
  await expect(page.getByRole('button', { name: 'Practise as guest' })).toBeEnabled()
  await expect(enter).toHaveCount(0)

  await Headset.on(page)
  await page.reload()
  await page.evaluate(() => {
    navigator.xr.requestSession = () => Promise.reject(new DOMException('Permission was refused', 'SecurityError'))
  })
  await enter.click()
  await expect(page.getByRole('alert').filter({ hasText: 'VR' })).toContainText(
    'VR did not start: Permission was refused',
  )
  await expectAccessible(page, 'VR refused')

  // An insecure page has no WebXR at all.
  await page.addInitScript(() => delete navigator.xr)
  await page.goto(`http://${NAME}:${new URL(site.url).port}/?quality=low`)
  await expect(page.getByText('VR needs a secure (https) address.')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Check this device' })).toHaveAttribute('href', '/check')
  await expect(enter).toHaveCount(0)
  await expectAccessible(page, 'VR on an insecure address')
})
