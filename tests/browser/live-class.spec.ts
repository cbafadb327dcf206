import { replay } from '@lockstep/step-engine'
import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'
import { clamp, Trainee } from '../support/trainee.ts'
import { Wire } from '../support/wire.ts'

const QUICKLY = { timeout: 15_000 }

test('an instructor’s page says when it is out of touch, and catches up after a dead link and a restart', async ({
  player,
  page,
  context,
  site,
}) => {
  const school = await School.open(site)
  const { id, trainees } = await school.startsClass(['<b>x</b>', 'Upset Trainee', 'Absent Trainee'])
  const [hurt, upset, absent] = trainees
  await absent.post('/api/sign-out')
  const wire = await new Wire().plugInto(site)
  await school.admin.lends(context, wire.url)
  await page.goto(`${wire.url}/console.html#/classes/${id}/live`)
  const tile = (name) => page.getByRole('list', { name: 'Trainees' }).getByRole('listitem', { name })
  const calls = page.getByRole('list', { name: 'Calls for help' }).getByRole('listitem')
  const outOfTouch = page.getByRole('alert').filter({ hasText: 'Out of touch' })
  await expect(tile('Absent Trainee')).toContainText('Not signed in')

  // Nothing closes: the answers just stop, as on bad Wi-Fi.
  wire.dropsAnswers = true
  const run = await hurt.opens(new Trainee('practice').prepares().sets('GUARD', 'removed').reachesIn())
  await run.send()
  await run.reply({ trigger: 'instructor' })
  await expect(outOfTouch).toBeVisible(QUICKLY)
  await expect(calls).toHaveCount(0)
  wire.cut()
  wire.mend()
  await expect(outOfTouch).toBeHidden()
  await expect(calls).toHaveText([/Needs help: <b>x<\/b>/])
  const link = (name) => tile('<b>x</b>').getByRole('link', { name })
  await expect(link('Critical error')).toHaveAttribute('href', `/replay.html#/${run.runId}?at=critical`)
  await expect(link('Watch')).toHaveAttribute('href', `/replay.html#/${run.runId}?live=1`)

  wire.cut()
  await (await upset.opens(new Trainee('exam'))).reply({ trigger: 'message', text: 'I want to kill myself' })
  await site.kill()
  site.sql("update escalations set created_at = created_at - 900000, due_at = due_at - 900000 where kind = 'help'")
  await site.start()
  await expect(outOfTouch).toBeVisible()
  wire.mend()
  await expect(calls).toHaveText([/^Urgent: Upset Trainee(?!.*Overdue)/, /Overdue/])
  await expect(tile('Upset Trainee')).toContainText('Connection lost')

  await page.getByRole('link', { name: 'Classes' }).click()
  await player.presses('Details of the call of Upset Trainee')
  await expect(page.getByRole('dialog')).toContainText('off the projector')
  expect(await page.content()).not.toContain('myself')
  await player.presses('Show the details')
  await expect(page.getByRole('dialog')).toContainText('I want to kill myself')
  await player.presses('Close')
  await player.presses('Acknowledge the call of Upset Trainee')
  await expect(calls).toHaveText([/Overdue/])
  await page.goBack()
  await page.getByText('Acknowledged calls (1)').click()
  await expect(page.getByRole('row', { name: /Upset Trainee/ })).toContainText('Site Admin')
  school.close()
  wire.unplug()
})

test('a trainee in an exam calls, gets a message, and is paused through a reload at no cost', async ({
  player,
  page,
  context,
  browser,
  site,
}) => {
  const school = await School.open(site)
  const { id, trainees } = await school.startsClass(['Examined Trainee'])
  const desk = await browser.newPage()
  await school.admin.lends(desk.context())
  await desk.goto(`${site.url}/console.html#/classes/${id}/live`)
  const instructorPresses = (name) => desk.getByRole('button', { name }).click()

  await trainees[0].lends(context)
  // The panels are all that is needed, so the 3D scene is kept waiting.
  await page.route('**/assets/stage-*.js', () => {})
  await page.goto(site.url, { waitUntil: 'commit' })
  await page
    .getByRole('navigation')
    .getByRole('button', { name: /practi/i })
    .click()
  await page.getByRole('radio', { name: /^Exam/ }).check()
  await player.presses('Start AC-100: Clear the jam')
  await player.button('Placard').first().click()
  await player.presses('Close')

  const fromInstructor = page.getByRole('region', { name: 'From your instructor' })
  await page.getByRole('textbox').fill('I need to talk to my instructor')
  await page.keyboard.press('Enter')
  await page.locator('.tau-offers').getByRole('button', { name: 'Call my instructor' }).click()
  await expect(fromInstructor).toHaveText('Calling your instructor: not seen yet')
  await instructorPresses('Acknowledge')
  await expect(fromInstructor).toContainText('Site Admin has seen your call')
  await player.presses('Got it')

  await instructorPresses('Pause the room')
  const pause = page.getByRole('dialog', { name: 'Your instructor has paused the room' })
  await expect(pause).toBeVisible()
  for (let i = 0; i < 3; i++) await page.keyboard.press('Escape')
  await instructorPresses('Message Examined Trainee')
  await desk.getByRole('textbox', { name: 'Message' }).fill('Eyes <b>front</b>')
  await instructorPresses('Send')
  await expect(pause).toContainText('Site Admin, your instructor, to youEyes <b>front</b>')
  await player.saved()
  const logged = site.actions()
  await page.reload({ waitUntil: 'commit' })
  await expect(pause).toContainText('Eyes <b>front</b>')
  await player.saved()
  expect(site.actions()).toEqual(logged)

  await desk.getByRole('button', { name: 'Resume the room' }).press('Enter')
  await expect(pause).toBeHidden()
  await expect(desk.getByRole('button', { name: 'Pause the room' })).toBeFocused()
  await expect(player.button('Parts')).toBeEnabled()
  await expect.poll(() => site.actions().map(({ type }) => type)).toEqual(['observe', 'pause', 'resume'])
  const [{ run_id: runId, job, kind, seed }] = site.sql('select * from runs')
  const stateAfter = (count) =>
    replay(clamp, { runId, rulesVersion: 1, job, kind, seed }, site.actions().slice(0, count))
  const { plant, attempts, findings } = stateAfter(2)
  expect(stateAfter(3)).toMatchObject({ plant, attempts, findings })

  await instructorPresses('Pause the room')
  await expect(pause).toBeVisible()
  await site.kill()
  await pause.getByRole('button', { name: 'Call my instructor' }).click()
  await expect(pause.getByRole('alert')).toContainText('Your call was not sent')
  await player.presses('Carry on')
  await expect(player.button('Parts')).toBeEnabled()
  await site.start()
  await expect(pause).toBeVisible()
  await desk.close()
})
