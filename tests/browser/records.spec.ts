import { readFileSync } from 'node:fs'
import { assigns, fails, passes } from '../support/assigned.ts'
import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'

test('an instructor signs off, checks, authorizes, overrides and exports', async ({ page, context, site }) => {
  const school = await School.open(site)
  const group = await school.startsClass([{ name: '<b>x</b>', number: '00417' }, '=1+1'], '夜班')
  const exam = await assigns(school.admin, group)
  await passes(group.trainees[0], exam)
  await fails(group.trainees[1], exam)
  school.close()
  await school.admin.lends(context)
  await page.goto(`${site.url}/console.html#/classes/${group.id}/records`)
  const dialog = page.getByRole('dialog')
  const press = (name) => page.getByRole('button', { name }).click()
  const choose = (name) => dialog.getByRole('radio', { name, exact: true }).check()
  const sign = () => press('Sign as Site Admin')
  const row = page.getByRole('row').filter({ hasText: '<b>x</b>' })

  await press('Sign off the one who has passed')
  await sign()
  await expect(row).toContainText('Signed off by Site Admin')

  await press('Record check: <b>x</b>')
  await dialog.getByLabel('Real machine').fill('Clamp in bay 2')
  await choose('Verify: Missed')
  await press('Mark the rest as done correctly')
  await choose('Passed')
  await sign()
  await expect(dialog.getByRole('alert')).toContainText('cannot be passed with “Verify” missed')
  await choose('Verify: Done correctly')
  await sign()
  await expect(row).toContainText('Observed by Site Admin')

  await press('Authorize: <b>x</b>')
  await dialog.getByLabel('Real machines and work').fill('Jams in bay 2')
  await choose('Authorized')
  await sign()
  await expect(row).toContainText(/Authorized\s*Signed by Site Admin/)

  const download = page.waitForEvent('download')
  await press('Export CSV')
  expect((await download).suggestedFilename()).toMatch(/^records-夜班-[\d-]+\.csv$/)
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^\ufeffName,.*<b>x<\/b>,"00417\t"/s)

  await page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name: 'Records' }).click()
  await expect(page.getByRole('row')).toHaveText([/Name/, /=1\+1.*Never passed/])
  await page.getByRole('link', { name: '=1+1' }).click()
  await press('Override')
  await choose('Passed')
  await dialog.getByLabel('Reason').fill('The mouse stuck')
  await sign()
  const result = page.getByRole('region', { name: 'Simulator result' })
  await expect(result).toContainText(/By override.*The mouse stuck.*The exams alone give: Failed/)
  await press('Withdraw line 1')
  await dialog.getByLabel('Reason').fill('It did not')
  await sign()
  await expect(result).not.toContainText('By override')

  const printed = context.waitForEvent('page')
  await page.getByRole('link', { name: 'Print record' }).click()
  await expect((await printed).getByRole('main')).toContainText(
    /Simulator training record.*=1\+1.*Withdrawn by line 2/s,
  )

  await page.getByLabel('Hide names').check()
  await expect(page.getByRole('main')).not.toContainText('=1+1')
})
