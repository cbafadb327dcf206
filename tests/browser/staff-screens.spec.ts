import { readFileSync } from 'node:fs'
import { assigns, starts } from '../support/assigned.ts'
import { expectAccessible } from '../support/axe.ts'
import { NO_WEBGL, test } from '../support/panel-player.ts'
import { expect, Player } from '../support/player.ts'
import { sampleAdminOf } from '../support/sample.ts'
import { School } from '../support/school.ts'
import { expectUsable, expectUsableDialog } from '../support/screens.ts'

test.use(NO_WEBGL)

/** Each page of the console, and the buttons that open its dialogs once there is a class at work. */
const PAGES = {
  '/': ['New class', 'Rename', 'Archive'],
  '/records': [],
  '/records/:personId': [/^Override/, /^Record check/, /^Authorize/, 'Record training', 'Print checklist'],
  '/classes/:classId/people': ['Show class code', /^PIN: /, /^Edit: /, /^Remove: /],
  '/classes/:classId/cards': [],
  '/classes/:classId/assignments': ['New assignment', 'Change terms'],
  '/classes/:classId/live': ['Message everyone'],
  '/classes/:classId/insight': ['Hasp missed the lock hole'],
  '/classes/:classId/records': [/^Sign off the /],
  '/admin/people': ['Invite staff', /^Manage Sample Trainee/],
  '/admin/settings': [],
  '/admin/media': ['Upload media'],
  '/admin/machines': [],
  '/admin/devices': [],
  '/admin/audit': [],
}

const source = (path) => readFileSync(new URL(`../../apps/sim/src/console/${path}`, import.meta.url), 'utf8')
const found = (text, pattern) => [...text.matchAll(pattern)].map(([, path]) => path)
const opens = (page, site, path, ids) =>
  page.goto(`${site.url}/console.html#${path.replace(/:(\w+)/, (_, name) => ids[name])}`)

test('every page of the console is on the list that is checked', () => {
  const listed = found(source('pages.ts'), /path: '([^']+)'/g).flatMap((path) => {
    if (!path.startsWith('/admin')) return path.startsWith('/') ? path : `/classes/:classId/${path}`
    return found(source('admin/admin-page.tsx'), /\['([\w-]+)', \w+\]/g).map((tab) => `/admin/${tab}`)
  })
  expect(Object.keys(PAGES).sort()).toEqual(listed.sort())
})

test('a new site’s doors and empty pages can be used by anyone', async ({ site, page, context }) => {
  const player = new Player(page)
  await page.goto(await site.foundingLink())
  await expect(page.getByLabel('New password')).toBeVisible()
  await expectUsable(page, 'founding')
  const school = await School.open(site)
  await page.goto(`${site.url}/console.html#/`)
  await page.getByLabel('E-mail address').fill('nobody@staff.example')
  await page.getByLabel('Password').fill('not the password')
  await player.presses('Sign in')
  await expect(page.getByRole('alert')).toBeVisible()
  await expectUsable(page, 'a refused sign-in')

  await school.admin.lends(context)
  await page.reload()
  await expect(page.getByText('No classes yet')).toBeVisible()
  await expectUsable(page, 'no classes')
  const { id: classId } = await school.startsClass([])
  for (const path of [...Object.keys(PAGES).filter((one) => /^\/(classes|records$)/.test(one)), '/nowhere']) {
    await opens(page, site, path, { classId })
    await expectUsable(page, `${path}, empty`)
  }

  await opens(page, site, '/classes/:classId/people', { classId })
  await expect(page).toHaveTitle('People · Classes · Lockstep')
  await page.getByLabel('Paste names').fill('Name\tWorks ref\nSample, Ada\t0041\n\t0044')
  await page.getByText('Fix the columns').click()
  await expectUsable(page, 'an import')
  // The button goes with the form, and the keyboard must not be left at the top of the page.
  await player.button('Import 1 person').press('Enter')
  await expect(page.getByRole('row', { name: /Ada Sample/ })).toBeVisible()
  await expect(page.getByRole('main').locator(':focus')).toHaveCount(1)
  school.close()
})

