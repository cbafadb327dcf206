import { test } from '../support/fixtures.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'

test('an instructor fixes the columns of a list, adds a walk-in, and prints cards that sign in', async ({
  page,
  context,
  site,
  player: _,
}) => {
  const school = await School.open(site)
  await school.admin.lends(context)
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  await page.goto(`${site.url}/console.html`)
  await press('New class')
  await page.getByLabel('Class name').fill('Day shift')
  await press('Create class')

  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'parts.csv', mimeType: 'text/csv', buffer: Buffer.from('Part,Qty\nHex bolt,4') })
  await expect(page.getByRole('alert')).toContainText('does not look like a class list')
  await press('Paste instead')
  await page
    .getByLabel('Paste names')
    .fill('Name\tWorks ref\nSample, Ada\t0041\n<b>x</b>\t0042\nPat Pretend\t0043\n\t0044')
  await expect(page.getByRole('table', { name: 'Skipped rows' })).toContainText('There is no name.')
  await page.getByText('Fix the columns').click()
  await page.getByLabel('Works ref').selectOption('ID')
  await press('Leave out row 4')
  await press('Import 2 people')
  await expect(
    page.getByRole('region', { name: '2 people' }).getByRole('row', { name: 'Ada Sample 0041' }),
  ).toBeVisible()

  await page.getByLabel('Name', { exact: true }).fill('Ben Mock')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Ben Mock is in.')).toBeVisible()
  await page.getByLabel('Hide names').check()
  await expect(page.getByRole('main')).not.toContainText(/Sample|Mock|0041/)
  await page.getByLabel('Hide names').uncheck()

  await page.getByRole('link', { name: 'Print cards' }).click()
  await expect(page.getByRole('article').getByRole('heading')).toHaveText(['<b>x</b>', 'Ada Sample', 'Ben Mock'])
  const [code, pin] = await page.getByRole('article', { name: 'Ben Mock' }).locator('dd').allTextContents()
  expect((await school.visitor().post('/api/sign-in/pin', { code, pin })).me.person.name).toBe('Ben Mock')
})
