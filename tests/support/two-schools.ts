import { afterAll, beforeAll } from 'vitest'
import { School } from './school.ts'
import { WarmSite } from './warm-site.ts'

/** One server with two tenants, each with a class and its first `trainee`. They are filled in before the first test. */
export function withTwoSchools(envOf = async () => ({})) {
  const two = { site: null, ours: null, theirs: null }
  beforeAll(async () => {
    two.site = await new WarmSite(await envOf()).start()
    for (const [key, name] of Object.entries({ ours: 'Northfield Works', theirs: 'Southgate College' })) {
      const school = await School.open(two.site, name)
      const crew = await school.startsClass()
      two[key] = Object.assign(school, { crew, trainee: crew.trainees[0] })
    }
  }, 120_000)
  afterAll(() => {
    two.ours?.close()
    two.theirs?.close()
    return two.site?.remove()
  })
  return two
}
