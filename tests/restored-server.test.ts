import { randomUUID } from 'node:crypto'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { IDBObjectStore } from 'fake-indexeddb'
import { afterAll, expect, test, vi } from 'vitest'
import { startServer } from '../apps/server/src/serve/server.ts'
import { BareBrowser, until } from './support/bare-browser.ts'
import { scratchFolder } from './support/command.ts'
import { typed } from './support/guest.ts'
import { newDatabase } from './support/postgres.ts'
import { School } from './support/school.ts'
import { testDatabase } from './support/site.ts'
import { seedFor, Trainee } from './support/trainee.ts'

const DAY_MS = 24 * 3600_000
const CRY = 'my workmate has his arm caught in the press'
const folder = scratchFolder()
const browsers = []
let place = { dataDir: join(folder, 'first'), databaseUrl: testDatabase(), port: 0 }
let server = null

async function serve() {
  server = await startServer({ ...place, host: '127.0.0.1', report() {} })
  place.port = Number(new URL(server.url).port)
}

/** Gives the way to restore it. The server is told nothing of that, as when a whole disk is put back. */
async function backUp() {
  await server.close()
  const { dataDir, databaseUrl, port } = place
  const copy = { dataDir: join(folder, randomUUID()), port }
  cpSync(dataDir, copy.dataDir, { recursive: true })
  if (databaseUrl)
    copy.databaseUrl = newDatabase(new URL('postgres', databaseUrl).href, new URL(databaseUrl).pathname.slice(1))
  await serve()
  return async () => {
    await server.close()
    place = copy
    await serve()
  }
}

await serve()
const link = await server.setupLink()
const school = await School.open({ url: server.url, foundingLink: () => link })
const { trainees } = await school.startsClass(['First Trainee', 'Second Trainee', 'Third Trainee'])
afterAll(() => {
  for (const browser of browsers) browser.close()
  school.close()
  return server.close()
})

async function sitsDown(cookie) {
  const browser = Object.assign(new BareBrowser(server.url, cookie), {
    search: `?seed=${seedFor('practice')}`,
    sent: [],
  })
  browser.on('settled', (message) => browser.sent.push(message))
  browsers.push(browser)
  await browser.opens()
  return browser
}

async function begins({ tab }) {
  await tab.app.beginRun(tab.state.catalogue.scenarios[0], 'clear-jam', 'practice')
  return tab.state.session.runId
}

/** Plays steps by the book, in the run that is on screen. */
async function plays({ tab }, first, last) {
  const { run } = tab.state.session
  await until('the run is going', () => tab.state.online && run.getState().status === 'running')
  const book = new Trainee('practice').startsStep(first)
  const from = book.log.length
  for (const { seq: _, atMs: __, actor: ___, ...intent } of book.doesSteps(first, last).log.slice(from)) {
    run.dispatch(intent)
    if (run.getState().status === 'running') run.dispatch({ type: 'wait', ms: 15_000 })
  }
}

async function asks(browser, prompt) {
  const { conversation } = browser.tab.state.session
  await browser.hasSentAll()
  conversation.ask(prompt)
  await until('Tau has answered', () => !conversation.store.getState().thinking)
  await browser.hasSentAll()
}

async function leaves(browser) {
  browser.tab.goesTo('#/')
  await until('the start page is shown', () => !browser.tab.state.session && !browser.tab.state.resuming)
  await browser.hasSentAll()
}

/** Resolves with what the server wanted again, once the device has sent it. */
async function comesBack(browser) {
  browser.sent.length = 0
  const { answer } = await until('it has compared', () =>
    browser.sent.find(({ event, answer }) => event === 'run:compare' && answer),
  )
  await until('it has resent', () => answer.behind.every((id) => browser.sent.some(({ body }) => body.runId === id)))
  await browser.hasSentAll()
  return answer.behind
}

async function stored(tenantId, runId) {
  const tenant = server.site.tenants.get(tenantId)
  const row = await tenant.read
    .select('runs')
    .select(['verdict', 'attempts'])
    .where('run_id', '=', runId)
    .executeTakeFirst()
  const lines = (await tenant.coach.transcript(runId)).map(({ requestId, role, content }) => [requestId, role, content])
  const calls = (await tenant.coach.waitingEscalations()).flatMap(({ run_id, kind }) => (run_id === runId ? kind : []))
  return row && { ...row, actions: await tenant.actions(runId), lines, calls }
}

