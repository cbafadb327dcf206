import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { assigns, fails, passes } from '../../../../tests/support/assigned.ts'
import { SHIPPED } from '../../../../tests/support/fitter.ts'
import { School } from '../../../../tests/support/school.ts'
import { withSite } from '../../../../tests/support/with-site.ts'

const { site } = withSite()
let school = null
let staff = null
beforeAll(async () => {
  school = await School.open(site)
  staff = await school.hires()
}, 60_000)
afterAll(() => school.close())

describe('an assignment', () => {
  test('can be passed and failed on every job', async () => {
    const group = await school.startsClass()
    const tasks = Object.values(SHIPPED).flatMap(({ id, jobs }) => jobs.map((job) => ({ scenarioId: id, job: job.id })))
    const exam = await assigns(staff, group, { tasks })
    for (const task of tasks.keys()) {
      await passes(group.trainees[0], exam, task)
      await fails(group.trainees[1], exam, task)
    }
    const { people } = await staff.get(`/api/assignments/${exam.id}`)
    expect(people.map(({ status }) => status)).toEqual(['passed', 'failed'])
  }, 60_000)
})
