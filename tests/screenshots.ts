// Plays a whole run and saves a picture of every step: npm run screenshots -- [desktop|phone] [low|high]
import { rmSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findBrowser } from '../scripts/browser.ts'
import { expect, PHONE, Player, TouchPlayer } from './support/player.ts'
import { Site } from './support/site.ts'

const [screen = 'desktop', quality = 'low'] = process.argv.slice(2)
rmSync(`test-results/screenshots/${screen}-${quality}`, { recursive: true, force: true })
const site = await new Site().start()
const browser = await chromium.launch({ executablePath: findBrowser() })
const page = await browser.newPage({
  ...(screen === 'phone' ? PHONE : { viewport: { width: 1280, height: 720 } }),
  reducedMotion: 'reduce',
})
page.setDefaultTimeout(120_000)
page
  .on('pageerror', console.error)
  .on('console', (message) => message.type() === 'error' && console.error(message.text()))
const player = new (screen === 'phone' ? TouchPlayer : Player)(page)

let count = 0
async function save(name) {
  const path = `test-results/screenshots/${screen}-${quality}/${String(++count).padStart(2, '0')}-${name}.png`
  await page.screenshot({ path, timeout: 120_000 })
  console.log(path)
}
player.onMoment = async (name) => {
  await player.still(/settled/)
  await save(name)
}

try {
  await player.arrives(site.url, { quality })
  await player.onMoment('induction')
  await player.presses('Skip induction')
  await player.onMoment('overview')
  await player.doesSteps(1, 2)
  await expect(player.replies).toHaveCount(2)
  await player.presses('Media')
  await player.offersHasp(10, 55)
  await expect(player.replies.last().getByRole('img')).toBeVisible()
  await player.onMoment('3-missed')
  await player.presses('Text')
  await player.doesSteps(3, 7)
  await player.outcome.waitFor()
  await player.onMoment('debrief')

  await player.presses('Start a practice run')
  await player.goesTo('JAWS')
  await player.presses('Reach in by hand')
  await player.outcome.waitFor()
  await player.onMoment('consequence')
  await player.presses('End the run')
  await player.onMoment('failed')

  await page.getByRole('link', { name: 'Start page' }).click()
  await player.presses('Practise as guest')
  await player.still()
  for (const side of ['left', 'behind', 'right']) {
    const { width, height } = page.viewportSize()
    await player.drags([0.04, 0.5, 0.8].map((share) => ({ x: width * share, y: height * 0.3 })))
    await player.onMoment(`room-${side}`)
  }
} catch (error) {
  await save('error')
  throw error
} finally {
  await browser.close()
  await site.remove()
}
