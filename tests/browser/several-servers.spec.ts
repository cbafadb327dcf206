import { replay, viewOf } from '@lockstep/step-engine'
import { Pair } from '../support/pair.ts'
import { test as base, NO_WEBGL } from '../support/panel-player.ts'
import { expect } from '../support/player.ts'
import { NEEDS_POSTGRES } from '../support/postgres.ts'
import { School } from '../support/school.ts'
import { clamp } from '../support/trainee.ts'

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  pair: async ({}, use) => {
    const pair = await new Pair().start()
    await use(pair)
    await pair.remove()
  },
})
test.use(NO_WEBGL)
test.skip(...NEEDS_POSTGRES)

test('behind a balancer, a run is played and watched while each server is killed', { tag: '@long' }, async ({
  player,
  page,
  context,
  browser,
  pair,
}) => {
  const [east, west] = pair.sites
  const { url } = await pair.balancer()
  const school = await School.open(east)
  const { id, trainees } = await school.startsClass(['Steady Trainee'])

  // The instructor's network lets no WebSocket through, so their page polls, and its requests land on either server.
  const desk = await browser.newPage()
  await desk.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address.replace('transport=websocket', 'transport=refused'))
      }
    }
  })
  const redirected = new Set()
  desk.on('response', (response) => response.status() === 307 && redirected.add(response.request().method()))
  await school.admin.lends(desk.context(), url)
  await desk.goto(`${url}/console.html#/classes/${id}/live`)
  const tile = desk.getByRole('list', { name: 'Trainees' }).getByRole('listitem', { name: 'Steady Trainee' })

  await trainees[0].lends(context, url)
  await page.goto(url)
  await page
    .getByRole('navigation')
    .getByRole('button', { name: /practi/i })
    .click()
  await page.getByRole('radio', { name: /^Learn/ }).check()
  await player.presses('Start AC-100: Clear the jam')
  await player.doesSteps(1, 1)
  await expect(tile).toContainText('Step 2')

  await Promise.all([west.kill(), player.doesSteps(2, 2)])
  await expect(tile).toContainText('Step 3')
  await west.start()
  await Promise.all([east.kill(), player.doesSteps(3, 3)])
  await expect(tile).toContainText('Step 4')
  await east.start()

  await desk.getByRole('button', { name: 'Pause the room' }).click()
  const pause = page.getByRole('dialog', { name: 'Your instructor has paused the room' })
  await expect(pause).toBeVisible()
  await desk.getByRole('button', { name: 'Resume the room' }).click()
  await expect(pause).toBeHidden()
  await player.doesSteps(4, 4)
  await expect(tile).toContainText('Step 5')
  await player.saved()
  const [{ run_id: runId, job, kind, seed }, ...others] = east.sql('select * from runs')
  const state = replay(clamp, { runId, rulesVersion: 1, job, kind, seed }, east.actions())
  expect([viewOf(state).currentStep, state.findings, others]).toEqual(['LOTO_STEP_05', [], []])
  expect(redirected.size).toBeGreaterThan(0)
  await desk.close()
})
