import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { parseScenario } from '@lockstep/step-engine'
import { afterAll, describe, expect, test } from 'vitest'
import { play } from '../apps/server/src/cli/play.ts'
import { readScenario } from '../apps/server/src/content/assets.ts'
import { checkScenario } from '../apps/server/src/scenarios/check.ts'
import { startServer } from '../apps/server/src/serve/server.ts'
import { BareBrowser, until } from './support/bare-browser.ts'
import { scratchFolder } from './support/command.ts'
import { testDatabase } from './support/site.ts'
import { Wire } from './support/wire.ts'

// These files are as a release wrote them, and users have others like them. Never edit one to make a test pass.
const fixture = (name) => fileURLToPath(new URL(`./fixtures/${name}`, import.meta.url))
const jsonIn = (name) => JSON.parse(readFileSync(fixture(name), 'utf8'))

describe('a scenario of version 1', () => {
  test('is still sound', () => {
    const { read, problems } = checkScenario(fixture('scenario-v1.yaml'))
    expect(problems).toEqual([])
    expect(read.scenario).toMatchObject({ id: 'clamp-station', jobs: [{ id: 'clear-jam' }] })
  })

  test.each([
    ['scenario-v1.yaml', 'run-v1-exam.json'],
    ['scenario-v1-press.yaml', 'run-v1-press.json'],
  ])('%s is read as the machine that its run was played on', (scenario, run) =>
    expect(readScenario(fixture(scenario)).scenario).toEqual(parseScenario(jsonIn(run).scenario)),
  )
})

test.each([
  ['run-v1', 'passed'],
  ['run-v1-exam', 'failed'],
  ['run-v1-press', 'passed'],
])('the run file %s has %s, with every attempt and finding as it was', (name, verdict) => {
  const played = JSON.parse(play(fixture(`${name}.json`), true))
  expect(played.verdict).toBe(verdict)
  expect(played).toMatchObject(jsonIn(`${name}.played.json`))
})

describe('an outbox of version 1', async () => {
  const kept = jsonIn('outbox-v1.json')
  const valuesIn = (store) =>
    kept.databases
      .flatMap(({ stores }) => stores.find(({ name }) => name === store)?.entries ?? [])
      .map(([, value]) => value)
  const [unfinished, finished] = valuesIn('runs')
  const spokenOffline = ({ header }) =>
    valuesIn('unsent').flatMap(({ runId, turn }) =>
      runId === header.runId ? turn.rows.map(({ content }) => content) : [],
    )

  const server = await startServer({
    port: 0,
    host: '127.0.0.1',
    dataDir: scratchFolder(),
    databaseUrl: testDatabase(),
    report() {},
  })
  const { guests } = server.site.tenants
  // As the database of the server that it was played against has.
  await guests.keepScenario({ hash: finished.scenarioHash, scenario: finished.scenario })
  const browser = await new BareBrowser(server.url).holds(kept)
  afterAll(() => {
    browser.close()
    return server.close()
  })
  const said = async ({ header }) => (await guests.coach.transcript(header.runId)).map(({ content }) => content)

  test('shows its conversation with no server, and its run as it was left', async () => {
    const wire = await new Wire().plugInto({})
    wire.cut()
    const alone = await new BareBrowser(wire.url).holds(kept)
    const tab = Object.assign(alone, { hash: `#/run/${finished.header.runId}` }).reload()
    await tab.app.followAddress()
    const { run, conversation } = tab.state.session
    await until('the conversation is shown', () => conversation.store.getState().lines.length > 0)
    expect(run.reveal().revealed.verdict).toBe('passed')
    expect(conversation.store.getState().lines.map(({ content }) => content)).toEqual([
      expect.stringContaining('Could the handle still turn with the hasp where you left it?'),
      ...spokenOffline(finished),
    ])
    alone.close()
    wire.unplug()
  })

  test('is sent up whole, with its verdict, its transcripts and its call for help', async () => {
    await browser.opens()
    await browser.hasSentAll()
    const runs = await guests.read
      .select('runs')
      .select(['run_id', 'verdict', 'seen_verdict'])
      .orderBy('run_id')
      .execute()
    expect(runs).toEqual([
      { run_id: unfinished.header.runId, verdict: null, seen_verdict: null },
      { run_id: finished.header.runId, verdict: 'passed', seen_verdict: 'passed' },
    ])
    // The last of these was left in localStorage by a page that was closing.
    const logs = [await guests.actions(unfinished.header.runId), await guests.actions(finished.header.runId)]
    expect(logs.map((log) => log.length)).toEqual([8, 70])
    expect(logs.flat().toSpliced(7, 1)).toEqual(valuesIn('actions'))
    expect(await said(finished)).toEqual(spokenOffline(finished))
    expect(await said(finished)).toContain('what is a hasp for')
    expect(await said(unfinished)).toEqual(['why do I bleed the line', expect.stringContaining('Bleeding is needed')])
    expect(await guests.coach.waitingEscalations()).toMatchObject([{ run_id: finished.header.runId, kind: 'help' }])
  })
})
