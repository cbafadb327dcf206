import { assigns, fails } from '../support/assigned.ts'
import { test } from '../support/fixtures.ts'
import { typed } from '../support/guest.ts'
import { expect } from '../support/player.ts'
import { School } from '../support/school.ts'
import { Trainee } from '../support/trainee.ts'

const QUESTION = 'What torque do the <b>coupling</b> bolts need?'

test('an instructor debriefs a class and assigns a retest', async ({ site, page, context, player: _ }) => {
  const school = await School.open(site)
  const group = await school.startsClass(['<b>x</b>', 'Second Trainee'])
  const [first, second] = group.trainees
  await school.admin.lends(context)
  await page.goto(`${site.url}/console.html#/classes/${group.id}/insight`)
  await expect(page.getByText('Nobody in this class has begun a run yet')).toBeVisible()

  const exam = await fails(first, await assigns(school.admin, group))
  const practice = await second.opens(new Trainee('practice').startsStep(3).places('HASP', 'V-1', { y: 30 }))
  await practice.send()
  for (const prompt of [{ trigger: 'hint' }, typed(QUESTION)]) await practice.reply(prompt)
  practice.trainee.fitsHasp()
  await practice.send()
  await page.reload()

  const part = (name) => page.getByRole('region', { name })
  const worst = part('The commonest errors').getByRole('listitem').first()
  await expect(worst).toContainText('29 CFR 1910.147(d)(2)')
  const { seq } = exam.trainee.truth.findings[0]
  await expect(worst.getByRole('link')).toHaveAttribute('href', `/replay.html#/${exam.runId}?seq=${seq}`)
  await expect(part('Safety findings').getByRole('row')).toHaveText([/Error/, /Critical.*live machine.*1 of 2/])
  await expect(part('Handling misses').getByRole('row')).toHaveText([/Error/, /Hasp missed/])

  await page.getByRole('button', { name: 'Steps' }).click()
  await expect(page.getByRole('row', { name: /Apply the hasp/ }).getByRole('cell')).toHaveText(['0', '1'])

  await page.getByRole('button', { name: 'Hints and questions' }).click()
  await page.getByText('1 hint has had under 5 tries').click()
  await expect(page.getByRole('cell', { name: '1 of 1 too few to judge' })).toBeVisible()
  await expect(page.getByRole('blockquote')).toHaveText(QUESTION)

  await page.getByRole('button', { name: 'Progress 1 to retest' }).click()
  await page.getByRole('button', { name: 'Assign retest to <b>x</b>' }).press('Enter')
  await expect(page.getByText('Retest assigned')).toBeVisible()
  expect(await first.get('/api/me/assignments')).toMatchObject([{ purpose: 'retest' }, { purpose: 'set' }])

  for (const number of ['7', '8']) await school.admin.post(`/api/classes/${group.id}/people`, { name: 'Twin', number })
  await page.reload()
  await page.getByRole('button', { name: /^Progress/ }).click()
  await expect(page.getByRole('rowheader', { name: /^Twin \([78]\)$/ })).toHaveCount(2)

  await page.getByLabel('Hide names').check()
  await expect(page.getByRole('main')).not.toContainText(/Second Trainee|Twin/)
  await page.getByLabel('Kind of run').selectOption('Learn')
  await expect(page.getByText('No run matches these filters')).toBeVisible()
  school.close()
})
