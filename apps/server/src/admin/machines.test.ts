import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { assigns, CLAMP_JAM, passes } from '../../../../tests/support/assigned.ts'
import { lockstep } from '../../../../tests/support/command.ts'
import { edited, ownMachine } from '../../../../tests/support/scenario-files.ts'
import { Trainee } from '../../../../tests/support/trainee.ts'
import { withTwoSchools } from '../../../../tests/support/two-schools.ts'

const two = withTwoSchools()
const uploads = (text) => two.ours.admin.post('/api/admin/scenarios', Buffer.from(text))
const TERMS = { tasks: [{ ...CLAMP_JAM, scenarioId: 'bay-4-clamp', sound: true }] }
const offeredTo = async (visitor) =>
  (await visitor.get('/api/catalogue')).scenarios.find(({ id }) => id === 'bay-4-clamp')?.title

test.each([
  ['is not YAML', 'id: [unclosed\n'],
  ['breaks the schema', ownMachine(['machineTag:', 'machineTagg:'])],
  ['cannot be passed', ownMachine([/^ {2}- id: HASP\n( {4}.*\n)+|^ {2}- \{ id: HASP,.*\n/m, ''])],
])('a file that %s gets the very problems that scenario check prints, and is not stored', async (_, text) => {
  writeFileSync(join(two.site.dataDir, 'own.yaml'), text)
  const checked = lockstep(['scenario', 'check', 'own.yaml'], { cwd: two.site.dataDir })
  const { problems, stored } = await uploads(text)
  const { status, stdout, stderr } = await checked
  const printed = `${stdout}${stderr}`.split('\n').filter((line) => /^own\.yaml:\d/.test(line))
  expect(problems.map(({ line, text }) => `own.yaml${line ? `:${line}` : ''}: ${text}`)).toEqual(printed)
  expect([status, stored, await offeredTo(two.ours.trainee)]).toEqual([1, null, undefined])
})

test('a shipped machine cannot be replaced, and an oversized file is refused', async () => {
  expect((await uploads(edited('clamp-station'))).problems).toMatchObject([{ text: /already used/ }])
  await expect(uploads('#'.repeat(2 ** 19 + 1))).rejects.toThrow(/413.*0.5 MB/)
})

test('a class plays on during the check, and the machine is then this tenant’s alone', async () => {
  const { admin, crew, trainee } = two.ours
  const live = await trainee.opens(new Trainee())
  const twice = [uploads(ownMachine()), uploads(ownMachine())]
  await expect(Promise.race(twice)).rejects.toThrow(/429.*Another scenario is being checked/)
  expect((await live.send(live.trainee.prepares().log)).ok).toBe(true)
  expect(await offeredTo(trainee)).toBeUndefined()
  const { stored } = await Promise.any(twice)

  const visitors = [trainee, two.theirs.trainee, two.ours.visitor()]
  expect(await Promise.all(visitors.map(offeredTo))).toEqual(['Bay 4 clamp', undefined, undefined])
  await expect(two.theirs.admin.get(`/api/scenarios/${stored.hash}`)).rejects.toThrow('404')
  await expect(two.theirs.admin.get('/api/admin/scenarios/bay-4-clamp/1')).rejects.toThrow('404')
  await expect(assigns(two.theirs.admin, two.theirs.crew, TERMS)).rejects.toThrow(/bay-4-clamp/)

  const { runId } = await passes(trainee, await assigns(admin, crew, TERMS))
  const replayed = () => admin.get(`/api/runs/${runId}`)
  const before = await replayed()
  const second = ownMachine(['title: Bay 4 clamp', 'title: Bay 4 clamp, rebuilt'])
  expect((await uploads(second)).stored).toMatchObject({ version: 2, unchanged: false })
  expect([await replayed(), await offeredTo(trainee)]).toEqual([before, 'Bay 4 clamp, rebuilt'])
  expect((await admin.get(`/api/people/${trainee.id}/record`)).runs).toContainEqual(
    expect.objectContaining({ runId, verdict: 'passed', hash: stored.hash }),
  )
  expect((await admin.get('/api/due'))[0].due).toContainEqual(expect.objectContaining({ reason: 'changed' }))
  expect(await (await admin.fetch('GET', '/api/admin/scenarios/bay-4-clamp/1')).text()).toBe(ownMachine())

  await admin.post('/api/admin/scenarios/bay-4-clamp/withdrawal')
  expect([await replayed(), await offeredTo(trainee)]).toEqual([before, undefined])
  await admin.delete('/api/admin/scenarios/bay-4-clamp/withdrawal')
  expect(await offeredTo(trainee)).toBe('Bay 4 clamp, rebuilt')
}, 120_000)
