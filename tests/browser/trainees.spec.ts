import { assigns, starts } from '../support/assigned.ts'
import { test } from '../support/fixtures.ts'
import { expect, Player } from '../support/player.ts'
import { School } from '../support/school.ts'
import { Wire } from '../support/wire.ts'

const FIRST = '=1+1 <b>x</b>'

test('two trainees share a laptop on a poor connection, and each keeps their own work', async ({
  site,
  page,
  context,
}) => {
  // None of this needs the scene, which would take every core to draw, so its download never ends.
  await context.route('**/assets/stage-*.js', () => {})
  const [player, errors] = [new Player(page), []]
  page.on('pageerror', (error) => errors.push(error))
  const wire = await new Wire().plugInto(site)
  const school = await School.open(site)
  const group = await school.startsClass([FIRST, 'Second Trainee'])
  const [first, second] = group.trainees
  const home = (name) => expect(page.getByRole('heading', { level: 1 })).toHaveText(name)
  const notice = page.getByText(/are invented.*not been reviewed by a practising authorized person/)
  const begins = (verb) => page.getByRole('button', { name: new RegExp(`^${verb}: `) }).click()
  const waits = () => page.getByRole('navigation', { name: 'Tools' }).getByRole('button', { name: /^Wait/ }).click()
  const waitsOf = ({ id }) =>
    site
      .sql('select action from actions join runs using (run_id) where owner = ?', id)
      .filter(({ action }) => JSON.parse(action).type === 'wait').length
  async function signsIn({ card }) {
    await page.getByLabel('PIN').fill(card.pin)
    await player.presses('Sign in')
  }
  async function handsOver() {
    await player.presses('Menu')
    await player.presses('Next trainee')
  }

  await page.goto(wire.url)
  await expect(notice).toBeVisible()
  await page.getByRole('link', { name: 'Class sign-in' }).click()
  await page.getByLabel('Class code').fill(group.code.toLowerCase())
  await signsIn(first)
  await home(FIRST)
  await expect(page.getByText('Nothing is assigned to you yet')).toBeVisible()
  await expect(notice).toBeVisible()
  const exam = await assigns(school.admin, group, { runsAllowed: 1 })
  await begins('Start')
  await expect(page.locator('.who')).toContainText(FIRST)
  await player.presses('Tag')
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue(FIRST)
  await player.presses('Finish writing')
  await waits()
  await page.reload()
  await player.saved()
  const firstRun = page.url()

  await test.step('handing over with no connection clears the screen, and sends the rest later', async () => {
    const otherTab = await context.newPage()
    await otherTab.goto(wire.url)
    await expect(otherTab.locator('body')).toContainText(FIRST)
    wire.cut()
    await waits()
    await handsOver()
    await expect(otherTab.locator('body')).not.toContainText(FIRST)
    await expect(page.getByRole('alert')).toContainText('cannot be reached')
    await expect(page.locator('body')).not.toContainText(FIRST)
    expect(waitsOf(first)).toBe(1)
    await page.goto('about:blank')
    wire.mend()
    await page.goto(firstRun)
    await expect(page.getByText('The last person is signed out')).toBeVisible()
    expect(waitsOf(first)).toBe(2)
    await expect(otherTab.getByLabel('PIN')).toBeVisible()
    await otherTab.close()
  })

  await test.step('a card signs the next one in, who cannot open the last one’s run', async () => {
    await page.goto(`${wire.url}/#card=${second.card.token}`)
    await home('Second Trainee')
    expect(page.url()).toBe(`${wire.url}/#/`)
    await page.goto(firstRun)
    await expect(page.getByRole('alert')).toContainText('That run is not on this device')
    await begins('Start')
    await player.saved()
  })

  await test.step('work that outlives its session waits for its owner', async () => {
    wire.cut()
    await waits()
    await context.clearCookies()
    wire.mend()
    await expect(page.getByText('This device holds part of one run')).toBeVisible()
    await signsIn(first)
    await home(FIRST)
    await player.presses('Next trainee')
    await expect(page.getByText('This device holds part of one run')).toBeVisible()
    expect([waitsOf(first), waitsOf(second)]).toEqual([2, 0])
    await signsIn(second)
    await expect.poll(() => waitsOf(second)).toBe(1)
  })

  await test.step('a run that went on elsewhere is taken up from there, and counts once', async () => {
    const elsewhere = await starts(second, exam)
    elsewhere.trainee.does({ type: 'resume' }).does({ type: 'wait', ms: 1000 })
    await elsewhere.sendAll()
    await begins('Carry on')
    await waits()
    await player.saved()
    expect(waitsOf(second)).toBe(3)

    // Both go on at once, and this one is cut off. What the server has stands, and the rest is set aside.
    wire.cut()
    await waits()
    const ahead = await starts(second, exam)
    ahead.trainee.reads('PLACARD')
    await ahead.sendAll()
    wire.mend()
    await expect(page.getByRole('alert')).toContainText('Not saved')
    await page.reload()
    await player.saved()
    expect(waitsOf(second)).toBe(3)
    expect(ahead.rows('conflicting_actions')[0].action).toContain('wait')

    await player.presses('Menu')
    await player.presses('End the run now, unfinished')
    await page.getByRole('link', { name: 'Your assignments' }).click()
    await expect(page.getByRole('region', { name: 'Exam' })).toContainText('No runs left')
    await player.presses('Your runs')
    await expect(page.getByRole('link', { name: /^Replay/ })).toHaveAttribute(
      'href',
      `/replay.html#/${elsewhere.runId}`,
    )
    expect(site.sql('select owner from runs order by started_at')).toEqual([{ owner: first.id }, { owner: second.id }])
  })
  expect(errors).toEqual([])
  school.close()
  wire.unplug()
})
