import { readFileSync } from 'node:fs'
import { parseRunFile, replay, verdictOf } from '@lockstep/step-engine'
import { parse } from 'csv-parse/sync'
import { strFromU8, unzipSync } from 'fflate'
import { test } from '../support/fixtures.ts'
import { expect, Player } from '../support/player.ts'
import { PASSWORD } from '../support/school.ts'

const [CAREFUL, HASTY] = ['=1+1', '<b>x</b> Zoë']
const LIST = `Monday crew\n\nName;Employee number\n${CAREFUL};00417\n${HASTY};00418\n`

test('a Monday morning: from an empty server to the auditor’s copy', async ({ site, page, player, browser }) => {
  test.setTimeout(900_000)
  const opensTab = (name) => page.getByRole('navigation', { name: 'This class' }).getByRole('link', { name }).click()
  const dialog = page.getByRole('dialog')
  const tile = (name) => page.getByRole('list', { name: 'Trainees' }).getByRole('listitem', { name })
  const troubles = []
  async function downloads(name) {
    const [download] = await Promise.all([page.waitForEvent('download'), player.presses(name)])
    return readFileSync(await download.path())
  }

  await test.step('the printed link makes the admin', async () => {
    await page.goto(await site.foundingLink())
    await page.getByLabel('Company or school').fill('Northfield Works')
    await page.getByLabel('Your name').fill('Day Instructor')
    await page.getByLabel('E-mail address').fill('instructor@northfield.example')
    await page.getByLabel('New password').fill(PASSWORD)
    await player.presses('Save and sign in')
    await expect(page.getByText('No classes yet')).toBeVisible()
  })

  const cards = await test.step('a pasted list becomes a class with cards', async () => {
    await player.presses('New class')
    await page.getByLabel('Class name').fill('Monday crew')
    await player.presses('Create class')
    await page.getByLabel('Paste names').fill(LIST)
    await player.presses('Import 2 people')
    await page.getByRole('link', { name: 'Print cards' }).click()
    const read = async (name) => {
      const typed = page.getByRole('article', { name }).getByRole('definition')
      return { code: await typed.first().innerText(), pin: await typed.last().innerText() }
    }
    return [await read(CAREFUL), await read(HASTY)]
  })

  await test.step('an exam is assigned', async () => {
    await opensTab('Assignments')
    await player.presses('New assignment')
    await dialog.getByRole('radio', { name: /^Exam/ }).check()
    await dialog.getByRole('combobox', { name: /^Machine/ }).selectOption('clamp-station')
    await dialog
      .getByRole('combobox', { name: /^Required fault/ })
      .selectOption({ label: 'None: the whole job must be done' })
    await player.presses('Assign')
    await expect(page.getByText('Supervised by Day Instructor')).toBeVisible()
    await opensTab('Live')
    await expect(tile(HASTY)).toContainText('Not signed in')
  })

  async function sitsDown({ code, pin }) {
    const trainee = new Player(await (await browser.newContext()).newPage())
    trainee.page.on('pageerror', (error) => troubles.push(error.stack))
    await trainee.page.goto(`${site.url}/?quality=low`)
    await trainee.page.getByRole('link', { name: 'Class sign-in' }).click()
    await trainee.page.getByLabel('Class code').fill(code)
    await trainee.page.getByLabel('PIN').fill(pin)
    await trainee.presses('Sign in')
    await trainee.page.getByRole('button', { name: /^Start: / }).click()
    await trainee.still()
    return trainee
  }
  const careful = await sitsDown(cards[0])
  const hasty = await sitsDown(cards[1])

  await test.step('a call for help stands out until it is acknowledged', async () => {
    await hasty.presses('Call my instructor')
    await expect(tile(HASTY)).toContainText('Needs help')
    await player.presses(`Acknowledge the call of ${HASTY}`)
    await expect(hasty.page.getByRole('region', { name: 'From your instructor' })).toContainText(
      'Day Instructor has seen your call',
    )
    await hasty.presses('Got it')
    await expect(tile(HASTY)).not.toContainText('Needs help')
  })

  await test.step('the tiles follow one who reaches into the live machine, and one who locks it out', async () => {
    await hasty.goesTo('JAWS')
    await hasty.presses('Reach in by hand')
    await expect(tile(HASTY)).toContainText('Failed')
    await careful.doesSteps(1, 2)
    await expect(tile(CAREFUL)).toContainText('3/7')
    await careful.doesSteps(3, 7)
    await expect(tile(CAREFUL)).toContainText('Passed')
    for (const trainee of [careful, hasty]) await trainee.page.context().close()
  })

  await test.step('one click replays the critical error', async () => {
    const opened = page.context().waitForEvent('page')
    await tile(HASTY).getByRole('link', { name: 'Critical error' }).click()
    const viewer = new Player(await opened)
    await expect(viewer.page.getByRole('heading', { level: 1 })).toHaveText(`${HASTY} Failed`)
    await expect(viewer.page.locator('.caption')).toContainText('A critical error comes next.')
    await viewer.camera()
    await viewer.presses('Show it')
    await expect(viewer.page.locator('.caption')).toContainText('Critical.')
    await viewer.page.close()
  })

  await test.step('only the one who passed is signed off, and the exports say so', async () => {
    await opensTab('Records')
    await player.presses('Sign off the one who has passed')
    await player.presses('Sign as Day Instructor')
    await expect(page.getByRole('row').filter({ hasText: CAREFUL })).toContainText('Signed off by Day Instructor')

    const rows = parse(await downloads('Export CSV'), { bom: true, columns: true })
    const examined = { Supervisor: 'Day Instructor', 'Observed hands-on check': 'Not checked' }
    expect(rows).toMatchObject([
      { ...examined, Name: HASTY, 'Simulator result': 'Failed', 'Signed off by': '' },
      { ...examined, Name: `'${CAREFUL}`, 'Simulator result': 'Passed', 'Signed off by': 'Day Instructor' },
    ])

    const pack = unzipSync(await downloads('Audit pack'))
    const auditor = await browser.newPage()
    await auditor.setContent(strFromU8(pack['index.html']))
    for (const name of [CAREFUL, HASTY]) await expect(auditor.getByRole('link', { name }).first()).toBeVisible()
    await auditor.close()
    const runs = Object.keys(pack).filter((name) => name.endsWith('-exam.json'))
    const verdicts = runs.map((name) => {
      const { scenario, actions, ...header } = parseRunFile(JSON.parse(strFromU8(pack[name])))
      return verdictOf(replay(scenario, header, actions))
    })
    expect(verdicts).toEqual(['failed', 'passed'])
  })
  expect(troubles).toEqual([])
})
