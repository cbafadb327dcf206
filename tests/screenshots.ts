// Saves a picture of each step of a run, or of all that Tau does:
// npm run screenshots -- [desktop|phone|sideways] [low|high] [run|tau|MACHINE[/JOB]]
import { rmSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findBrowser } from '../scripts/browser.ts'
import { tauOf } from './browser/tau-panel.ts'
import { SHIPPED } from './support/fitter.ts'
import { MachinePlayer } from './support/machine-player.ts'
import { expect, PHONE, Player, TouchPlayer } from './support/player.ts'
import { Site } from './support/site.ts'

const [screen = 'desktop', quality = 'low', subject = 'run'] = process.argv.slice(2)
const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: PHONE,
  sideways: { ...PHONE, viewport: { width: 844, height: 390 } },
}
const folder = `test-results/screenshots/${screen}-${quality}-${subject.replace('/', '-')}`
rmSync(folder, { recursive: true, force: true })
const site = await new Site().start()
const browser = await chromium.launch({ executablePath: findBrowser() })
const page = await browser.newPage({
  ...SCREENS[screen],
  reducedMotion: 'reduce',
})
page.setDefaultTimeout(120_000)
page
  .on('pageerror', console.error)
  .on('console', (message) => message.type() === 'error' && console.error(message.text()))
const player = new (screen === 'desktop' ? Player : TouchPlayer)(page)

let count = 0
async function save(name) {
  const path = `${folder}/${String(++count).padStart(2, '0')}-${name}.png`
  await page.screenshot({ path, timeout: 120_000 })
  console.log(path)
}
player.onMoment = async (name) => {
  await player.still(/settled/)
  await save(name)
}

const tau = tauOf(player)
async function switchesTo(name) {
  if (screen !== 'desktop') await player.presses('More help')
  await tau.presses(tau.switchTo(name))
}

async function meetsTau() {
  await switchesTo('What went wrong?')
  await player.onMoment('tau-ghost')
  await switchesTo('Plan it with me')
  await tau.says('air, stored in the receiver')
  await player.onMoment('tau-plan')
  await switchesTo('Show me')
  await player.onMoment('tau-proposal')
  await tau.presses(tau.offer('Proceed'))
  await page.locator('.demonstration').waitFor()
  await save('tau-showing')
  await expect(tau.authority).toHaveText('Your coach')

  await player.presses('Tau’s settings')
  await tau.panel.getByLabel('Media').check()
  await player.onMoment('tau-settings')
  await player.presses('Done')
  await tau.says('Why do I have to bleed the stored energy?')
  await player.onMoment('tau-explanation')
  await tau.says('What are the six steps of a lockout?')
  await tau.panel.getByRole('button', { name: /^Read/ }).last().click()
  await player.onMoment('tau-document')
  await player.presses('Close')
  await tau.presses(tau.button('Hint'))
  await player.onMoment('tau-media')
  for (const [verb, name] of [
    ['Watch', 'video'],
    ['Enlarge', 'diagram'],
  ]) {
    await tau.panel.getByRole('button', { name: verb }).last().click()
    await player.onMoment(`tau-${name}`)
    await player.presses('Close')
  }
  await tau.types('why '.repeat(600))
  await player.onMoment('tau-too-long')
  await player.presses('Fold Tau away')
  await player.onMoment('tau-folded')
}

async function missesWithTheHasp() {
  await player.arrives(site.url, { quality })
  await player.onMoment('induction')
  await player.presses('Skip induction')
  await player.onMoment('overview')
  await player.doesSteps(1, 2)
  await expect(player.replies).toHaveCount(2)
  await tau.replyTo(() => player.offersHasp(10, 55))
  await player.onMoment('3-missed')
}

async function finishes() {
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
}

async function doesAJob([machine, job = SHIPPED[machine].jobs[0].id]) {
  const trainee = new MachinePlayer(player, machine, job)
  await trainee.arrives(site.url, { quality })
  await trainee.doesTheJob()
  await player.outcome.waitFor()
  await player.onMoment('debrief')
}

try {
  if (subject === 'run' || subject === 'tau') {
    await missesWithTheHasp()
    await (subject === 'tau' ? meetsTau() : finishes())
  } else await doesAJob(subject.split('/'))
} catch (error) {
  await save('error')
  throw error
} finally {
  await browser.close()
  await site.remove()
}