test('the sample class’s pages, dialogs and papers can be used by anyone', { tag: '@long' }, async ({
  site,
  page,
  context,
  player,
}) => {
  await site.kill()
  await site.start('--demo')
  const { admin, classId } = await sampleAdminOf(site)
  const { people } = await admin.get(`/api/classes/${classId}`)
  const ids = { classId, personId: people.find(({ name }) => name.endsWith('08')).id }
  await admin.lends(context)
  const papers = new Set()

  for (const [path, dialogs] of Object.entries(PAGES)) {
    await opens(page, site, path, ids)
    if (path.endsWith('/live')) await expect(page.getByRole('list', { name: 'Trainees' })).toContainText('Trainee 25')
    await expectUsable(page, path)
    for (const name of dialogs) await expectUsableDialog(page, name)
    const paper = page.locator('a[href$="records.html"], a[href^="/procedure/"]').first()
    if (await paper.count()) papers.add(await paper.getAttribute('href'))
  }

  await opens(page, site, '/classes/:classId/insight', ids)
  for (const name of [/^Steps/, /^Hints and questions/, /^Progress/]) {
    await page.getByRole('button', { name }).click()
    await expectUsable(page, `insight: ${name}`)
  }
  await expectUsableDialog(page, /^Sample Trainee/)

  await opens(page, site, '/admin/people', ids)
  await player.presses('Manage Sample Trainee 08')
  await player.presses('Erase…')
  await expect(page.getByLabel('Type ERASE')).toBeVisible()
  await expectUsable(page, 'erasure')

  expect(papers.size).toBe(3)
  for (const paper of papers) {
    await page.goto(site.url + paper)
    await expectUsable(page, paper)
  }
})

test('a call for help and a replay can be followed with no picture', async ({ site, page, context }) => {
  const player = new Player(page)
  const school = await School.open(site)
  const group = await school.startsClass(['First Trainee'])
  const run = await starts(group.trainees[0], await assigns(school.admin, group, { kind: 'practice' }))
  run.trainee.prepares().isolates().places('HASP', 'V-1', { y: 45 }).fitsHasp().locksAndTags()
  await run.sendAll()
  await run.reply({ trigger: 'instructor' })
  run.trainee.sets('GUARD', 'removed').quits()
  await run.sendAll()
  await school.admin.lends(context)

  await page.goto(`${site.url}/replay.html#/${run.runId}?at=critical`)
  await expect(page).toHaveTitle('(1 call) Replay · Clear the jam · Lockstep')
  await expectUsableDialog(page, /^Details of the call/)
  await player.presses('Acknowledge the call of First Trainee')
  await player.presses('Show it')
  const machine = page.getByRole('region', { name: 'The machine at this moment' })
  await expect(machine).toContainText('Hasp: on V-1.')
  await expect(machine).not.toContainText('LIVE')
  await page.keyboard.press('e')
  await expect(machine).toContainText('Air receiver: LIVE')
  await expectUsable(page, 'a replay')
  for (const tab of await page.locator('.replay-side > .switch button').all()) {
    await tab.click()
    await expectAccessible(page, `a replay: ${await tab.textContent()}`)
  }
  await expectUsableDialog(page, 'Practise from here')
  await expectUsableDialog(page, 'Keys')
  // As on plain HTTP.
  await page.evaluate(() => delete Navigator.prototype.clipboard)
  await expectUsableDialog(page, 'Copy link')

  await player.presses('Keys')
  await page.getByLabel('single letter').uncheck()
  await player.presses('Close')
  await page.keyboard.press('e')
  await page.keyboard.press('Home')
  await expect(machine).not.toContainText('Hasp')
  await expect(machine).toContainText('Air receiver: LIVE')

  await page.goto(`${site.url}/replay.html#/no-such-run`)
  await expect(page.getByRole('heading')).toHaveText('There is no such run')
  await expectUsable(page, 'no such run')
  school.close()
})
