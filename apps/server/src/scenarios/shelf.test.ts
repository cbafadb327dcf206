import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { lockstep, scratchFolder } from '../../../../tests/support/command.ts'
import { edited, ownMachine } from '../../../../tests/support/scenario-files.ts'
import { testDatabase } from '../../../../tests/support/site.ts'
import { startServer } from '../serve/server.ts'

const dataDir = scratchFolder()
const file = join(dataDir, 'scenarios', 'bay-4.yaml')

test('a site’s own scenario is offered once it is saved and sound, with no restart', async ({ onTestFinished }) => {
  const reported = []
  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    dataDir,
    databaseUrl: testDatabase(),
    report: (line) => reported.push(line),
  })
  onTestFinished(server.close)
  const get = async (path) => (await fetch(`${server.url}${path}`)).json()
  const own = async () => (await get('/api/catalogue')).scenarios.slice(4)
  expect(await own()).toEqual([])

  mkdirSync(join(dataDir, 'scenarios'), { recursive: true })
  writeFileSync(file, ownMachine())
  const [first] = await own()
  expect(first).toMatchObject({ id: 'bay-4-clamp', title: 'Bay 4 clamp' })
  const { stdout } = await lockstep(['scenario', 'list', '--data', dataDir])
  expect(stdout).toContain(`bay-4-clamp\tBay 4 clamp\t${file}`)

  writeFileSync(file, ownMachine(['      - { goal: tried, part: START }\n', '']))
  expect([await own(), await own()]).toEqual([[], []])
  expect(reported).toEqual([expect.stringMatching(/bay-4\.yaml:\d+: .*has no safe run.*\n.*is not offered until/)])

  writeFileSync(file, ownMachine(['Bay 4 clamp', 'Bay 4 riveter']))
  expect(await own()).toMatchObject([{ title: 'Bay 4 riveter' }])

  writeFileSync(file, edited('clamp-station'))
  expect(await own()).toEqual([])
  expect(reported.at(-1)).toContain('clamp-station is already used')

  // A run that began on an earlier version still finds it.
  rmSync(file)
  expect((await get(`/api/scenarios/${first.hash}`)).messages.en.title).toBe('Bay 4 clamp')
}, 180_000)
