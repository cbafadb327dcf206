import { wholeBrowser } from '../../scripts/browser.ts'
import { test } from '../support/fixtures.ts'
import { isReady, statusOf } from '../support/offline.ts'
import { expect } from '../support/player.ts'
import { tauOf } from './tau-panel.ts'

test.use({ serviceWorkers: 'allow', launchOptions: wholeBrowser() })

test('after one look at the start page it can be installed, and draws and coaches every machine with no server', {
  tag: '@long',
}, async ({ player, site, page, context }) => {
  const tau = tauOf(player)
  const { scenarios } = await (await fetch(`${site.url}/api/catalogue`)).json()
  await page.goto(`${site.url}/?quality=low`)
  await isReady(page)
  const browser = await context.newCDPSession(page)
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors')
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([])
  await site.kill()
  await browser.send('Network.clearBrowserCache')

  expect(scenarios).toHaveLength(4)
  for (const { id, machineTag } of scenarios) {
    await page.goto(`${site.url}/?quality=low&machine=${id}`)
    await expect(statusOf(page)).toContainText('You can still practise')
    await page.getByRole('button', { name: new RegExp(`^Start ${machineTag}`) }).click()
    await player.still()
    await tau.chooses('Media')
    await expect(await tau.presses(tau.button('Hint'))).toContainText('?')
  }
  await page.goto(`${site.url}/?quality=low`)
  await expect(statusOf(page)).toContainText('Waiting to be sent: 4 runs and 4 replies from Tau.')
  const piece = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes('precache')))
    const video = (await cache.keys())
      .map(({ url }) => new URL(url).pathname)
      .find((path) => /\.(webm|mp4)$/.test(path))
    const response = await fetch(video, { headers: { range: 'bytes=10-19' } })
    return [response.status, (await response.bytes()).length]
  })
  expect(piece).toEqual([206, 10])

  await site.start()
  await isReady(page)
  expect(site.sql('select count(distinct run_id) as runs, count(*) as lines from agent_transcripts')).toEqual([
    { runs: 4, lines: 4 },
  ])
})