const requestOf = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)))

async function backdates({ indexedDB }, runId, days) {
  const runs = (await requestOf(indexedDB.open('lockstep-outbox'))).transaction('runs', 'readwrite').objectStore('runs')
  await requestOf(runs.put({ ...(await requestOf(runs.get(runId))), startedAt: Date.now() - days * DAY_MS }, runId))
}

test('devices make good a server that is restored from a backup, but for what must stay gone', async () => {
  const [laptop, erased, guest] = [
    await sitsDown(trainees[0].cookie),
    await sitsDown(trainees[1].cookie),
    await sitsDown(),
  ]
  const before = await begins(laptop)
  await plays(laptop, 1, 7)
  await leaves(laptop)
  const across = await begins(laptop)
  await plays(laptop, 1, 2)
  await asks(laptop, { trigger: 'hint' })
  const ofErased = await begins(erased)
  await plays(erased, 1, 7)
  await leaves(erased)
  erased.close()
  const erasure = `/api/admin/people/${trainees[1].id}/erasure`
  await school.admin.post(erasure, { stamp: (await school.admin.get(erasure)).stamp })

  const restore = await backUp()
  await plays(laptop, 3, 4)
  await asks(laptop, typed('what is a hasp for'))
  await plays(laptop, 5, 7)
  await leaves(laptop)
  const after = await begins(laptop)
  await plays(laptop, 1, 1)
  await asks(laptop, typed(CRY))
  await leaves(laptop)
  const onScreen = await begins(laptop)
  await plays(laptop, 1, 3)
  await asks(laptop, typed('why do I bleed the line'))
  const ofGuest = []
  for (const steps of [7, 1]) {
    ofGuest.push(await begins(guest))
    await plays(guest, 1, steps)
    await leaves(guest)
  }
  // By now the server would have deleted it, backup or none.
  await backdates(guest, ofGuest[1], 31)
  const read = () => Promise.all([before, across, after, onScreen].map((runId) => stored('main', runId)))
  const [records, guestsRecord] = [await read(), await stored('guests', ofGuest[0])]
  expect(records).toMatchObject([
    { verdict: 'passed' },
    { verdict: 'passed' },
    { calls: ['distress'] },
    { verdict: null },
  ])
  expect(records.map(({ lines }) => lines.length)).toEqual([0, 3, 2, 2])

  const wanted = Promise.all([comesBack(laptop), comesBack(guest)])
  await restore()
  const [ofTrainee, ofGuests] = await wanted
  expect(ofTrainee.toSorted()).toEqual([across, after].toSorted())
  await expect.poll(read, { timeout: 30_000 }).toEqual(records)
  expect(ofGuests).toEqual([ofGuest[0]])
  expect(await stored('guests', ofGuest[0])).toEqual(guestsRecord)
  expect(await stored('guests', ofGuest[1])).toBeUndefined()

  expect((await erased.opens()).state.me).toBeNull()
  expect(await erased.tab.app.listRuns(trainees[1].id)).toHaveLength(1)
  expect(await stored('main', ofErased)).toBeUndefined()

  const again = comesBack(laptop)
  laptop.reload()
  expect(await again).toEqual([])

  // A classmate learns nothing of whether a run is here.
  const runs = [before, 'no-such-run'].map((runId) => ({ runId, seq: 1 }))
  expect(await trainees[2].socket().emitWithAck('run:compare', { runs })).toEqual({
    ok: true,
    behind: [before, 'no-such-run'],
  })
}, 180_000)

test('a run that is over and sent is read from the outbox once, however often the list is asked for', async () => {
  const browser = await sitsDown()
  await begins(browser)
  await plays(browser, 1, 7)
  await leaves(browser)
  const { listRuns } = browser.tab.app
  const listed = await listRuns()
  for (const other of browsers) if (other !== browser) other.close()
  const reads = ['get', 'getAll'].map((how) => vi.spyOn(IDBObjectStore.prototype, how))
  expect(await listRuns()).toEqual(listed)
  expect(listed).toMatchObject([{ ended: true, isSent: true }])
  expect(reads.flatMap(({ mock }) => mock.contexts.filter(({ name }) => name === 'runs'))).toEqual([])
})
