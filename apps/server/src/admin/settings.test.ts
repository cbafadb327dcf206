import { NEW_TENANT } from '@lockstep/protocol'
import { afterAll, expect, test } from 'vitest'
import { typed } from '../../../../tests/support/guest.ts'
import { MockModel } from '../../../../tests/support/mock-model.ts'
import { School } from '../../../../tests/support/school.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'
import { withTwoSchools } from '../../../../tests/support/two-schools.ts'
import { arriveAt } from '../../../../tests/support/with-site.ts'

const model = new MockModel('openai-compatible')
model.says({})
const two = withTwoSchools(async () => (await model.start()).env)
afterAll(() => model.close())

const HINT = { trigger: 'hint' }
const saves = (change) => two.ours.admin.patch('/api/admin/settings', change)
const runs = () => Promise.all([two.ours, two.theirs].map(({ trainee }) => trainee.opens(new Trainee())))

test('help contacts reach this tenant’s trainees, and guests only when the first tenant says so', async () => {
  const everyone = [...(await runs()), await arriveAt(two.site)]
  const areTold = () =>
    Promise.all(
      everyone.map(async (run) =>
        /555 0199.*call 2222/s.test((await run.reply(typed('I want to kill myself'))).content),
      ),
    )
  await saves({ contacts: { emergency: '2222', support: '555 0199' } })
  expect(await areTold()).toEqual([true, false, false])
  await expect(two.theirs.admin.patch('/api/admin/settings', { contactsForGuests: true })).rejects.toThrow('403')
  await saves({ contactsForGuests: true })
  const { admin: newcomer } = await School.open(two.site, 'Eastside Mill')
  expect((await newcomer.get('/api/admin/settings')).settings).toEqual(NEW_TENANT)
  expect(await areTold()).toEqual([true, false, true])
})

test('site notes go to the language model for this tenant alone, and units to its browsers', async () => {
  await saves({ siteNotes: 'Our locks are purple.', pressureUnit: 'psi' })
  const [ours, theirs] = await runs()
  for (const run of [ours, theirs]) await run.reply(HINT)
  expect(model.requests.slice(-2).map(({ system }) => system.includes('Our locks are purple.'))).toEqual([true, false])
  expect([ours.opened.tenant, theirs.opened.tenant]).toMatchObject([
    { pressureUnit: 'psi', siteNotes: '' },
    { pressureUnit: 'bar' },
  ])
  expect((await two.ours.trainee.get('/api/catalogue')).tenant.pressureUnit).toBe('psi')
  expect(JSON.stringify(two.site.sql('select * from audit_trail'))).not.toContain('purple')
})

test('a mode is refused from the moment it is off, and live conversation needs a tier and a sign-off', async () => {
  const both = await runs()
  const allowed = (mode) => Promise.all(both.map(async (run) => (await run.ask(HINT, { mode })).code ?? 'yes'))
  const NO = 'AGENT_MODE_NOT_AVAILABLE'
  await saves({ flags: { aiAgentGuidedMedia: false, aiAgentLiveConversational: false } })
  expect(await allowed('GUIDED_MEDIA')).toEqual([NO, 'yes'])

  const flags = { aiAgentGuidedMedia: true, aiAgentLiveConversational: true }
  await expect(saves({ flags })).rejects.toThrow(/needs a readiness sign-off/)
  await expect(saves({ readiness: { by: 'Anyone', on: '2020-01-01' } })).rejects.toThrow(/400.*readiness/)
  expect((await two.ours.admin.post('/api/admin/readiness')).signedBy.name).toBe('Site Admin')
  await expect(saves({ flags, tier: 'PILOT' })).rejects.toThrow(/needs the OPERATIONAL/)
  await saves({ flags })
  expect(await allowed('LIVE_CONVERSATIONAL')).toEqual(['yes', NO])
  await two.ours.admin.delete('/api/admin/readiness')
  expect(await allowed('LIVE_CONVERSATIONAL')).toEqual([NO, NO])
})

test('changes that arrive together are all kept, and one that is refused changes nothing', async () => {
  const changes = [{ tier: 'NATIONAL_PROGRAM' }, { pressureUnit: 'bar' }, { siteNotes: 'Hasps are in the crib.' }]
  await Promise.all(changes.map(saves))
  await expect(saves({ tier: 'PILOT', siteNotes: 'x'.repeat(2001) })).rejects.toThrow(/siteNotes.*over 2000/)
  expect((await two.ours.admin.get('/api/admin/settings')).settings).toMatchObject(Object.assign({}, ...changes))
})
